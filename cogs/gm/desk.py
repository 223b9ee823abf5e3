"""What every use of the GM's desk has in common: it is logged, and the realms that it touches are told."""

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from bot.chronicle import GM_WORDS, as_told
from bot.chronicle.report import outcome
from bot.model.change import Change
from bot.store.uploads import Upload
from bot.text.card import Card
from bot.text.forms import Field
from bot.text.markup import bold, lines
from bot.text.routing import CANCEL, Link
from bot.ui.caller import Caller
from bot.ui.options import Autocomplete
from cogs.gm.cards import target_choices
from cogs.voice.cards import in_the_voice_of
from engine.base import names
from engine.core.play import Play
from engine.gm import stakes
from engine.gm.story import Narrated
from engine.gm.typos import lookalike
from engine.rules import Rules
from engine.state.events import events_of
from engine.state.holder import Holder

T = TypeVar("T")

_REALM_ALONE, THE_TABLE = "The realm alone", "The table, and the chronicle"


def who_hears(*, public: bool = False) -> Field:
    return Field("Who hears the words", THE_TABLE if public else _REALM_ALONE, choices=[_REALM_ALONE, THE_TABLE])


def effect_fields(rules: Rules) -> tuple[Field, Field]:
    """Effects to pick, and effects to type."""
    usual = stakes.usual(rules)[:25]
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


async def put_aside(caller: Caller, **options: object) -> str:
    """A command's options are too long to ride in a button, so they wait beside the game as a file would."""
    upload = Upload("options", json.dumps(options).encode())
    return await caller.bot.games.uploads.keep(caller.upload_owner, upload, caller.bot.clock())


async def take_up(caller: Caller, token: str) -> dict[str, Any]:
    options: dict[str, Any] = json.loads((await caller.bot.games.uploads.read(caller.upload_owner, token)).data)
    await caller.bot.games.uploads.discard(caller.upload_owner)
    return options


async def query_slip(
    caller: Caller, answer: Callable[[str, int], Link], known: Iterable[str], name: str, **options: object
) -> Card | None:
    """Asks before making something new whose name is nearly a known one. `answer` goes on with `as_meant`."""
    if (alike := lookalike(name, known)) is None:
        return None
    token, name = await put_aside(caller, names=[name, alike], **options), names.clean(name)[: names.NAME_LIMIT]
    buttons = [
        answer(token, 1).button(f"I meant {alike}", style="primary"),
        answer(token, 0).button(f"Make {name}"),
        CANCEL,
    ]
    return Card(text=f"{bold(name)} would be a new one. Did you mean {bold(alike)}?", buttons=buttons, tone="warning")


async def as_meant(caller: Caller, token: str, chosen: int) -> dict[str, Any]:
    options = await take_up(caller, token)
    return {"name": options.pop("names")[chosen], **options}
