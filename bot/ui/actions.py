"""Buttons, menus and forms. Each carries its meaning in its custom id, so it outlives a restart."""

import contextlib
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, TypeVar

import discord
from pydantic import ConfigDict, validate_call

from bot.service.channels import UNREACHABLE
from bot.service.stamps import Stamp
from bot.text.buttons import MY_REALM, STATUS
from bot.text.card import Arg, Button, Card, Style, unroute
from bot.text.markup import plain
from bot.ui.caller import Caller
from bot.ui.errors import tell_failure
from bot.ui.forms import Form
from engine.base.refusal import Refusal

Response = Card | Form | None
Handler = Callable[..., Awaitable[Response]]
H = TypeVar("H", bound=Handler)

EXPIRED = "That has expired: the game has moved on, so nothing was changed."
_ID = r"\d+:(?P<stamp>[\w-]+):(?P<route>.+)"


@dataclass(frozen=True)
class _Action:
    handler: Handler
    gm: bool
    lasting: bool
    stale: Callable[[Caller], Card] | None


_actions: dict[str, _Action] = {}
_pressing: set[tuple[int, int, str]] = set()


def action(
    name: str, *, gm: bool = False, lasting: bool = False, stale: Callable[[Caller], Card] | None = None
) -> Callable[[H], H]:
    """Registers `async def handler(caller, *args)` for the buttons, menus and forms that name it.

    Arguments come back as the types that the handler declares. Anyone who can see a control can press it, so act on
    the caller's own realm, or pass `gm=True`. A control from before the last tick may still show things, but cannot
    change them unless it is `lasting`: the caller is told so, and shown `stale(caller)` or else the date.
    """

    def register(handler: H) -> H:
        taken = _actions.get(name)
        if taken and _origin(taken.handler) != _origin(handler):
            raise ValueError(f"the action {name!r} is already {_origin(taken.handler)}")
        _actions[name] = _Action(handler, gm, lasting, stale)
        return handler

    return register


def _origin(handler: Handler) -> str:
    return f"{handler.__module__}.{handler.__name__}"


def confirm(question: str, label: str, action: str, *args: Arg, title: str = "", style: Style = "danger") -> Card:
    """Asks once before something that cannot be taken back. The answer replaces the question and its buttons."""
    buttons = [Button(label, action, *args, style=style), Button("Cancel", "dismiss")]
    return Card(title, question, buttons=buttons, tone="warning")


@action("dismiss")
async def _dismiss(caller: Caller) -> Card:
    return Card(text="Nothing was changed.")


async def perform(name: str, caller: Caller, /, *args: str, **typed: str) -> Response:
    """Calls an action's handler, with its arguments as the types that it declares. It checks no rights."""
    return await _converting(_actions[name].handler)(caller, *args, **typed)


@cache
def _converting(handler: Handler) -> Handler:
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)


async def give(caller: Caller, answer: Response) -> None:
    """Sends what a handler returned. One that returns nothing must have shown something itself."""
    if isinstance(answer, Form):
        if caller.is_stale:
            raise Refusal(EXPIRED)
        await caller.reply.open(answer, caller.stamp)
    elif answer is not None:
        await caller.show(answer)
    elif not caller.reply.given:
        raise RuntimeError("the handler gave no answer")


async def _dispatch(interaction: discord.Interaction[Any], found: re.Match[str], /, *picked: str, **typed: str) -> None:
    # The second half of a double click arrives before the first has taken the button away.
    press = (interaction.user.id, interaction.message.id if interaction.message else 0, found[0])
    if press in _pressing:
        with contextlib.suppress(*UNREACHABLE):
            await interaction.response.defer()
        return
    _pressing.add(press)
    try:
        await _run(interaction, Stamp.parse(found["stamp"]), [*unroute(found["route"]), *picked], typed)
    finally:
        _pressing.discard(press)


async def _run(interaction: discord.Interaction[Any], stamp: Stamp, route: list[str], typed: dict[str, str]) -> None:
    name, *args = route
    known = _actions.get(name)
    caller = Caller(interaction, stamp, lasting=bool(known and known.lasting))
    async with caller.reply.in_time():
        try:
            await caller.admit(gm=bool(known and known.gm))
            await give(caller, await perform(name, caller, *args, **typed))
        except Exception as error:
            expired = isinstance(error, Refusal) and caller.is_stale and caller.has_game

            def amend(card: Card) -> Card:
                card = _as_things_stand(caller, known).noting(EXPIRED) if known and expired else card
                return card.add("What you wrote", *typed.values())

            await tell_failure(caller, error, f"The action {name}", amend)


def _as_things_stand(caller: Caller, known: _Action) -> Card:
    if known.stale and (caller.is_gm if known.gm else caller.is_seated):
        return known.stale(caller)
    buttons = [MY_REALM if caller.is_seated else STATUS]
    return Card(text=f"It is now {caller.view.date}.", buttons=buttons, tone="warning")


class Pressed(discord.ui.DynamicItem[discord.ui.Button[Any]], template=f"b{_ID}"):
    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction[Any], item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        if found := self.template.fullmatch(self.custom_id):
            await _dispatch(interaction, found)


class Picked(discord.ui.DynamicItem[discord.ui.Select[Any]], template=f"m{_ID}"):
    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction[Any], item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        if found := self.template.fullmatch(self.custom_id):
            await _dispatch(interaction, found, *self.item.values)


async def on_interaction(interaction: discord.Interaction[Any]) -> None:
    """Routes a submitted form. discord.py has no dynamic item for these."""
    data: Any = interaction.data
    submitted = interaction.type is discord.InteractionType.modal_submit
    if submitted and (found := re.fullmatch(f"f{_ID}", data["custom_id"])):
        boxes = (row["component"] for row in data["components"])
        typed = {box["custom_id"]: box.get("value") or "\n".join(box.get("values") or ()) for box in boxes}
        await _dispatch(interaction, found, **{name: plain(text).strip() for name, text in typed.items()})
