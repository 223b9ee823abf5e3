"""Putting a game from a file in place of a server's own, once it has shown that it can be played."""

import logging
from dataclasses import dataclass, field

from bot.model import outlines
from bot.model.assets import key_of
from bot.model.change import Change, TurnRecord
from bot.model.journal import unpack
from bot.service import deadlines, seats, ticks
from bot.text.buttons import MAP
from bot.text.card import Card, File
from bot.text.markup import bold, code, lines, listed, mention
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.gm.mistakes import Mistake
from engine.rules import load_rules
from engine.scenario.remarks import Remarks
from engine.state.game import Game
from engine.state.outlines import Outlines

log = logging.getLogger(__name__)


@dataclass
class Imported:
    game: Game
    history: list[TurnRecord]
    assets: list[bytes] = field(default_factory=list)
    left_out: list[Mistake] = field(default_factory=list)  # pages of the journal and passages that cannot be read
    remarks: Remarks = field(default_factory=Remarks)
    picture: File | None = None  # of a new world

    @property
    def outlines(self) -> Outlines:
        return outlines.unpack(next((asset for asset in self.assets if key_of(asset) == self.game.outlines), None))


def try_a_season(imported: Imported) -> None:
    game, last = imported.game, imported.history[-1:]
    earlier = [event for turn in last if not turn.ended for page in turn.pages for event in unpack(page.packed)]
    try:
        ticks.resolve(
            game, load_rules(game.overrides), Span.SEASON, earlier, [], list(game.realms), outlines=imported.outlines
        )
    except Exception as error:
        log.warning("An imported game failed its trial season", exc_info=True)
        unknown = f" It names “{error.args[0]}”, which is not in it." if isinstance(error, KeyError) else ""
        raise Refusal(f"That game cannot play its next season, so nothing was changed.{unknown}") from None


def load(change: Change, imported: Imported, *, undoable: bool = True) -> str:
    """Go on with an imported game, and return the announcement. Players keep seats only in realms that it has too."""
    campaign, replaced = change.campaign, change.play.game
    snapshot = change.keep_snapshot() if undoable else None
    change.breaks_the_seal = True
    change.replace_game(imported.game.copied())
    unseated = seats.after_import(change, replaced)
    if snapshot:
        snapshot.unseated = unseated.model_dump_json()
    campaign.turn = campaign.first_turn = campaign.turn + 1
    for turn in imported.history:
        change.record(turn)
    for asset in imported.assets:
        change.keep(asset)
    if campaign.deadline:
        deadlines.pause(campaign, change.now)
    empty = [realm.name for realm in change.play.realms() if not campaign.players(realm.id)]
    is_unplayed = not campaign.game.realms and bool(campaign.game.rivals)
    text = lines(
        f"It is now {bold(campaign.game.date)}.",
        f"Without a realm now: {listed(map(mention, unseated.seats))}." if unseated.seats else None,
        f"The GM seats players with {code('/gm seat')}. Waiting for one: {listed(empty)}." if empty else None,
        f"Every state is a rival so far. The GM gives one to each player with {code('/gm seat')}."
        if is_unplayed
        else None,
        deadlines.next_tick(campaign) if campaign.schedule else None,
    )
    change.post(Card("The GM has imported a game", text, buttons=[MAP]))
    return text
