"""The kit that commands are built from. A whole cog:

    cog = Cog("Officers")

    @cog.command("officer dismiss", name=Autocomplete("Who goes", lambda view: officer_names(view)))
    async def dismiss(caller: Caller, name: str) -> Card:
        '''Send an Aide away.'''
        aide = find_officer(caller.view, name)
        return confirm(f"Dismiss {bold(aide.name)} for good?", "Dismiss", "officer.dismiss", aide.id)

    @action("officer.dismiss")
    async def dismissed(caller: Caller, officer: str) -> Card:
        aide = await caller.play(lambda play, realm: dismiss_aide(play, realm, officer))
        return Card(text=f"{bold(aide.name)} has left your service.")

    setup = cog.setup

A handler returns a `Card`, which is shown privately, or a `Form`; or it calls `caller.show(card, public=True)`. To
refuse, raise `Refusal` from anywhere. The kit acknowledges in time, checks GMs, escapes text and splits long cards.
"""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.ui.actions import Picked, Pressed, action, confirm, on_interaction
from bot.ui.caller import Caller
from bot.ui.cog import Cog
from bot.ui.errors import tell_failure
from bot.ui.forms import Field, Form
from bot.ui.options import Autocomplete
from engine.base.refusal import Refusal

__all__ = ["Autocomplete", "Caller", "Cog", "Field", "Form", "action", "confirm", "install"]


def install(bot: commands.Bot | commands.AutoShardedBot) -> None:
    """Makes the bot answer its controls and report failures, and keeps every command to servers."""
    bot.add_dynamic_items(Pressed, Picked)
    bot.add_listener(on_interaction)
    bot.tree.error(_before_the_handler)
    bot.tree.allowed_contexts = app_commands.AppCommandContext(guild=True)
    bot.tree.allowed_installs = app_commands.AppInstallationType(guild=True)


async def _before_the_handler(interaction: discord.Interaction[Any], error: app_commands.AppCommandError) -> None:
    cause: Exception = error
    if isinstance(error, app_commands.TransformerError):
        cause = Refusal(f"I cannot use {error.value} there. Pick something from the list that Discord offers.")
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        cause = Refusal("That command has changed. Reload Discord and try again.")
    await tell_failure(Caller(interaction), cause, "A command")
