"""A command's options, and their autocomplete."""

import logging
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any

import discord
from discord import app_commands

from bot.service.render import label
from bot.text.card import Choice
from bot.ui.caller import NOTE, Caller, as_typed
from engine.base.names import fold
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.gm.screen import screened

log = logging.getLogger(__name__)

Suggestions = Iterable[str | Choice]
Completer = Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


@dataclass(frozen=True)
class Autocomplete:
    """An option with autocomplete: `Autocomplete("Which officer", lambda view: [o.name for o in view.realm.officers])`.

    Give every suggestion, best first: the kit narrows them to what is typed. Use `from_caller` instead when they
    depend on another option (`caller.typed("name")`) or on more than the view.
    """

    description: str
    from_view: Callable[[View], Suggestions] | None = None
    _: KW_ONLY
    from_caller: Callable[[Caller], Suggestions] | None = None

    def suggestions(self, caller: Caller) -> Suggestions:
        if self.from_view:
            return self.from_view(caller.view)
        return self.from_caller(caller) if self.from_caller else ()


def completer(option: Autocomplete, *, gm: bool) -> Completer:
    async def complete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        try:
            caller = Caller(interaction)
            await caller.admit(gm=gm)
            if gm and caller.is_seated:  # No line in /log says what a suggestion showed, so it shows no secret.
                caller.campaign.game = screened(caller.campaign.game, caller.view)
            dialect = caller.dialect
            offered = (
                dialect.choice(Choice(one) if isinstance(one, str) else one) for one in option.suggestions(caller)
            )
            return [_offer(choice) for choice in narrowed(offered, as_typed(typed))[:25]]
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed for %s", option.description)
            return []

    return complete


def narrowed(suggestions: Suggestions, typed: str) -> list[Choice]:
    """The suggestions that hold every typed word, in their own order, but with an exact match first."""
    wanted = fold(typed)
    choices = (Choice(each) if isinstance(each, str) else each for each in suggestions)
    found = [choice for choice in choices if all(word in fold(choice.label) for word in wanted.split())]
    return sorted(found, key=lambda choice: fold(choice.label) != wanted)


def several(typed: str, names: Iterable[str]) -> list[str]:
    """Suggestions for a list with commas between its names: what is typed so far, and then each that is not."""
    before, comma, _ = typed.rpartition(",")
    if not comma:
        return [*names, "all"]
    chosen = {fold(part) for part in before.split(",")}
    return [line for name in names if fold(name) not in chosen and len(line := f"{before}, {name}") <= 100]


def _offer(choice: Choice) -> app_commands.Choice[str]:
    name = label(choice.label, 100)
    if choice.note and len(name) < 90:
        name += f"{NOTE} {label(choice.note, 97 - len(name))}"
    return app_commands.Choice(name=name, value=choice.value[:100])
