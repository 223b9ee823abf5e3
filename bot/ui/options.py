"""A command's options, and their autocomplete."""

import logging
from collections.abc import Callable, Coroutine, Iterable, Mapping
from copy import copy
from dataclasses import KW_ONLY, dataclass
from typing import Any

import discord
from discord import app_commands

from bot.service.render import label
from bot.text.card import MENU_HOLDS, Choice
from bot.text.markup import plain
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
    by_name: bool = False  # Each suggestion's value is its name in the game's words, so it is seldom looked up.

    def suggestions(self, caller: Caller) -> Suggestions:
        if self.from_view:
            return self.from_view(caller.view)
        return self.from_caller(caller) if self.from_caller else ()


def completer(name: str, suggested: Mapping[str, Autocomplete], *, gm: bool) -> Completer:
    option = suggested[name]

    async def complete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        try:
            caller = Caller(interaction)
            await caller.admit(gm=gm)
            take_names(caller, {key: other for key, other in suggested.items() if key != name}, gm=gm)
            return [_offer(choice) for choice in narrowed(_shown(caller, option, gm), as_typed(typed))[:MENU_HOLDS]]
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed for %s", option.description)
            return []

    return complete


def take_names(caller: Caller, suggested: Mapping[str, Autocomplete], *, gm: bool) -> None:
    """Discord's client may send a suggestion's name. Puts its value in `caller.options` instead."""
    for key, option in suggested.items():
        if isinstance(sent := caller.options.get(key), str) and (not option.by_name or caller.dialect):
            try:
                caller.options[key] = _value_of(plain(sent).strip(), _shown(caller, option, gm))
            except Refusal:
                continue
            except Exception:  # The command may well work without them.
                log.warning("The suggestions failed for %s", option.description, exc_info=True)


def _value_of(sent: str, choices: list[Choice]) -> str:
    """A name that several have is left for the command to ask about, unless its note tells them apart."""
    if any(choice.value == sent for choice in choices):
        return sent
    name = as_typed(sent)
    alike = [_offer(choice) for choice in choices if label(choice.label, 100) == name]
    values = {each.value for each in alike if each.name == sent} or {each.value for each in alike}
    return values.pop() if len(values) == 1 else sent


def _shown(caller: Caller, option: Autocomplete, gm: bool) -> list[Choice]:
    if gm and caller.is_seated:  # No line in /log says what a suggestion showed, so it shows no secret.
        caller = copy(caller)
        caller.header = caller.campaign.around(screened(caller.campaign.game, caller.view))
    dialect = caller.dialect
    return [dialect.choice(Choice(one) if isinstance(one, str) else one) for one in option.suggestions(caller)]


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
