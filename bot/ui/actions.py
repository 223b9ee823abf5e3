"""Buttons, menus and forms. Each carries its meaning in its custom id, so it outlives a restart."""

import contextlib
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Self

import discord

from bot.service.channels import UNREACHABLE
from bot.service.stamps import Stamp
from bot.text import shared_routes
from bot.text.buttons import MY_REALM, STATUS
from bot.text.card import Button, Card
from bot.text.forms import Form
from bot.text.markup import plain
from bot.text.routing import Expired, Link, dismiss, unroute
from bot.ui.caller import Caller
from bot.ui.drafts import with_what_was_written
from bot.ui.errors import tell_failure
from bot.ui.forms import uploaded
from bot.ui.hearing import understood
from bot.ui.wiring import Action, Response, Wiring
from engine.base.refusal import Refusal

_ID = r"\d+:(?P<stamp>[\w-]+):(?P<route>.+)"

_pressing: set[tuple[int, int, str]] = set()


async def _dismiss(caller: Caller) -> Card:
    return Card(text="Nothing was changed.")


async def _open_form(caller: Caller, key: int) -> Form:
    return Wiring.of(caller.bot).drafts.form(caller, key)


async def _run_again(caller: Caller, key: int, **typed: str) -> Response:
    return await Wiring.of(caller.bot).drafts.run_again(caller, key, typed)


OWN_ACTIONS = (
    Action(dismiss, _dismiss, scope="server"),
    Action(shared_routes.open_form, _open_form, scope="server"),
    Action(shared_routes.corrected, _run_again, scope="server"),
)


async def follow(caller: Caller, link: Link) -> Response:
    """Hands the caller on to another feature's handler. It checks no rights."""
    return await perform(caller, unroute(link.address), {})


async def perform(caller: Caller, route: Sequence[str], typed: Mapping[str, str]) -> Response:
    """`route` is a route's name and then its arguments, as they were in a control."""
    name, *args = route
    if (action := Wiring.of(caller.bot).actions.get(name)) is None:
        raise Expired
    return await action.handler(caller, *action.route.read(args, typed), **typed)


async def give(caller: Caller, answer: Response) -> None:
    """Sends what a handler returned. One that returns nothing must have shown something itself."""
    if isinstance(answer, Form):
        if caller.is_stale:
            raise Expired
        await caller.log_any_look()
        kept = Wiring.of(caller.bot).drafts
        kept.opened(caller, answer)
        if not await caller.reply.open(caller.dialect.form(answer), caller.stamp):
            await caller.show(Card(answer.title, buttons=[kept.button(caller, answer, "Fill it in")]), replace=False)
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
    name = route[0]
    written = [box["custom_id"] for box in _boxes(interaction) if box.get("value")]
    known = Wiring.of(interaction.client).actions.get(name)
    caller = Caller(interaction, stamp, lasting=bool(known and known.route.lasting))
    again: Callable[[], list[Button]] = list
    async with caller.reply.in_time():
        try:
            await caller.admit(gm=bool(known and known.route.gm), scope=known.scope if known else "server")
            if typed:
                again = partial(Wiring.of(caller.bot).drafts.correct_form, caller, route, typed)
            if name.startswith("gm."):
                caller.go_behind_the_screen("looked behind the screen")
            answer = await understood(caller, typed, written, lambda **heard: perform(caller, route, heard))
            await give(caller, answer)
        except Exception as error:
            expired = isinstance(error, Refusal) and caller.is_stale and caller.has_game

            def amend(card: Card) -> Card:
                card = _as_things_stand(caller, known).noting(str(Expired())) if known and expired else card
                return with_what_was_written(caller, typed.values(), card)

            await tell_failure(caller, error, f"The action {name}", amend, again)


def _boxes(interaction: discord.Interaction[Any]) -> list[dict[str, Any]]:
    """Those of a submitted form."""
    data: Any = interaction.data
    return [row["component"] for row in data.get("components", ())]


def _as_things_stand(caller: Caller, known: Action) -> Card:
    if known.stale and (caller.is_gm if known.route.gm else caller.is_seated):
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
        boxes = _boxes(interaction)
        typed = {box["custom_id"]: box.get("value") or "\n".join(box.get("values") or ()) for box in boxes}
        if file := uploaded(interaction):
            typed = {name: file.filename if text == str(file.id) else text for name, text in typed.items()}
        await _dispatch(interaction, found, **{name: plain(text).strip() for name, text in typed.items()})
