"""Taking back a tick or an import."""

from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from bot.chronicle.report import outcome
from bot.model.change import Change, Snapshot
from bot.service import deadlines, founding, seats
from bot.service.games import Games
from bot.store.campaigns import SNAPSHOTS_KEPT
from bot.text.card import Card
from bot.text.markup import bold, code, lines, listed, mention, plain
from engine import replay
from engine.base import own_words
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import Event
from engine.state.game import Game
from engine.state.given import Done
from engine.voice import likeness

LOCKED = "The same dice will fall, so orders stay as they were and are locked."
A_RULING = "answered something that awaited the GM"  # the one line of the log that a replay makes good
AGAIN = "When the clock moves again, all that players did and the GM ruled is done again."
REOPENED = "Orders are open, and fresh dice will fall."


async def last_saved(games: Games, campaign_id: int) -> tuple[Snapshot, Game]:
    """What an undo would go back to: the newest snapshot that can be read, but none from beyond an import."""
    skipped = 0
    while snapshot := await games.store.last_snapshot(campaign_id, skipped):
        with suppress(ValidationError):
            return snapshot, Game.from_json(snapshot.game)
        skipped += 1
        if snapshot.unseated is not None:
            break
    if skipped:
        raise Refusal(f"The game before that tick is damaged. Load an export with {code('/game import')}.")
    raise Refusal(f"There is no tick to undo. The last {SNAPSHOTS_KEPT} can be taken back, one at a time.")


def outlook(snapshot: Snapshot, *, reopen: bool) -> str | None:
    return REOPENED if reopen else lines(LOCKED, AGAIN) if snapshot.unseated is None else None


def rewind(change: Change, snapshot: Snapshot, game: Game, since: list[Event], *, reopen: bool) -> Card:
    """Put the game back and return the announcement. `since` is what has happened since the last tick."""
    campaign, left, abandoned = change.campaign, change.play, change.play.game
    change.rewound_to, change.breaks_the_seal = snapshot, snapshot.unseated is not None
    change.replace_game(game)
    campaign.turn, campaign.first_turn, campaign.quiet_ticks = snapshot.turn, snapshot.first_turn, 0
    cleared = None if snapshot.unseated is None else seats.Unseated.model_validate_json(snapshot.unseated)
    unseated = seats.after_undo(change, abandoned, cleared)
    if cleared is None:
        likeness.keep_through_undo(game, abandoned)
        game.lock(max(abandoned.date, abandoned.foreseen or abandoned.date))
        replay.keep_ahead(game, left, partial(_in_words, left, {event.id: event for event in since}))
    if reopen:
        reopen_orders(change.play)
    if campaign.deadline:
        deadlines.pause(campaign, change.now)

    what = "tick" if snapshot.unseated is None else "import"
    text = lines(
        f"The game is back at {bold(game.date)}, as it stood just before the {what}.",
        outlook(snapshot, reopen=reopen),
        f"Without a realm now: {listed(map(mention, unseated))}." if unseated else None,
        deadlines.next_tick(campaign) if campaign.schedule else None,
    )
    card = Card(f"The GM has undone the last {what}", text)
    change.post(card, news=False)
    return card


def _in_words(play: Play, since: dict[str, Event], done: Done) -> str:
    """What its realm was told at the time. Players' own words keep their marks, so that they can still be struck."""
    reader = done.realm if done.realm in play.game.realms else None
    events = (since[key] for key in done.events if key in since)
    told = outcome(events, View(play.game, play.rules, reader))[:2]
    return " ".join(own_words.around(line, plain) for line in told)


def reopen_orders(play: Play) -> None:
    """Players have seen the dice, so they may change their orders only if other dice will fall."""
    play.game.seed = founding.draw_seed()
    play.game.unlock()
    replay.give_up(play)
