"""The title above a map and the key below it, which lists only what this map shows."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.pictures import symbols
from bot.pictures.backdrop import SEA, UNCHARTED, UNCLAIMED
from bot.pictures.canvas import FAINT_INK, INK, PAPER, Canvas, Pen, Point, rectangle
from bot.pictures.frame import TITLE, WIDTH
from bot.pictures.layout import MapLayout
from bot.pictures.lettering import cut, legible

Sign = Callable[[Canvas, Point, float], None]

_SOMEONE = "#b9b2a4"
_TERRAINS = ("plains", "woods", "hills", "mountains", "wetlands")


class Legend:
    def __init__(self, world: MapLayout, say: Callable[[str], str] = str) -> None:
        self._say = say
        self._frame = frame = world.frame
        self._scale = scale = (frame.width / WIDTH) ** 0.6
        self._pen = Pen(round(23 * scale), align="start")
        self._entries: list[tuple[Point, str, Sign]] = []
        margin, row = 24 * scale, 42 * scale
        at = complex(margin, TITLE + frame.height + row * 0.85)
        for usual, sign in _signs(world):
            words = legible(say(usual), usual)
            width = 40 * scale + self._pen.width(words)
            if at.real + width > frame.width - margin:
                at = complex(margin, at.imag + row)
            self._entries.append((at, words, sign))
            at += width + 24 * scale
        self.bottom = round(at.imag + row * 0.8)

    def draw(self, canvas: Canvas, title: str, date: str) -> None:
        width, foot, scale = self._frame.width, TITLE + self._frame.height, self._scale
        with canvas.part():
            canvas.shape(rectangle(0, complex(width, TITLE)), PAPER)
            canvas.shape(rectangle(foot * 1j, complex(width, self.bottom + 2)), PAPER)
            for y in (TITLE, foot):
                canvas.line([y * 1j, complex(width, y)], INK, 3)
            for at, words, sign in self._entries:
                sign(canvas, at + 16 * scale, 15 * scale)
                canvas.write(at + 40 * scale, words, self._pen)
        date = legible(self._say(date), date)
        small = self._pen._replace(colour=FAINT_INK, align="end")
        large = Pen(round(34 * scale**0.5), bold=True, align="start")
        canvas.write(complex(width - 24 * scale, TITLE / 2), date, small)
        canvas.write(complex(24 * scale, TITLE / 2), cut(title, large, width - small.width(date) - 72 * scale), large)


def _signs(world: MapLayout) -> Iterator[tuple[str, Sign]]:
    survey, lands, rivalry = world.survey, world.lands, {power.is_rival for power in world.powers}
    signs: list[tuple[object, str, Sign]] = [
        (False in rivalry, "Player’s capital", partial(symbols.capital, is_rival=False)),
        (True in rivalry, "Rival’s capital", partial(symbols.capital, is_rival=True)),
        (lands.keys() & survey.fortresses, "Fortress", symbols.fortress),
        (lands.keys() & survey.towns, "Town", symbols.town),
        (world.here(survey.armies), "Army", partial(symbols.army, colour=_SOMEONE)),
        (world.fronts, "At war", lambda canvas, at, size: symbols.front(canvas, [at - size, at + size], size)),
        (world.here(survey.attacks), "Attack coming", partial(symbols.attack, colour=_SOMEONE)),
        (world.here(survey.sieges), "Siege", partial(symbols.siege, colour=_SOMEONE)),
        (world.here(survey.occupations), "Occupied", partial(symbols.occupation, colour=_SOMEONE)),
        (world.routes, "Route", lambda canvas, at, size: symbols.route(canvas, at - size, at + size, size)),
        (world.crossings, "Sea crossing", _crossing),
        (lands.keys() - world.owners.keys(), "Unclaimed", partial(_land, colour=UNCLAIMED)),
        (world.shows_uncharted, "Uncharted", partial(_land, colour=UNCHARTED)),
    ]
    yield from ((words, sign) for shown, words, sign in signs if shown)
    terrains = {land.terrain for land in lands.values()}
    yield from (
        (kind.title(), partial(symbols.terrain, kind=kind, ground="#b0a48a")) for kind in _TERRAINS if kind in terrains
    )


def _land(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    symbols.outlined(canvas, symbols.disc(at, size), colour, size / 10, FAINT_INK)


def _crossing(canvas: Canvas, at: Point, size: float) -> None:
    canvas.shape(rectangle(at - size * (1 + 0.7j), at + size * (1 + 0.7j)), SEA)
    symbols.crossing(canvas, at - size, at + size, size)
