"""A file that a GM has attached to a command."""

import discord

from bot.service import channels
from bot.store.uploads import Upload
from engine.base.refusal import Refusal


async def fetch(file: discord.Attachment) -> Upload:
    try:
        return Upload(file.filename, await file.read())
    except channels.UNREACHABLE:
        raise Refusal("Discord would not hand me that file. Please send it again.") from None
