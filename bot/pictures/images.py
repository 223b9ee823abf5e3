"""Emblems and portraits. What is uploaded is never stored or sent on: only its pixels are, in a small file of ours."""

import io
import struct
from base64 import b64encode
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.base.refusal import Refusal

if TYPE_CHECKING:
    from PIL import Image

LARGEST_FILE = 10 * 2**20
MOST_PIXELS = 25_000_000
SIDE = 384  # pixels, as it is kept

_PALE = 200  # of 255
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error)
_TOO_MANY_PIXELS = f"An image has at most {MOST_PIXELS // 10**6} million pixels. Send a smaller copy, or a screenshot."


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(f"An image is at most {LARGEST_FILE // 2**20} MB. Send a smaller copy, or a screenshot.")


def tidied(upload: bytes) -> bytes:
    """Upright, shrunk and without its metadata. Of an animation, the first frame."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    check_size(len(upload))
    try:
        image = Image.open(io.BytesIO(upload), formats=_FORMATS)  # This reads only its header.
        if image.width * image.height > MOST_PIXELS:
            raise Refusal(_TOO_MANY_PIXELS)
        image.draft(None, (2 * SIDE, 2 * SIDE))
        ImageOps.exif_transpose(image, in_place=True)
        pixels = image.point(lambda level: level / 257) if image.mode == "I;16" else image
        return _packed(pixels.convert("RGBA" if image.has_transparency_data else "RGB"), SIDE)
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise Refusal(
            "That file is not a PNG, JPEG, WebP or GIF image. Save it as one, or send a screenshot."
        ) from None
    except _DAMAGE:
        raise Refusal("That image is damaged or cut short, so I cannot read it. Send another copy.") from None


@lru_cache(maxsize=128)
def is_sound(kept: bytes) -> bool:
    """One that came in an export may be anything."""
    return len(kept) <= 2 * SIDE**2 and opened(kept) is not None


def is_pale(kept: bytes) -> bool:
    """Whether it would be lost on paper, as a white beast with nothing behind it would."""
    from PIL import ImageStat

    image = opened(kept)
    if image is None or not image.getbbox():
        return False
    return ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0] > _PALE


def opened(kept: bytes) -> "Image.Image | None":
    from PIL import Image

    with suppress(Image.DecompressionBombError, *_DAMAGE):
        image = Image.open(io.BytesIO(kept), formats=["WEBP"])
        return image.convert("RGBA") if max(image.size) <= SIDE else None
    return None


@lru_cache(maxsize=64)
def inline(kept: bytes, side: int) -> str:
    """As a URL that holds it, for a page that loads nothing."""
    image = opened(kept)
    return f"data:image/webp;base64,{b64encode(_packed(image, side)).decode()}" if image else ""


def _packed(image: "Image.Image", side: int) -> bytes:
    from PIL import Image

    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    image.info.clear()
    file = io.BytesIO()
    image.save(file, "WEBP", quality=85)
    return file.getvalue()
