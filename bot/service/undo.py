"""Taking back a tick or an import."""

from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from bot.model.change import Change, Snapshot
from bot.service import deadlines, founding, seats
from bot.service.games import Games
from bot.store.campaigns import SNAPSHOTS_KEPT
from bot.text.card import Card
from bot.text.markup import bold, code, lines, listed, mention
from engine import replay
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.gm.references import dangling
from engine.realms.founding import MOST_ADVENTURERS, add_adventurer
from engine.state.events import Event
from engine.state.game import Game

LOCKED = "The same dice will fall, so orders and answers are locked. Each season gets those that were given for it."
REOPENED = "Orders are open, and fresh dice will fall."


async def last_saved(games: Games, campaign_id: int) -> tuple[Snapshot, Game]:
    """What an undo would go back to: the newest snapshot that can be read, but none from beyond an import."""
    skipped = 0
    while snapshot := await games.store.last_snapshot(campaign_id, skipped):
        with suppress(ValidationError):
            return snapshot, Game.model_validate_json(snapshot.game)
        skipped += 1
        if snapshot.unseated is not None:
            break
    if skipped:
        raise Refusal(f"The game before that tick is damaged. Load an export with {code('/game import')}.")
    raise Refusal(f"There is no tick to undo. The last {SNAPSHOTS_KEPT} can be taken back, one at a time.")


def rewind(change: Change, snapshot: Snapshot, game: Game, since: list[Event], *, reopen: bool) -> Card:
    """Put the game back and return the announcement. `since` is what has happened since the last tick."""
    campaign, abandoned = change.campaign, change.play.game
    played = {user: seat.adventurer for user, seat in campaign.seats.items()}
    change.rewound_to = snapshot
    change.replace_game(game)
    campaign.turn, campaign.first_turn, campaign.quiet_ticks = snapshot.turn, snapshot.first_turn, 0
    if snapshot.unseated is None:
        unseated = set(seats.keep_only(campaign, game.realms.__contains__).seats)
        game.lock(max(abandoned.date, abandoned.foreseen or abandoned.date))
        replay.keep_ahead(game, abandoned, since)
    else:
        unseated = set(seats.keep_only(campaign, same_realms(abandoned, game)).seats)
        earlier = seats.Unseated.model_validate_json(snapshot.unseated)
        campaign.seats, campaign.rooms = earlier.seats | campaign.seats, earlier.rooms | campaign.rooms
        unseated -= earlier.seats.keys()
    _keep_adventurers(change, abandoned, played)
    if reopen:
        reopen_orders(game)
    if campaign.deadline:
        deadlines.pause(campaign, change.now)

    what = "tick" if snapshot.unseated is None else "import"
    text = lines(
        f"The game is back at {bold(game.date)}, as it stood just before the {what}.",
        REOPENED if reopen else LOCKED if snapshot.unseated is None else None,
        f"Without a realm now: {listed(map(mention, sorted(unseated)))}." if unseated else None,
        deadlines.next_tick(campaign) if campaign.schedule else None,
    )
    card = Card(f"The GM has undone the last {what}", text)
    change.post(card, news=False)
    return card


def _keep_adventurers(change: Change, abandoned: Game, played: dict[int, str | None]) -> None:
    """A player who joined since keeps their seat, and so keeps their Adventurer too."""
    play = change.play
    for user, seat in change.campaign.seats.items():
        realm = play.game.realms[seat.realm]
        if seat.adventurer is None and realm.standing and len(realm.adventurers) < MOST_ADVENTURERS:
            seat.adventurer = key = add_adventurer(play, realm).id
            was = (
                look_up(abandoned.realms[realm.id].officers, played[user])
                if realm.id in abandoned.realms and user in played
                else None
            )
            if was and not dangling(was, play.rules):
                realm.officers[key] = was.model_copy(update={"id": key}, deep=True)


def reopen_orders(game: Game) -> None:
    """Players have seen the dice, so they may change their orders only if other dice will fall."""
    game.seed, game.ahead = founding.draw_seed(), []
    game.unlock()


def same_realms(one: Game, other: Game) -> Callable[[str], bool]:
    """Whether an id means the same realm in two games. Ids alone would seat players in strangers' realms."""

    def same(key: str) -> bool:
        if key not in one.realms or key not in other.realms:
            return False
        return one.realms[key].name == other.realms[key].name

    return same
