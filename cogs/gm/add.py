"""`/gm add` and `/gm remove`."""

from collections.abc import Callable, Iterable

from bot.service import seats
from bot.text.card import Card, Choice
from bot.text.markup import lines, listed, mention
from bot.ui import Autocomplete, Caller, Cog
from cogs.gm import cards, routes
from cogs.gm.asking import as_meant, ask_if_typo, keep_options, kept_options
from cogs.gm.desk import behind_the_screen, rule
from engine.core.play import Play
from engine.gm import additions
from engine.gm.additions.kind import Kind

cog = Cog("GM's additions")


def _kind(caller: Caller) -> Kind:
    return additions.kind_named(behind_the_screen(caller), caller.typed("kind"))


def _names(caller: Caller, *, adding: bool) -> Iterable[str]:
    play = behind_the_screen(caller)
    kind = additions.kind_named(play, caller.typed("kind"))
    return (kind.addable if adding else kind.removable)(play, caller.typed("target"))


def _targets(caller: Caller) -> Iterable[Choice]:
    fitting = _kind(caller).targets
    return cards.target_choices(caller.campaign.game, *fitting) if fitting else ()


_TARGET = Autocomplete(
    "Whose it is: a realm, province or officer. For a border, the other province", from_caller=_targets
)


@cog.command(
    "gm add",
    kind=Autocomplete(
        "A province, border, Aide, Advantage, item, Construction, dragon or the like",
        from_caller=lambda c: [label for label, kind in additions.kinds(behind_the_screen(c)).items() if kind.adds],
    ),
    name=Autocomplete(
        "Which one, or the name of a new one",
        from_caller=lambda c: _names(c, adding=True),
    ),
    target=_TARGET,
)
async def add(caller: Caller, kind: str, name: str, target: str | None = None) -> Card:
    """Add anything that a sheet can show, free of cost."""
    play = behind_the_screen(caller)
    known = additions.kind_named(play, kind).known(play)
    asked = await ask_if_typo(caller, routes.add, known, name, kind=kind, target=target)
    return asked or await _add(caller, kind, name, target)


@cog.action(routes.add)
async def add_as_meant(caller: Caller, token: str, chosen: int) -> Card:
    return await _add(caller, **await as_meant(caller, token, chosen))


async def _add(caller: Caller, kind: str, name: str, target: str | None) -> Card:
    return await _change(
        caller, "added something", lambda play: additions.kind_named(play, kind).add(play, name, target)
    )


@cog.command(
    "gm remove",
    kind=Autocomplete(
        "A province, border, Aide, Advantage, item, Construction, order, rival or the like",
        from_caller=lambda c: additions.kinds(behind_the_screen(c)),
    ),
    name=Autocomplete("Which one", from_caller=lambda c: _names(c, adding=False)),
    target=_TARGET,
)
async def remove(caller: Caller, kind: str, name: str, target: str | None = None) -> Card:
    """Take away anything that a sheet shows."""
    trial = behind_the_screen(caller)
    found = additions.kind_named(trial, kind)
    if not found.is_unique:
        return await _remove(caller, kind, name, target)
    found.remove(trial, name, target)
    token = await keep_options(caller, kind=kind, name=name, target=target)
    unseated = listed(map(mention, seats.unseated_by(caller.campaign, trial.game)))
    question = lines(
        f"/gm add cannot bring this {found.label} back as it is. The record will read:",
        *cards.record(trial),
        unseated and f"Left without a seat: {unseated}.",
    )
    return routes.remove(token).confirm(question, "Remove", title="Remove it?")


@cog.action(routes.remove)
async def remove_for_good(caller: Caller, token: str) -> Card:
    return await _remove(caller, **await kept_options(caller, token))


async def _remove(caller: Caller, kind: str, name: str, target: str | None) -> Card:
    return await _change(
        caller, "removed something", lambda play: additions.kind_named(play, kind).remove(play, name, target)
    )


async def _change(caller: Caller, logged: str, fn: Callable[[Play], None]) -> Card:
    def recorded(play: Play) -> Card:
        fn(play)
        return Card(text=lines(*cards.record(play)) or "Done.", tone="good")

    return await rule(caller, logged, recorded)
