"""Cards as Discord messages."""

import io
import re
from typing import Any

import discord

from bot.service.stamps import Stamp
from bot.text.card import Card, File, Tone
from bot.text.markup import markdown, plain

_COLOURS: dict[Tone, int] = {"plain": 0x8A6D3B, "good": 0x3E8E5A, "warning": 0xD9A427, "bad": 0xB5382E}
_BLACK = 1  # Discord takes 0 for no colour.
_BLANK = "\u200b"  # Discord wants a name for every field


def messages(card: Card, stamp: Stamp) -> list[dict[str, Any]]:
    """The arguments of `send` for each page of a card."""
    return [message(page, stamp) for page in card.pages()]


def message(page: Card, stamp: Stamp) -> dict[str, Any]:
    return {
        "embed": _embed(page),
        "view": _controls(page, stamp),
        "files": [_file(file) for file in (page.picture, page.thumbnail, *page.files) if file],
        "allowed_mentions": discord.AllowedMentions.none(),
    }


def label(text: str, limit: int) -> str:
    """Text for a place that shows no markup and cannot go on to another page."""
    text = " ".join(plain(text).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _embed(page: Card) -> discord.Embed:
    colour = int(page.colour[1:], 16) or _BLACK if page.colour else _COLOURS[page.tone]
    embed = discord.Embed(title=markdown(page.title) or None, description=markdown(page.text) or None, colour=colour)
    for section in page.sections:
        embed.add_field(name=markdown(section.heading) or _BLANK, value=markdown(section.text), inline=section.inline)
    if page.footer:
        embed.set_footer(text=plain(page.footer))
    if page.picture:
        embed.set_image(url=f"attachment://{_file_name(page.picture)}")
    if page.thumbnail:
        embed.set_thumbnail(url=f"attachment://{_file_name(page.thumbnail)}")
    if not (len(embed) or page.picture):
        embed.description = _BLANK
    return embed


def _controls(page: Card, stamp: Stamp) -> discord.ui.View:
    view, stamped = discord.ui.View(timeout=None), str(stamp)
    for place, menu in enumerate(page.menus):
        options = [
            discord.SelectOption(
                label=label(choice.label, 100), value=choice.value, description=label(choice.note, 100) or None
            )
            for choice in menu.choices
        ]
        view.add_item(
            discord.ui.Select(
                custom_id=f"m{place}:{stamped}:{menu.route}", placeholder=label(menu.placeholder, 150), options=options
            )
        )
    for place, button in enumerate(page.buttons):
        view.add_item(
            discord.ui.Button(
                custom_id=f"b{place}:{stamped}:{button.route}",
                label=label(button.label, 80),
                style=discord.ButtonStyle[button.style],
            )
        )
    # discord.py keeps a live view in memory for every message. A stopped one is only drawn, and the dynamic items
    # of `bot.ui.actions` answer its presses.
    view.stop()
    return view


def _file_name(file: File) -> str:
    # An embed can point only to an attachment whose name is plain ASCII.
    return re.sub(r"[^A-Za-z0-9_.-]+", "-", file.name)


def _file(file: File) -> discord.File:
    return discord.File(io.BytesIO(file.data), _file_name(file), description=label(file.alt, 1024) or None)
