"""What people were typing, kept for a while so that a refusal costs them none of it."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cachetools import TTLCache
from discord import AppCommandOptionType
from discord.app_commands import Parameter

from bot.text.card import Button, Card
from bot.text.forms import Field, Form
from bot.text.routing import unroute
from bot.text.shared_routes import corrected, open_form
from bot.ui.caller import Caller, as_typed
from engine.base.names import unguarded
from engine.base.refusal import Refusal

_KEPT, _SECONDS = 5000, 6 * 3600
_BOXES, _LONGEST, _ONE_LINE = 5, 4000, 80
_CORRECT = "Correct it"

Run = Callable[[Caller, Mapping[str, Any]], Awaitable[Card | Form | None]]


@dataclass(frozen=True)
class Command:
    """A command as it was given."""

    path: str
    parameters: Sequence[Parameter]
    options: Mapping[str, Any]
    run: Run

    def boxes(self) -> dict[str, Field]:
        """One for each option that was typed, as against picked."""
        typed = (each for each in self.parameters if each.type in _TYPED and not each.choices)
        given = [(each, self.options[each.name]) for each in typed if self.options[each.name] != each.default]
        return {each.name: _box(each, value) for each, value in given[:_BOXES]}

    def amended(self, typed: Mapping[str, str]) -> dict[str, Any]:
        return {
            **self.options,
            **{each.name: _read(each, unguarded(typed[each.name])) for each in self.parameters if each.name in typed},
        }


_TYPED = (AppCommandOptionType.string, AppCommandOptionType.integer, AppCommandOptionType.number)


def _box(option: Parameter, value: object) -> Field:
    text = as_typed(value) if isinstance(value, str) else str(value).removesuffix(".0")
    limit = int(option.max_value) if option.type is AppCommandOptionType.string and option.max_value else _LONGEST
    limit = min(limit, _LONGEST)
    return Field(
        option.display_name.replace("_", " ").capitalize(),
        text[:limit],
        hint=option.description,
        required=option.required,
        long=len(text) > _ONE_LINE,
        limit=limit,
    )


def _read(option: Parameter, text: str) -> object:
    """Discord holds a command's options to their bounds, but not a form's."""
    if not text and not option.required:
        return option.default
    if option.type is AppCommandOptionType.string:
        return text
    name, is_whole = option.display_name.capitalize(), option.type is AppCommandOptionType.integer
    # As many digits as Discord allows, and too few decimals to be thousands.
    if not re.fullmatch(r"[-−+]?[0-9]{1,15}" + ("" if is_whole else r"(\.[0-9]{1,2})?"), text):
        raise Refusal(f"{name} is a {'whole ' * is_whole}number, in digits alone, such as 30.")
    value = (int if is_whole else float)(text.replace("−", "-"))
    if option.min_value is not None and value < option.min_value:
        raise Refusal(f"{name} is at least {option.min_value:,}.")
    if option.max_value is not None and value > option.max_value:
        raise Refusal(f"{name} is at most {option.max_value:,}.")
    return value


class Drafts:
    """Each is one user's, and a button names it by the interaction that left it.

    They are in memory alone, since what was written also stands on the refusal, which outlives a restart.
    """

    def __init__(self) -> None:
        self._opened: TTLCache[tuple[int, tuple[str, ...]], Form] = TTLCache(_KEPT, _SECONDS)
        self._forms: TTLCache[tuple[int, int], Form] = TTLCache(_KEPT, _SECONDS)
        self._commands: TTLCache[tuple[int, int], Command] = TTLCache(_KEPT, _SECONDS)

    def forget(self, user: int) -> None:
        """Their own, and those of others that name them, such as a GM's form with their message in it."""
        caches: tuple[TTLCache[Any, Any], ...] = (self._opened, self._forms, self._commands)
        for cache in caches:
            for key in [entry[0] for entry in cache.items() if str(user) in repr(entry)]:
                cache.pop(key, None)

    def opened(self, caller: Caller, form: Form) -> None:
        self._opened[caller.id, tuple(unroute(form.route))] = form

    def button(self, caller: Caller, form: Form, label: str) -> Button:
        self._forms[caller.id, caller.interaction.id] = form
        return open_form(caller.interaction.id).button(label, style="primary")

    def correct_form(self, caller: Caller, submitted: Sequence[str], typed: Mapping[str, str]) -> list[Button]:
        """Reopens a refused form, holding what was typed."""
        if (form := self._opened.get((caller.id, tuple(submitted)))) is None:
            return []
        fields = {name: replace(field, value=typed.get(name, "")) for name, field in form.fields.items()}
        return [self.button(caller, replace(form, fields=fields), _CORRECT)]

    def correct_command(self, caller: Caller, command: Command) -> list[Button]:
        """Opens a refused command as a form, since Discord has cleared what was typed."""
        if not (boxes := command.boxes()):
            return []
        self._commands[caller.id, caller.interaction.id] = command
        form = corrected(caller.interaction.id, **boxes).form(f"/{command.path}")
        return [self.button(caller, form, _CORRECT)]

    def form(self, caller: Caller, key: int) -> Form:
        if (form := self._forms.get((caller.id, key))) is None:
            raise _forgotten()
        return form

    async def run_again(self, caller: Caller, key: int, typed: Mapping[str, str]) -> Card | Form | None:
        if (command := self._commands.pop((caller.id, key), None)) is None:
            raise _forgotten()
        try:
            return await command.run(caller, command.amended(typed))
        except Refusal:
            self._commands[caller.id, key] = command
            raise


def with_what_was_written(caller: Caller, texts: Iterable[str], card: Card) -> Card:
    return card.add("What you wrote", *map(caller.dialect.guard, texts))


def _forgotten() -> Refusal:
    return Refusal(
        "I no longer have that form, so nothing was changed. Begin it again, and copy in anything that you wrote."
    )
