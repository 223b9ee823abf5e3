"""The kit that features are built from. In `cogs/court/routes.py`, what a button asks for:

    @route("officer.dismiss")
    def officer_dismiss(officer: str) -> None: ...

In a module beside it, a command and the button's handler:

    cog = Cog("Officers")

    @cog.command("officer dismiss", name=Autocomplete("Who goes", officer_names))
    async def dismiss(caller: Caller, name: str) -> Card:
        '''Send an Aide away.'''
        aide = find_officer(caller.view, name)
        return routes.officer_dismiss(aide.id).confirm(f"Dismiss {bold(aide.name)} for good?", "Dismiss")

    @cog.action(routes.officer_dismiss)
    async def dismissed(caller: Caller, officer: str) -> Card:
        aide = await caller.play(lambda play, realm: dismiss_aide(play, realm, officer))
        return Card(text=f"{bold(aide.name)} has left your service.")

The `Feature` in the folder's `manifest.py` lists that cog, with the feature's pages, figures and warnings.

A handler returns a `Card`, which is shown privately, or a `Form`; or it calls `caller.show(card, public=True)`. To
refuse, raise `Refusal` from anywhere. The kit acknowledges in time, checks GMs, escapes text and splits long cards.
"""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.text.forms import Field, Form
from bot.ui.actions import OWN_ACTIONS, Picked, Pressed, on_interaction
from bot.ui.asking import CARRY_ON
from bot.ui.caller import Caller
from bot.ui.cog import Cog
from bot.ui.errors import tell_failure
from bot.ui.feature import Feature
from bot.ui.options import Autocomplete
from bot.ui.wiring import Page, Wiring
from engine.base.refusal import Refusal

__all__ = ["Autocomplete", "Caller", "Cog", "Feature", "Field", "Form", "Page", "Wiring", "install"]


def install(bot: commands.Bot | commands.AutoShardedBot) -> None:
    """Makes the bot answer its controls and report failures, and keeps every command to servers."""
    for action in (*OWN_ACTIONS, CARRY_ON):
        Wiring.of(bot).add_action(action)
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
