"""One way to draw, and two things to draw on: a PNG for Discord and an SVG for the book."""

import io
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Literal, NamedTuple, Protocol

from markupsafe import Markup, escape

from bot.pictures import images
from bot.pictures.fonts import font

# A point is a complex number, with y downward, so that moving, scaling and turning it are plain arithmetic.
Point = complex

INK, FAINT_INK, PAPER, WHITE = "#2b2118", "#6f604c", "#f8f2e2", "#ffffff"
_EMBLEM = 96  # pixels, in an SVG
_FINENESS = 2  # Pillow does not smooth edges, so shapes are drawn this many times too large and then shrunk.


class Pen(NamedTuple):
    """How words are written."""

    size: int
    colour: str = INK
    bold: bool = False
    halo: str | None = None
    align: Literal["start", "middle", "end"] = "middle"

    def width(self, words: str) -> float:
        return font(self.size, bold=self.bold).getlength(words)

    @property
    def halo_width(self) -> int:
        return max(2, round(self.size / 10)) if self.halo else 0


class Canvas(Protocol):
    def shape(self, points: Sequence[Point], fill: str) -> None: ...

    def line(self, points: Sequence[Point], colour: str, width: float) -> None: ...

    def write(self, at: Point, words: str, pen: Pen) -> None:
        """`at` is halfway up the letters. Words lie above all shapes."""

    def image(self, at: Point, side: float, kept: bytes) -> None:
        """An emblem, fitted into a square about `at`."""

    def part(self) -> AbstractContextManager[None]:
        """Marks out something that other pictures are likely to hold too."""

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        """A part that is costly to draw, and always the same for one key."""


def rectangle(corner: Point, opposite: Point) -> list[Point]:
    return [corner, complex(opposite.real, corner.imag), opposite, complex(corner.real, opposite.imag)]


def closed(points: Sequence[Point]) -> list[Point]:
    """A line all the way round, with no notch where it ends."""
    return [*points, *points[:2]]


class Png:
    def __init__(self, width: int, height: int, background: str) -> None:
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (width * _FINENESS, height * _FINENESS), background)
        self._draw = ImageDraw.Draw(self._image)
        self._words: list[tuple[Point, str, Pen]] = []

    def shape(self, points: Sequence[Point], fill: str) -> None:
        self._draw.polygon(_enlarged(points), fill)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        thickness = max(1, round(width * _FINENESS))
        self._draw.line(_enlarged(points), colour, thickness, joint="curve" if width > 3 else None)

    def write(self, at: Point, words: str, pen: Pen) -> None:
        self._words.append((at, words, pen))

    def image(self, at: Point, side: float, kept: bytes) -> None:
        from PIL import Image, ImageOps

        if emblem := images.opened(kept):
            emblem = ImageOps.pad(emblem, (round(side * _FINENESS),) * 2, Image.Resampling.LANCZOS)
            corner = (at - side * (0.5 + 0.5j)) * _FINENESS
            self._image.paste(emblem, (round(corner.real), round(corner.imag)), emblem)

    def part(self) -> AbstractContextManager[None]:
        return nullcontext()

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        draw()

    def finish(self) -> bytes:
        from PIL import ImageDraw

        image = self._image.reduce(_FINENESS)
        draw = ImageDraw.Draw(image)
        for at, words, pen in self._words:
            face, anchor = font(pen.size, bold=pen.bold), {"start": "lm", "middle": "mm", "end": "rm"}[pen.align]
            draw.text(
                (at.real, at.imag), words, pen.colour, face, anchor, stroke_width=pen.halo_width, stroke_fill=pen.halo
            )
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()


def _enlarged(points: Sequence[Point]) -> list[tuple[float, float]]:
    return [(point.real * _FINENESS, point.imag * _FINENESS) for point in points]


class Svg:
    """Draws any number of pictures for one page. A part is written out once, however many of them hold it."""

    def __init__(self) -> None:
        self._parts: dict[str, int] = {}
        self._recalled: dict[Hashable, str] = {}
        self._shapes: list[str] = []
        self._words: list[str] = []

    def shape(self, points: Sequence[Point], fill: str) -> None:
        self._shapes.append(f'<path d="{_path(points)}" fill="{fill}"/>')

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._shapes.append(f'<path d="{_path(points)}" stroke="{colour}" stroke-width="{width:.1f}"/>')

    def write(self, at: Point, words: str, pen: Pen) -> None:
        style = f'font-size="{pen.size}" fill="{pen.colour}" text-anchor="{pen.align}"'
        style += ' font-weight="bold"' if pen.bold else ""
        style += f' stroke="{pen.halo}" stroke-width="{2 * pen.halo_width}"' if pen.halo else ""
        text = f'<text x="{at.real:.0f}" y="{at.imag + pen.size * 0.35:.0f}" {style}>{escape(words)}</text>'
        self._words.append(self._shared(text))

    def image(self, at: Point, side: float, kept: bytes) -> None:
        emblem = self._shared(f'<image x="-.5" y="-.5" width="1" height="1" href="{images.inline(kept, _EMBLEM)}"/>')
        self._shapes.append(f'<g transform="translate({at.real:.0f} {at.imag:.0f}) scale({side:.0f})">{emblem}</g>')

    @contextmanager
    def part(self) -> Iterator[None]:
        outer, self._shapes = self._shapes, []
        yield
        if self._shapes:
            outer.append(self._shared("".join(self._shapes)))
        self._shapes = outer

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        if key in self._recalled:
            self._shapes.append(self._recalled[key])
        else:
            with self.part():
                draw()
            self._recalled[key] = self._shapes[-1]

    def lift(self) -> str:
        """Take off all that has been drawn, to lay `beneath` any number of pictures."""
        drawn, self._shapes, self._words = "".join(self._shapes + self._words), [], []
        return drawn

    def finish(self, width: int, height: int, description: str, beneath: str = "") -> Markup:
        body = beneath + self._shared(self.lift())
        return Markup(
            '<svg viewBox="0 0 {} {}" role="img" aria-label="{}" fill="none" stroke-linejoin="round" '
            'paint-order="stroke" font-family="DejaVu Sans,Verdana,sans-serif">{}</svg>'
        ).format(width, height, description, Markup(body))

    def parts(self) -> Markup:
        """What the page must hold besides its pictures."""
        groups = "".join(f'<g id="s{number}">{part}</g>' for part, number in self._parts.items())
        return Markup(f'<svg width="0" height="0" aria-hidden="true"><defs>{groups}</defs></svg>')

    def _shared(self, markup: str) -> str:
        return f'<use href="#s{self._parts.setdefault(markup, len(self._parts))}"/>'


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
