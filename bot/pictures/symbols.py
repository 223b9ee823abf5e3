"""The small drawings on a map. Each fits in a circle of radius `size` about `at`."""

import cmath
import math
from collections.abc import Sequence

from bot.pictures.canvas import INK, PAPER, WHITE, Canvas, Point, closed
from engine.base.colours import blend

GOLD, WAR, _BRASS = "#ffd84a", "#a3120f", "#9a8254"


def _points(text: str) -> list[Point]:
    """Pairs of tenths, as in an SVG polygon."""
    return [complex(*map(float, pair.split(","))) / 10 for pair in text.split()]


_STAR = [cmath.rect(0.48 if step % 2 else 1.05, math.tau * (step / 10 - 0.25)) for step in range(10)]
_CROWN = _points("-8,6 -10,-5 -4.5,0 0,-8 4.5,0 10,-5 8,6")
_CASTLE = _points("-9,8 -9,-7 -5,-7 -5,-3.5 -2,-3.5 -2,-7 2,-7 2,-3.5 5,-3.5 5,-7 9,-7 9,8")
_GATE = _points("-2.6,8 -2.6,3 0,0.8 2.6,3 2.6,8")
_TOWN = _points("-9,8 -9,1 -6,-2.5 -3,1 -3,-3 0,-10 3,-3 3,2 6,-1 9,2 9,8")
_SHIELD = _points("-8,-8 0,-10 8,-8 8,1 5,6.5 0,10 -5,6.5 -8,1")
_BLADE = _points("-1.5,5 -1.5,-9 0,-12.5 1.5,-9 1.5,5")
_HILT = _points("-4.5,4.5 4.5,4.5 4.5,6.8 1.2,6.8 1.2,11.5 -1.2,11.5 -1.2,6.8 -4.5,6.8")
_PEAK, _PEAK_SHADE = _points("-11,7 -1,-10 11,7"), _points("-1,-10 11,7 2,7 -1.5,0 0.5,-3")
_TREE = _points("-6.5,5 -2.8,-1 -4.5,-1 0,-9 4.5,-1 2.8,-1 6.5,5 1,5 1,8.5 -1,8.5 -1,5")
_STROKES = {
    "hills": ["-11,5 -8,0 -5,-3 -2,-4 1,-3 4,1 6,5", "3,-1 6,-2 9,0 12,5"],
    "wetlands": ["-9,4 9,4", "-5,8 5,8", "0,4 0,-6", "-3,4 -6,-3", "3,4 6,-3"],
    "plains": ["-4,4 -6,0", "0,4 0,-2", "4,4 6,0"],
    "sea": ["-15,1 -11,2 -7.5,-1 -4,2 0,2.4 4,2 7.5,-1 11,2 15,1"],
}


def _at(points: Sequence[Point], at: Point, size: complex) -> list[Point]:
    return [at + point * size for point in points]


def outlined(canvas: Canvas, points: Sequence[Point], fill: str, width: float, ink: str = INK) -> None:
    canvas.shape(points, fill)
    canvas.line(closed(points), ink, width)


def _badge(canvas: Canvas, points: Sequence[Point], at: Point, size: complex, fill: str) -> None:
    outlined(canvas, _at(points, at, size), fill, max(1, abs(size) / 8))


def disc(at: Point, size: float, sides: int = 20) -> list[Point]:
    return [at + cmath.rect(size, math.tau * step / sides) for step in range(sides)]


def capital(canvas: Canvas, at: Point, size: float, *, is_rival: bool) -> None:
    _badge(canvas, _STAR if is_rival else _CROWN, at, size, WHITE if is_rival else GOLD)


def fortress(canvas: Canvas, at: Point, size: float) -> None:
    _badge(canvas, _CASTLE, at, size, PAPER)
    canvas.shape(_at(_GATE, at, size), INK)


def town(canvas: Canvas, at: Point, size: float) -> None:
    _badge(canvas, _TOWN, at, size, PAPER)


def army(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    outlined(canvas, _at(_SHIELD, at, size * 1.22), WHITE, max(1, size / 9))
    canvas.shape(_at(_SHIELD, at, size * 0.92), colour)


def attack(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    outlined(canvas, disc(at, size * 1.1), WHITE, max(1, size / 10))
    canvas.shape(disc(at, size * 0.92), colour)
    for turn in (math.tau / 8, -math.tau / 8):
        for piece in (_BLADE, _HILT):
            canvas.shape(_at(piece, at, cmath.rect(size * 0.68, turn)), INK)


def siege(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    """A ring of stakes, in the besieger's colour."""
    ring = [at + cmath.rect(size * (0.8 if step % 2 else 1.08), math.tau * step / 24) for step in range(24)]
    outlined(canvas, ring, colour, max(1, size / 12))


def stripe(canvas: Canvas, points: Sequence[Point], size: float, colour: str) -> None:
    canvas.line(points, blend(colour, INK, 0.45), size * 0.17)
    canvas.line(points, colour, size * 0.13)


def occupation(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    turn = cmath.rect(size, math.tau / 6)
    for across in (-0.66, -0.33, 0, 0.33, 0.66):
        reach = 0.9 - abs(across) * 0.58
        stripe(canvas, _at([complex(across, -reach), complex(across, reach)], at, turn), size, colour)


def front(canvas: Canvas, points: Sequence[Point], size: float) -> None:
    canvas.line(points, WHITE, size * 0.8)
    canvas.line(points, WAR, size * 0.5)


def route(canvas: Canvas, start: Point, end: Point, size: float) -> None:
    """A dotted curve."""
    dots = min(60, max(3, round(abs(end - start) / size / 0.75)))
    for share in (step / dots for step in range(dots + 1)):
        at = start + (end - start) * complex(share, 0.5 * share * (share - 1))
        canvas.shape(disc(at, size * 0.17, 8), INK)


def crossing(canvas: Canvas, start: Point, end: Point, size: float) -> None:
    """A dashed line with a harbour at each end."""
    dashes = min(40, max(1, round(abs(end - start) / size / 1.3)))
    for dash in range(dashes):
        points = [start + (end - start) * (dash + share) / dashes for share in (0.22, 0.78)]
        canvas.line(points, PAPER, size * 0.22)
    for harbour in (start, end):
        outlined(canvas, disc(harbour, size * 0.3, 10), PAPER, max(1, size / 10))


def compass(canvas: Canvas, at: Point, size: float) -> None:
    canvas.line(closed(disc(at, size * 0.62, 32)), _BRASS, size / 22)
    for step in (1, 3, 5, 7, 0, 2, 4, 6):
        arm = cmath.rect(size * (0.58 if step % 2 else 1), math.tau * step / 8)
        outlined(canvas, _at([0, 0.17 - 0.17j, 1, 0.17 + 0.17j], at, arm), PAPER, 1, _BRASS)
        canvas.shape(_at([0, 1, 0.17 + 0.17j], at, arm), _BRASS)


def terrain(canvas: Canvas, at: Point, size: float, kind: str, ground: str, depth: float = 0.38) -> None:
    """In a darker shade of the ground that it stands on. A terrain from a GM's own rules is left bare."""
    shade = blend(ground, INK, depth)
    if kind == "mountains":
        outlined(canvas, _at(_PEAK, at, size), blend(ground, WHITE, depth), size / 9, shade)
        canvas.shape(_at(_PEAK_SHADE, at, size), shade)
    elif kind == "woods":
        canvas.shape(_at(_TREE, at - size * 0.42, size * 0.9), shade)
        canvas.shape(_at(_TREE, at + size * (0.55 + 0.2j), size * 0.72), shade)
    for stroke in _STROKES.get(kind, ()):
        canvas.line(_at(_points(stroke), at, size), blend(ground, WHITE, 0.25) if kind == "sea" else shade, size / 7)
