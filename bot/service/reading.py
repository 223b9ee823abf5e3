"""Opening a stored game, which is much of a command's cost, and sharing it among those who only read it."""

import logging

from pydantic import BaseModel, ValidationError

from bot.model.campaign import Campaign, CampaignHeader
from bot.text.markup import code
from engine.base.refusal import Refusal
from engine.rules import load_rules
from engine.state.game import Game
from engine.state.setting import Setting

log = logging.getLogger(__name__)

CHARACTERS_KEPT = 1_000_000


class Damaged(Refusal):
    def __init__(self, header: CampaignHeader) -> None:
        super().__init__(
            f"This campaign's saved game is damaged. A GM can go back to before the last tick with {code('/undo')}, "
            f"or load an export with {code('/game import')}; the bot's host can restore a backup."
        )
        self.header = header


def opened(header: CampaignHeader, document: str) -> Campaign:
    try:
        game = Game.model_validate_json(document)
        load_rules(game.overrides)
    except ValidationError as error:
        mistake = error.errors(include_input=False)[0]
        log.warning("The game of campaign %d is damaged: %s", header.id, mistake)
        raise Damaged(header) from error
    return header.around(game)


class _SettingAlone(BaseModel):
    setting: Setting = Setting()


class SharedGames:
    """The games that were read last, by their documents. Nobody may alter one: a change opens a copy of its own.

    A reader brings the document that it has just loaded, so no save, by any process, can leave a stale game here.
    """

    def __init__(self) -> None:
        self.kept: dict[int, tuple[str, Game]] = {}  # by campaign, the longest unread first

    def opened(self, header: CampaignHeader, document: str) -> Campaign:
        game = self._find(header, document) or opened(header, document).game
        self.forget(header.id)
        self.kept[header.id] = document, game
        while len(self.kept) > 1 and sum(len(text) for text, _ in self.kept.values()) > CHARACTERS_KEPT:
            self.forget(next(iter(self.kept)))
        return header.around(game)

    def setting(self, header: CampaignHeader, document: str) -> Setting:
        """For a fraction of what it costs to open the game. A damaged one has the usual setting."""
        try:
            return (self._find(header, document) or _SettingAlone.model_validate_json(document)).setting
        except ValidationError:
            return Setting()

    def forget(self, campaign_id: int) -> None:
        self.kept.pop(campaign_id, None)

    def _find(self, header: CampaignHeader, document: str) -> Game | None:
        text, game = self.kept.get(header.id, ("", None))
        return game if text == document else None
