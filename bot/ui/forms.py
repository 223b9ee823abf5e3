"""Forms as Discord's modals."""

from typing import Any

import discord

from bot.service.render import label
from bot.service.stamps import Stamp
from bot.text.forms import Field, Form
from bot.text.markup import plain


def modal(form: Form, stamp: Stamp, serial: int) -> discord.ui.Modal:
    """A phone shows what it first saw under a form's id, so the id holds as much of `serial` as it has room for."""
    rest = f":{stamp}:{form.route}"
    drawn = discord.ui.Modal(title=label(form.title, 45), custom_id=f"f{str(serial)[len(rest) - 99 :]}{rest}")
    for name, field in form.fields.items():
        note = label(field.hint, 100) if field.upload else None
        drawn.add_item(discord.ui.Label(text=label(field.label, 45), description=note, component=_control(name, field)))
    # Nothing is kept in memory: the submission is routed by its custom id, even after a restart.
    drawn.stop()
    return drawn


def _control(name: str, field: Field) -> discord.ui.Item[discord.ui.Modal]:
    hint = label(field.hint, 100) or None
    if field.upload:
        return discord.ui.FileUpload(custom_id=name, required=field.required, min_values=int(field.required))
    if field.choices:
        picked = field.value.splitlines()
        options = [
            discord.SelectOption(label=label(shown, 100), value=label(choice, 100), default=choice in picked)
            for choice, shown in zip(field.choices, field.shown or field.choices, strict=True)
        ]
        return discord.ui.Select(
            custom_id=name,
            placeholder=hint,
            required=field.required,
            min_values=int(field.required),
            max_values=min(field.most, len(options)),
            options=options,
        )
    return discord.ui.TextInput(
        custom_id=name,
        default=plain(field.value) or None,
        placeholder=hint,
        required=field.required,
        max_length=field.limit,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
    )


def uploaded(interaction: discord.Interaction[Any]) -> discord.Attachment | None:
    """The file that came with a submitted form."""
    data: Any = interaction.data
    sent = data.get("resolved", {}).get("attachments", {}).values()
    return next((discord.Attachment(data=file, state=interaction._state) for file in sent), None)
