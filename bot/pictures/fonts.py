"""The typeface of every picture. It is bundled because Pillow's own has no accents."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_TYPEFACES = Path(__file__).with_name("typefaces")


@cache
def font(size: int, *, bold: bool = False) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(_TYPEFACES / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"), size)
