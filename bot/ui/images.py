"""Taking in an emblem or a portrait."""

from functools import partial

import discord

from bot.files.attachments import fetch
from bot.model.change import Change
from bot.pictures import images
from bot.text.forms import Field
from bot.ui.caller import Caller
from bot.ui.forms import uploaded


def upload_field(label: str) -> Field:
    hint = f"A PNG, JPEG, WebP or GIF of up to {images.LARGEST_FILE // 2**20} MB. Send none to keep what is there."
    return Field(label, hint=hint, required=False, upload=True)


async def received(caller: Caller, attached: discord.Attachment | None = None) -> bytes | None:
    """The image that was attached to a command, or else sent with a form, as it is to be kept."""
    if (file := attached or uploaded(caller.interaction)) is None:
        return None
    images.check_size(file.size)
    caller.bot.file_throttle.admit(caller.guild_id)
    upload = await fetch(file)
    return await caller.bot.games.luxuries.apart(caller.guild_id, partial(images.tidied, upload.data))


def kept(change: Change, image: bytes | None) -> str | None:
    """Its key. None leaves the image that is there, and empty bytes take that away."""
    if image is None:
        return None
    change.drops_assets = True
    return change.keep(image) if image else ""
