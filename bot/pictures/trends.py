"""A realm's figures over the years: one small chart for each, since no two share a scale."""

import math
from collections.abc import Callable, Mapping, Sequence

from bot.pictures.canvas import FAINT_INK, INK, PAPER, Canvas, Pen, Png, Point, rectangle
from bot.pictures.frame import TITLE, WIDTH
from bot.pictures.lettering import cut, legible
from bot.pictures.symbols import disc
from engine.base.calendar import Date, Season
from engine.base.colours import blend

_PANEL = complex(WIDTH / 2, 262)
_LINE, _GRID = "#27607d", "#ddd2b6"
_SCALE = Pen(22, FAINT_INK)


def chart(realm: str, series: Mapping[str, Mapping[Date, int]], period: str, say: Callable[[str], str] = str) -> bytes:
    period, seasons = legible(say(period), period), [legible(say(one.title()), one.title()) for one in Season]
    canvas = Png(WIDTH, round(TITLE + 16 + math.ceil(len(series) / 2) * _PANEL.imag), PAPER)
    large, small = Pen(34, bold=True, align="start"), Pen(23, FAINT_INK, align="end")
    canvas.write(complex(24, TITLE / 2), cut(legible(realm, "Trends"), large, WIDTH - small.width(period) - 72), large)
    canvas.write(complex(WIDTH - 24, TITLE / 2), period, small)
    canvas.line([TITLE * 1j, complex(WIDTH, TITLE)], INK, 3)
    for number, (label, values) in enumerate(series.items()):
        row, column = divmod(number, 2)
        _panel(
            canvas,
            complex(column * _PANEL.real, TITLE + 8 + row * _PANEL.imag),
            legible(say(label), label),
            values,
            seasons,
        )
    return canvas.finish()


def scale(values: Sequence[int]) -> tuple[int, int]:
    """Round numbers that take in these values and nought."""
    return -_round_up(-min(values)), _round_up(max(*values, 10))


def _round_up(number: int) -> int:
    if number <= 0:
        return 0
    tenth: int = 10 ** max(0, len(str(number)) - 2)
    return next(step * tenth for step in (10, 12, 16, 20, 30, 40, 50, 60, 80, 100) if step * tenth >= number)


def _short(number: int) -> str:
    size, unit = next((each for each in ((10**9, "bn"), (10**6, "m"), (1000, "k")) if abs(number) >= each[0]), (1, ""))
    return f"{number / size:g}{unit}".replace("-", "−")


def _panel(canvas: Canvas, corner: Point, label: str, values: Mapping[Date, int], seasons: list[str]) -> None:
    dates, figures = list(values), list(values.values())
    left, right, top, bottom = 78, _PANEL.real - 30, 72, _PANEL.imag - 46
    (low, high), first, last = scale(figures), dates[0].seasons, dates[-1].seasons

    def at(season: int, value: float) -> Point:
        along = (season - first) / (last - first) if last > first else 0.5
        return corner + complex(left + (right - left) * along, bottom + (top - bottom) * (value - low) / (high - low))

    canvas.write(corner + 24 + 32j, label, Pen(29, bold=True, align="start"))
    canvas.write(corner + right + 6 + 32j, f"{figures[-1]:,}".replace("-", "−"), Pen(32, _LINE, bold=True, align="end"))
    points = [at(date.seasons, value) for date, value in values.items()]
    canvas.shape([at(first, 0), *points, at(last, 0)], blend(PAPER, _LINE, 0.16))
    for value in (low, high, 0 if low else high // 2):
        y = at(first, value).imag
        canvas.shape(
            rectangle(complex(corner.real + left, y), complex(corner.real + right, y + 1)),
            _GRID if value else FAINT_INK,
        )
        if value in (low, high) or min(value - low, high - value) > (high - low) / 6:
            canvas.write(complex(corner.real + left - 12, y), _short(value), _SCALE._replace(align="end"))
    for season, words in _marks(first, last, seasons).items():
        foot = at(season, low)
        canvas.line([foot, foot + 7j], FAINT_INK, 1.5)
        canvas.write(foot + 22j, words, _SCALE)
    if len(points) > 1:
        canvas.line(points, _LINE, 4.5)
    for point in points if len(points) <= 12 else points[-1:]:
        canvas.shape(disc(point, 6.5), _LINE)


def _marks(first: int, last: int, seasons: list[str]) -> dict[int, str]:
    """Under a short run of seasons their names, and under a long one a few of its years."""
    if last - first < 5:
        return {season: seasons[season % 4].removeprefix("The ")[:3] for season in range(first, last + 1)}
    springs = range(first + -first % 4, last + 1, 4)
    return {season: str(season // 4) for season in springs[:: math.ceil(len(springs) / 4)]}
