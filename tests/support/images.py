"""Images to upload, and reading those that come back."""

import io

from PIL import Image


def image(colour="red", size=(64, 64), kind="PNG", **saving):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **saving)
    return f"upload.{kind.lower()}", file.getvalue()


def near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, Image.new("RGB", (1, 1), colour).getpixel((0, 0)), strict=False))


async def shows(reply, colour):
    """Whether its thumbnail is of this colour."""
    if not reply.embeds[0].thumbnail.url:
        return False
    return near(Image.open(io.BytesIO(await reply.files[0].read())).getpixel((5, 5)), colour)


async def stored(table):
    """How many images the campaign keeps."""
    return sum(data[8:12] == b"WEBP" for data in await table.bot.games.assets.every(await table.campaign_id()))


async def book_of(person):
    return (await (await person("chronicle", book=True)).files[0].read()).decode()
