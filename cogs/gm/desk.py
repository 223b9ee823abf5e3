"""What every use of the GM's desk has in common: it is logged, and the realms that it touches are told."""

from collections.abc import Callable
from typing import TypeVar

from bot.chronicle import GM_WORDS, as_told
from bot.chronicle.report import outcome
from bot.model.change import Change
from bot.text.card import MENU_HOLDS, Card
from bot.text.forms import Field
from bot.text.markup import lines
from bot.ui.caller import Caller
from bot.ui.options import Autocomplete
from cogs.gm.cards import target_choices
from cogs.voice.cards import in_the_voice_of
from engine.core.play import Play
from engine.gm import stakes
from engine.gm.story import Narrated
from engine.rules import Rules
from engine.state.events import events_of
from engine.state.holder import Holder

T = TypeVar("T")

_REALM_ALONE, THE_TABLE = "The realm alone", "The table, and the chronicle"


def who_hears(*, public: bool = False) -> Field:
    return Field("Who hears the words", THE_TABLE if public else _REALM_ALONE, choices=[_REALM_ALONE, THE_TABLE])


def effect_fields(rules: Rules) -> tuple[Field, Field]:
    """Effects to pick, and effects to type."""
    usual = stakes.usual(rules)[:MENU_HOLDS]
    return (
        Field("Effects", required=False, choices=usual, most=len(usual), hint="Pick any number"),
        Field("Other effects", required=False, hint=stakes.EXAMPLE),
    )


def naming(description: str, *kinds: type[Holder]) -> Autocomplete:
    """An option that names something in the game: one of `kinds`, or anything."""
    return Autocomplete(description, from_caller=lambda caller: target_choices(caller.campaign.game, *kinds))


def behind_the_screen(caller: Caller) -> Play:
    """The whole game, as a copy that is not kept."""
    caller.require_gm()
    return caller.campaign.trial()


async def look(caller: Caller, logged: str) -> Play:
    """The whole game, to show. A GM may also rule a realm, so the table can see in `/log` that they looked."""
    await caller.change(lambda change: change.log(caller.id, logged))
    return behind_the_screen(caller)


async def rule(caller: Caller, logged: str, fn: Callable[[Play], T], *, title: str = "") -> T:
    """Change the game as the GM. `logged` is for `/log`, which everyone reads, so it names nothing in the game.

    Any words that are for the whole table are posted at once, under `title`.
    """
    return await amend(caller, logged, lambda change: fn(change.play), title=title)


async def amend(caller: Caller, logged: str, fn: Callable[[Change], T], *, title: str = "") -> T:
    """`rule`, for what also touches the header."""

    def work(change: Change) -> T:
        result = fn(change)
        change.log(caller.id, logged)
        _tell_the_table(change, title)
        _tell_the_realms(change)
        return result

    return await caller.change(work)


def _tell_the_table(change: Change, title: str) -> None:
    play = change.play
    heard = [event for event in play.events if isinstance(event.fact, GM_WORDS) and event.audience.everyone]
    if text := "\n\n".join(map(as_told, heard)):
        card = Card(title, text, footer=play.today.season_name)
        spoken = [event for event in events_of(Narrated, heard) if event.fact.speaker]
        change.post(in_the_voice_of(card, play.onlooker(), spoken[0].about[0]) if spoken else card)


def _tell_the_realms(change: Change) -> None:
    """Post to each council room what its realm has just been told. `/report` keeps the same for every realm."""
    play = change.play
    for realm in play.realms():
        if heard := [event for event in play.events if realm.id in event.audience.realms]:
            change.post(Card("From the GM", lines(*outcome(heard, play.view(realm)))), realm.id)
