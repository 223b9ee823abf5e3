"""Slash commands, and the handlers of routes."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.text.card import Button, Card
from bot.text.routing import Route
from bot.ui import asking
from bot.ui.actions import give
from bot.ui.caller import Caller, as_typed
from bot.ui.channel_option import reached
from bot.ui.drafts import Command, with_what_was_written
from bot.ui.errors import tell_failure
from bot.ui.hearing import understood
from bot.ui.options import Autocomplete, completer, take_names
from bot.ui.whereabouts import Scope, WhichCampaign
from bot.ui.wiring import Action, Handler, Held, Response, Wiring
from engine.base.names import NAME_LIMIT

P = ParamSpec("P")
H = TypeVar("H", bound=Handler)
R = TypeVar("R", bound=Response)
Handles = Callable[Concatenate[Caller, P], Awaitable[R]]

# Several cogs may add to one group, so the groups are described here.
GROUPS = {
    "army": "Your companies and their battles",
    "diplomacy": "Relations, deals and letters between realms",
    "estate": "Your ruler's own estate",
    "game": "Set up and run a campaign (GM)",
    "gm": "Look behind the screen and change the world (GM)",
    "house": "Your ruler's noble House",
    "officer": "Your Adventurers and Aides",
    "realm": "Found, see and shape your realm",
    "setting": "Your own calendar, words, names and figures (GM)",
}


class Cog(commands.Cog):
    """The commands and actions of one module. A manifest lists it, or else the module ends `setup = cog.setup`."""

    def __init__(self, name: str):
        self.__cog_name__ = name
        self._commands: list[tuple[str, app_commands.Command[Any, ..., None] | app_commands.ContextMenu]] = []
        self._actions: list[Action] = []

    def command(
        self, path: str, /, *, gm: bool = False, scope: Scope = "campaign", **options: str | Autocomplete
    ) -> Callable[[H], H]:
        """Makes `async def handler(caller, ...)` the command `/path`, described by its docstring's first line.

        Each keyword describes the option of that name. Options take discord.py's annotations: `Literal`,
        `app_commands.Range`, `discord.Member`… `gm=True` keeps the command and its autocomplete to GMs, as is
        everything under `/gm`. With `scope="server"` it is about no campaign, so nobody is asked which.
        """
        group, _, name = path.rpartition(" ")
        gm = gm or group == "gm"

        def register(handler: H) -> H:
            suggested = {key: option for key, option in options.items() if isinstance(option, Autocomplete)}
            callback = _callback(handler, path, gm, scope, suggested)
            app_commands.describe(**{k: v if isinstance(v, str) else v.description for k, v in options.items()})(
                callback
            )
            description = (inspect.getdoc(handler) or "").partition("\n")[0]
            command: app_commands.Command[Any, ..., None]
            command = app_commands.Command(name=name, description=description, callback=callback)
            for key in suggested:
                command.autocomplete(key)(completer(key, suggested, gm=gm))
            self._commands.append((group, command))
            return handler

        return register

    def message_command(self, name: str) -> Callable[[H], H]:
        """Puts `async def handler(caller, message)` in each message's own menu, under Apps."""

        def register(handler: H) -> H:
            answer = _callback(handler, name, False, "campaign", {})

            async def callback(interaction: discord.Interaction[Any], message: discord.Message) -> None:
                await answer(interaction, message=message)

            about = {"about": inspect.getdoc(handler)}
            self._commands.append(("", app_commands.ContextMenu(name=name, callback=callback, extras=about)))
            return handler

        return register

    def action(
        self, route: Route[P], *, stale: Callable[[Caller], Card] | None = None, scope: Scope = "campaign"
    ) -> Callable[[Handles[P, R]], Handles[P, R]]:
        """Makes `async def handler(caller, ...)` answer a route's controls.

        Whoever presses one that has expired is told so, and shown `stale(caller)` or else the date.
        """

        def register(handler: Handles[P, R]) -> Handles[P, R]:
            self._actions.append(Action(route, handler, stale, scope))
            return handler

        return register

    async def setup(self, bot: commands.Bot) -> None:
        await bot.add_cog(self)
        for action in self._actions:
            Wiring.of(bot).add_action(action)
        for name, command in self._commands:
            if not name or isinstance(command, app_commands.ContextMenu):
                bot.tree.add_command(command)
                continue
            group = bot.tree.get_command(name)
            if not isinstance(group, app_commands.Group):
                group = app_commands.Group(name=name, description=GROUPS[name])
                bot.tree.add_command(group)
            group.add_command(command)


def _callback(handler: Handler, path: str, gm: bool, scope: Scope, suggested: Mapping[str, Autocomplete]) -> Any:
    signature = inspect.signature(handler, eval_str=True)
    free_text = {key for key, one in signature.parameters.items() if one.annotation in (str, str | None)} - {*suggested}

    async def run(caller: Caller, sent: Mapping[str, Any]) -> Response:
        if gm:
            caller.require_gm()
        if path.startswith("gm "):
            caller.go_behind_the_screen(f"used /{path}")
        caller.options = {key: await reached(caller.interaction, value) for key, value in sent.items()}
        take_names(caller, suggested, gm=gm)
        options = {key: as_typed(value) if isinstance(value, str) else value for key, value in caller.options.items()}
        return await understood(caller, options, free_text, partial(handler, caller))

    async def callback(interaction: discord.Interaction[Any], **options: Any) -> None:
        caller = Caller(interaction)
        again: Callable[[], list[Button]] = list
        written = (options.get(key) or "" for key in sorted(free_text))
        echoed = partial(with_what_was_written, caller, [as_typed(text) for text in written if text[NAME_LIMIT:]])
        async with caller.reply.in_time():
            try:
                try:
                    await caller.admit(gm=gm, scope=scope)
                except WhichCampaign as doubt:
                    held = Held(caller.bot.clock(), partial(run, sent=options))
                    await caller.show(echoed(asking.question(caller, doubt, held)))
                else:
                    given = Command(path, getattr(interaction.command, "parameters", ()), options, run)
                    again = partial(Wiring.of(caller.bot).drafts.correct_command, caller, given)
                    await give(caller, await run(caller, options))
            except Exception as error:
                await tell_failure(caller, error, f"/{path}", echoed, again)

    # discord.py reads the options from the signature, passing over the first parameter.
    vars(callback).update(vars(handler), __signature__=signature)
    return callback
