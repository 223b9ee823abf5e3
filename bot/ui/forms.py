"""Forms: a button's handler returns one, and the action that it names gets what was typed."""

from dataclasses import KW_ONLY, dataclass

import discord

from bot.text.card import Arg, route
from bot.text.markup import plain
from bot.ui.render import label

FREE_TEXT = 1000


@dataclass
class Field:
    """A box to type in. `value` fills it beforehand and `hint` shows while it is empty."""

    label: str
    value: str = ""
    _: KW_ONLY
    hint: str = ""
    required: bool = True
    long: bool = False
    limit: int = FREE_TEXT


class Form:
    """Submitting it calls `@action(action)` with `args`, and then each field's text under its keyword:

    Form("Rename", "officer.rename", officer.id, name=Field("New name", officer.name))
    """

    def __init__(self, title: str, action: str, /, *args: Arg, **fields: Field):
        if not 1 <= len(fields) <= 5:
            raise ValueError("a form has one to five fields")
        self.title, self.route, self.fields = title, route(action, *args), fields

    def modal(self, serial: int) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=label(self.title, 45), custom_id=f"f0:{serial}:{self.route}")
        for name, field in self.fields.items():
            box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
                custom_id=name,
                default=plain(field.value) or None,
                placeholder=label(field.hint, 100) or None,
                required=field.required,
                max_length=field.limit,
                style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
            )
            modal.add_item(discord.ui.Label(text=label(field.label, 45), component=box))
        # Nothing is kept in memory: the submission is routed by its custom id, even after a restart.
        modal.stop()
        return modal
