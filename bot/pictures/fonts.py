"""The typeface of every picture. It is bundled because Pillow's own has no accents."""

from functools import cache
from pathlib import Path

from PIL import ImageFont

_TYPEFACES = Path(__file__).with_name("typefaces")


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_TYPEFACES / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"), size)
