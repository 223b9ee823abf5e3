"""/gm add and /gm remove."""

import json
from collections.abc import Callable, Iterable

from bot import seats
from bot.change import Change
from bot.desk import behind_the_screen, tell_realms
from bot.store.uploads import Upload
from bot.text import desk, telling
from bot.text.card import Card, Choice
from bot.text.markup import lines
from bot.text.report import moved
from bot.ui import Caller, Cog, Option, action, confirm
from engine.gm import additions
from engine.gm.stock import Kind
from engine.play import Play
from engine.view import View

cog = Cog("GM's additions")


def _kind(caller: Caller) -> Kind:
    return additions.kind_named(behind_the_screen(caller), caller.typed("kind"))


def _targets(caller: Caller) -> Iterable[Choice]:
    fitting = _kind(caller).targets
    return desk.target_choices(caller.campaign.game, *fitting) if fitting else ()


_TARGET = Option("Whose it is: a realm, province or officer. For a border, the other province", from_caller=_targets)


@cog.command(
    "gm add",
    kind=Option(
        "A province, border, Aide, Advantage, item, Construction, dragon or the like",
        from_caller=lambda c: [label for label, kind in additions.kinds(behind_the_screen(c)).items() if kind.adds],
    ),
    name=Option(
        "Which one, or the name of a new one",
        from_caller=lambda c: _kind(c).addable(behind_the_screen(c), c.typed("target")),
    ),
    target=_TARGET,
)
async def add(caller: Caller, kind: str, name: str, target: str | None = None) -> Card:
    """Add anything that a sheet can show, free of cost."""
    return await _change(
        caller, "added something", lambda play: additions.kind_named(play, kind).add(play, name, target)
    )


@cog.command(
    "gm remove",
    kind=Option(
        "A province, border, Aide, Advantage, item, Construction, order, rival or the like",
        from_caller=lambda c: additions.kinds(behind_the_screen(c)),
    ),
    name=Option("Which one", from_caller=lambda c: _kind(c).removable(behind_the_screen(c), c.typed("target"))),
    target=_TARGET,
)
async def remove(caller: Caller, kind: str, name: str, target: str | None = None) -> Card:
    """Take away anything that a sheet shows."""

    def take(play: Play) -> None:
        additions.kind_named(play, kind).remove(play, name, target)

    found = additions.kind_named(behind_the_screen(caller), kind)
    if not found.is_unique:
        return await _change(caller, "removed something", take)
    trial = Play(caller.campaign.game.copied(), caller.campaign.rules)
    take(trial)
    # Names are too long to ride in a button, so they wait beside the game as a file would.
    wanted = json.dumps([kind, name, target]).encode()
    token = await caller.bot.games.uploads.keep(caller.guild_id, Upload("removal", wanted), caller.bot.clock())
    question = lines(f"/gm add cannot bring this {found.label} back as it is. The record will read:", *_told(trial))
    return confirm(question, "Remove", "gm.remove", token, title="Remove it?")


@action("gm.remove", gm=True)
async def remove_for_good(caller: Caller, token: str) -> Card:
    kind, name, target = json.loads((await caller.bot.games.uploads.read(caller.guild_id, token)).data)
    card = await _change(
        caller, "removed something", lambda play: additions.kind_named(play, kind).remove(play, name, target)
    )
    await caller.bot.games.uploads.discard(caller.guild_id)
    return card


async def _change(caller: Caller, logged: str, fn: Callable[[Play], None]) -> Card:
    def work(change: Change) -> Card:
        fn(change.play)
        seats.hand_out_adventurers(change.campaign)
        change.log(caller.id, logged)
        tell_realms(change)
        return Card(text=lines(*_told(change.play)) or "Done.", tone="good")

    return await caller.change(work)


def _told(play: Play) -> list[str]:
    gm = View(play.game, play.rules, None)
    return [moved(event, gm) if event.kind == "changed" else telling.line(event) for event in play.events]


setup = cog.setup
