"""Forms: a button's handler returns one, and the action that it names gets what was typed."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import discord

from bot.service.render import label
from bot.service.stamps import Stamp
from bot.text.card import Arg, route
from bot.text.markup import plain
from engine.base.names import TEXT_LIMIT


@dataclass
class Field:
    """A box to type in. `value` fills it beforehand and `hint` shows while it is empty."""

    label: str
    value: str = ""
    _: KW_ONLY
    hint: str = ""
    required: bool = True
    long: bool = False
    limit: int = TEXT_LIMIT
    choices: Sequence[str] = ()  # up to 25, for a menu instead of a box; those picked arrive one to a line
    most: int = 1  # how many of them may be picked

    def control(self, name: str) -> discord.ui.Item[discord.ui.Modal]:
        hint = label(self.hint, 100) or None
        if self.choices:
            options = [discord.SelectOption(label=label(c, 100), default=c == self.value) for c in self.choices]
            least, most = int(self.required), min(self.most, len(options))
            return discord.ui.Select(
                custom_id=name,
                placeholder=hint,
                required=self.required,
                min_values=least,
                max_values=most,
                options=options,
            )
        return discord.ui.TextInput(
            custom_id=name,
            default=plain(self.value) or None,
            placeholder=hint,
            required=self.required,
            max_length=self.limit,
            style=discord.TextStyle.paragraph if self.long else discord.TextStyle.short,
        )


class Form:
    """Submitting it calls `@action(action)` with `args`, and then each field's text under its keyword:

    Form("Rename", "officer.rename", officer.id, name=Field("New name", officer.name))
    """

    def __init__(self, title: str, action: str, /, *args: Arg, **fields: Field):
        if not 1 <= len(fields) <= 5:
            raise ValueError("a form has one to five fields")
        self.title, self.route, self.fields = title, route(action, *args), fields

    def modal(self, stamp: Stamp) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=label(self.title, 45), custom_id=f"f0:{stamp}:{self.route}")
        for name, field in self.fields.items():
            modal.add_item(discord.ui.Label(text=label(field.label, 45), component=field.control(name)))
        # Nothing is kept in memory: the submission is routed by its custom id, even after a restart.
        modal.stop()
        return modal
