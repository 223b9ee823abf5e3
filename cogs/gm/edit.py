"""`/gm set`, `adjust` and `rival`: the GM rewrites the sheets."""

from collections.abc import Callable, Iterable
from typing import Any

from bot.text.card import Card, Choice
from bot.text.markup import lines, small
from bot.ui import Autocomplete, Caller, Cog
from cogs.gm import cards, routes
from cogs.gm.asking import as_meant, ask_if_typo
from cogs.gm.desk import behind_the_screen, naming, rule
from engine.base import names
from engine.core.play import Play
from engine.gm import editing, rivals, targets
from engine.gm.entries import Number, SheetLine
from engine.state.house import House
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.rival import Rival

cog = Cog("GM's edits")

_WHOSE_WEALTH = "That is the House's. The realm's own Wealth is Prosperity × Size: set one of those to change it."


def _lines(caller: Caller, fits: Callable[[SheetLine], bool]) -> Iterable[Choice]:
    """For a GM who plays, the figures of others are blanks, so they are left out."""
    play, target = behind_the_screen(caller), caller.typed("target")
    known = not caller.is_seated or targets.find_any(play.game, target).keeper == caller.seat.realm
    return (choice if known else Choice(choice.label) for choice in cards.field_choices(play, target, fits))


def _numbers(caller: Caller) -> Iterable[Choice]:
    return _lines(caller, cards.is_number)


def _fields(caller: Caller) -> Iterable[Choice]:
    return _lines(caller, lambda _: True)


def _values(caller: Caller) -> list[str]:
    play = behind_the_screen(caller)
    return editing.entry_of(play, caller.typed("target"), caller.typed("field"), caller.typed("toward")).choices


_TARGET = naming("A realm, rival, province, officer, army or thread")
_TOWARD = naming("For a Relationship: the other side", Polity)


@cog.command(
    "gm set",
    target=_TARGET,
    field=Autocomplete("The figure or field, as its sheet shows it", from_caller=_fields),
    value=Autocomplete("What it becomes", from_caller=_values),
    toward=_TOWARD,
)
async def set_field(caller: Caller, target: str, field: str, value: str, toward: str | None = None) -> Card:
    """Set any figure or field."""
    edit = await rule(
        caller, "set a figure or field", lambda play: editing.set_field(play, target, field, value, toward)
    )
    return _edited(caller, edit)


@cog.command(
    "gm adjust",
    target=_TARGET,
    field=Autocomplete("The figure, as its sheet shows it", from_caller=_numbers),
    by="How much to add; a negative number takes away",
    toward=_TOWARD,
)
async def adjust(caller: Caller, target: str, field: str, by: float, toward: str | None = None) -> Card:
    """Raise or lower any figure."""
    edit = await rule(caller, "adjusted a figure", lambda play: editing.adjust(play, target, field, by, toward))
    return _edited(caller, edit)


def _edited(caller: Caller, edit: editing.Edit) -> Card:
    realm = caller.campaign.game.realms.get(keeper) if (keeper := edit.holder.keeper) else None
    told = small(f"{realm.name} is told, in its report.") if realm and edit.before != edit.after else None
    line = edit.line
    of_the_house = isinstance(line, Number) and isinstance(line.holder, House) and line.key == "wealth"
    return Card(text=lines(cards.edited(edit), _WHOSE_WEALTH if of_the_house else None, told), tone="good")


@cog.command(
    "gm rival",
    name=naming("A rival to edit, or a new name", Rival),
    temperament=Autocomplete("How it behaves", lambda view: [row.name for row in view.rules.temperaments.values()]),
    rank=Autocomplete("How great it is", lambda view: [row.name for row in view.rules.ranks.values()]),
    near=naming("A realm, rival or province for it to border", Polity, Province),
    scripted="Whether it makes only the moves that you set",
)
async def rival(
    caller: Caller,
    name: str,
    temperament: str | None = None,
    rank: str | None = None,
    near: str | None = None,
    scripted: bool | None = None,
) -> Card:
    """Create a rival, or edit one."""
    options = {"temperament": temperament, "rank": rank, "near": near, "scripted": scripted}
    play = behind_the_screen(caller)
    taken = [realm for realm in play.realms() if names.fold(realm.name) == names.fold(name)]  # no typo: it is refused
    known = [each.name for each in (*play.rivals(), *taken)]
    return await ask_if_typo(caller, routes.rival, known, name, **options) or await _shape(caller, name, **options)


@cog.action(routes.rival)
async def rival_as_meant(caller: Caller, token: str, chosen: int) -> Card:
    return await _shape(caller, **await as_meant(caller, token, chosen))


async def _shape(caller: Caller, name: str, **options: Any) -> Card:
    def shape(play: Play) -> Card:
        new = rivals.existing(play, name) is None
        return cards.rival_card(play, rivals.shape_rival(play, name, **options), new=new)

    return await rule(caller, "created or edited a rival", shape)
