"""What every use of the GM's desk has in common: it is logged, and the realms that it touches are told."""

from collections.abc import Callable
from typing import TypeVar

from bot.change import Change
from bot.text.card import Card
from bot.text.desk import target_choices
from bot.text.markup import lines
from bot.text.report import outcome
from bot.ui import Caller, Option
from engine.play import Play
from engine.state.realm import Realm

T = TypeVar("T")

REALM = Option("A player realm", from_caller=lambda caller: target_choices(caller.campaign.game, Realm))


def behind_the_screen(caller: Caller) -> Play:
    """The whole game, to read."""
    caller.require_gm()
    return Play(caller.campaign.game, caller.campaign.rules)


async def look(caller: Caller, logged: str) -> Play:
    """The whole game, to show. A GM may also rule a realm, so the table can see in `/log` that they looked."""
    await caller.change(lambda change: change.log(caller.id, logged))
    return behind_the_screen(caller)


async def rule(caller: Caller, logged: str, fn: Callable[[Play], T]) -> T:
    """Change the game as the GM. `logged` is for `/log`, which everyone reads, so it names nothing in the game."""

    def work(change: Change) -> T:
        result = fn(change.play)
        change.log(caller.id, logged)
        tell_realms(change)
        return result

    return await caller.change(work)


def tell_realms(change: Change) -> None:
    """Post to each council room what its realm has just been told. `/report` keeps the same for every realm."""
    play = change.play
    for realm in play.realms():
        if heard := [event for event in play.events if realm.id in event.audience.realms]:
            change.post(Card("From the GM", lines(*outcome(heard, play.view(realm)))), realm.id)
