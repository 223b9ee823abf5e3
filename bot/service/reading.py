"""Opening a stored game, which is much of a command's cost, and keeping it open for the next."""

import logging
from asyncio import Task, current_task
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from pydantic import BaseModel, ValidationError

from bot.model.campaign import Campaign, CampaignHeader
from bot.model.document import Parts
from bot.text.markup import code
from engine.base.optional import required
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
        game = Game.from_json(document)
        load_rules(game.overrides)
    except ValidationError as error:
        mistake = error.errors(include_input=False)[0]
        log.warning("The game of campaign %d is damaged: %s", header.id, mistake)
        raise Damaged(header) from error
    return header.around(game)


class _SettingAlone(BaseModel):
    setting: Setting = Setting()


@dataclass
class Kept:
    document: str
    game: Game
    parts: Parts = field(default_factory=Parts)
    readers: WeakSet[Task[Any]] = field(default_factory=WeakSet)  # Each may look at it until it is done.


class SharedGames:
    """The games that were read or saved last. Nobody may alter one while it is here.

    Whoever asks brings the document that they have just loaded, so no save, by any process, can leave a stale game.
    """

    def __init__(self) -> None:
        self.kept: dict[int, Kept] = {}  # by campaign, the longest unused first

    def opened(self, header: CampaignHeader, document: str, reader: Task[Any] | None = None) -> Campaign:
        """The game stays as it is until `reader`, or else the running task, is done."""
        kept = self._find(header, document) or Kept(document, opened(header, document).game)
        self._keep(header.id, kept, reader)
        return header.around(kept.game)

    def taken(self, header: CampaignHeader, document: str) -> Campaign:
        """A game to alter. One that nobody is reading leaves here, so a change that fails leaves nothing behind."""
        kept = self._find(header, document)
        if kept is None or not all(reader.done() for reader in kept.readers):
            return opened(header, document)
        self.forget(header.id)
        return header.around(kept.game)

    def saved(self, campaign: Campaign, document: str, parts: Parts) -> None:
        """The running task, which has saved it, may go on reading it."""
        self._keep(campaign.id, Kept(document, campaign.game, parts), None)

    def parts(self, header: CampaignHeader, document: str) -> Parts:
        """What is known of a document, if it was saved from here."""
        kept = self._find(header, document)
        return kept.parts if kept else Parts()

    def setting(self, header: CampaignHeader, document: str) -> Setting:
        """For a fraction of what it costs to open the game. A damaged one has the usual setting."""
        try:
            kept = self._find(header, document)
            return (kept.game if kept else _SettingAlone.model_validate_json(document)).setting
        except ValidationError:
            return Setting()

    def forget(self, campaign_id: int) -> None:
        self.kept.pop(campaign_id, None)

    def _keep(self, campaign_id: int, kept: Kept, reader: Task[Any] | None) -> None:
        kept.readers.add(reader or required(current_task()))
        self.forget(campaign_id)
        self.kept[campaign_id] = kept
        while len(self.kept) > 1 and sum(len(one.document) for one in self.kept.values()) > CHARACTERS_KEPT:
            self.forget(next(iter(self.kept)))

    def _find(self, header: CampaignHeader, document: str) -> Kept | None:
        kept = self.kept.get(header.id)
        return kept if kept and kept.document == document else None
