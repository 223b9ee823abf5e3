"""The map of an estate: its squares, their upgrades, the road, the hills and the Infested squares."""

from collections import Counter

from bot.pictures.canvas import INK, PAPER, Canvas, Pen, Png, Point, rectangle
from bot.pictures.lettering import cut, shrunk
from bot.pictures.symbols import outlined
from engine.estate import grid
from engine.estate.survey import EstateSurvey
from engine.rules.estate import FREE, RUINED, SquareKind
from engine.rules.row import Row

_CELL, _MARGIN, _FOOT = 120, 44, 56
_SIDE = _CELL * grid.SIDE
_TO_CORNER = (1 + 1j) * _CELL / 2
_FAINT, _WILD, _FOR_SALE = "#7d7a5e", "#c5cba4", "#dfe5bd"
_ROAD, _HILL, _CAMP, _WALL = "#b39a6b", "#99a078", "#5c1a22", "#7a4a1d"
_SMALLEST = 12


def draw(survey: EstateSurvey) -> bytes:
    canvas, estate = Png(_SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _FOOT, PAPER), survey.estate
    fills = dict.fromkeys(grid.PLACES, _WILD) | dict.fromkeys(survey.for_sale(), _FOR_SALE)
    fills |= {place: _colour(estate.squares[place].kind, kind) for place, kind in survey.kinds()}
    fills |= dict.fromkeys(estate.infested, _CAMP)
    for place, fill in fills.items():
        outlined(canvas, rectangle(_middle(place) - _TO_CORNER, _middle(place) + _TO_CORNER), fill, 2, PAPER)
    if len(estate.road) > 1:
        canvas.line(_course(estate.road), _ROAD, 12)
    for place in estate.hills:
        _hills(canvas, _middle(place))
    for place in grid.PLACES:
        _label(canvas, survey, place)
    _border(canvas, survey)
    _edges(canvas)
    _key(canvas, survey)
    return canvas.finish()


def _middle(place: str) -> Point:
    return complex(*grid.position(place)) * _CELL + complex(_MARGIN, _MARGIN) + _TO_CORNER


def _course(road: list[str]) -> list[Point]:
    """Through the middle of each of its squares, and on to the far side of the two at its ends."""
    points = [_middle(place) for place in road]
    return [(3 * points[0] - points[1]) / 2, *points, (3 * points[-1] - points[-2]) / 2]


def _colour(key: str, kind: SquareKind) -> str:
    """By what a square does, so that a GM's own kinds have a colour too."""
    uses = (
        (key == RUINED, "#9d9690"),
        (key == FREE, "#a5d68a"),
        (kind.shelters, "#f0b98d"),
        (kind.harvest, "#f5dc72"),
        (kind.market, "#a9c9ee"),
        (kind.mine, "#c5b5dc"),
    )
    return next((colour for fits, colour in uses if fits), "#d9c08a")


def _hills(canvas: Canvas, middle: Point) -> None:
    for foot, height in ((middle + 16 - 33j, 20j), (middle + 36 - 33j, 15j)):
        outlined(canvas, [foot - 16, foot - height, foot + 16], _HILL, 1, _FAINT)


def _label(canvas: Canvas, survey: EstateSurvey, place: str) -> None:
    estate, middle = survey.estate, _middle(place)
    owned, infested = place in estate.squares, place in estate.infested
    colour = PAPER if infested else INK if owned else _FAINT
    canvas.write(middle - _TO_CORNER + 8 + 17j, place, Pen(18, colour, bold=owned, align="start"))
    if infested:
        canvas.write(middle - 4j, "⚔", Pen(46, PAPER))
        canvas.write(middle + 36j, "Infested", Pen(21, PAPER, bold=True))
        return
    if owned:
        _contents(canvas, survey, place)
    if place == grid.CENTRE:
        canvas.write(middle + 52 - 42j, _seat(survey)[0], Pen(30, align="end"))


def _contents(canvas: Canvas, survey: EstateSurvey, place: str) -> None:
    """The kind of square in bold, and its upgrades below."""
    counted = Counter(map(_shortest_name, survey.upgrades(place)))
    rows = [
        *((word, True) for word in _shortest_name(survey.kind(place)).split(maxsplit=1)),
        *((name if number == 1 else f"{name} ×{number}", False) for name, number in counted.items()),
    ]
    height, room = min(24, (_CELL - 32) // len(rows)), _CELL - 12
    for number, (words, bold) in enumerate(rows):
        pen = shrunk(Pen(max(8, height - 3), bold=bold), words, room, _SMALLEST)
        canvas.write(_middle(place) + 10j + 1j * height * (number - (len(rows) - 1) / 2), cut(words, pen, room), pen)


def _shortest_name(row: Row) -> str:
    return min((row.name, *row.aliases), key=len)


def _seat(survey: EstateSurvey) -> tuple[str, str]:
    """Its sign and its name."""
    return ("♜", "Keep") if survey.estate.keep else ("⌂", "Chateau")


def _border(canvas: Canvas, survey: EstateSurvey) -> None:
    """A line round the lord's land, which a wall makes thick."""
    owned = [_middle(place) for place in survey.estate.squares]
    colour, half = (_WALL, 5) if survey.estate.around else (INK, 2)
    for middle in owned:
        for outward in (1, 1j, -1, -1j):
            if middle + outward * _CELL not in owned:
                edge, reach = middle + outward * _CELL / 2, outward * complex(half, _CELL / 2 + half)
                canvas.shape(rectangle(edge - reach, edge + reach), colour)


def _edges(canvas: Canvas) -> None:
    """The letters of the columns and the numbers of the rows."""
    for number, letter in enumerate(grid.COLUMNS):
        along = _MARGIN + _CELL * (number + 0.5)
        canvas.write(complex(along, _MARGIN / 2), letter, Pen(26, bold=True))
        canvas.write(complex(_MARGIN / 2, along), str(number + 1), Pen(26, bold=True))


def _key(canvas: Canvas, survey: EstateSurvey) -> None:
    key = [(_FOR_SALE, "■", "For sale"), (_HILL, "▲", "Hills"), (_ROAD, "▬", "Road"), (INK, *_seat(survey))]
    key += [(_WALL, "▬", survey.rules.estate_upgrades[wall].name[:24]) for wall in survey.estate.around[:1]]
    at, pen = complex(_MARGIN, _MARGIN + _SIDE + (_MARGIN + _FOOT) / 2), Pen(26, align="start")
    for colour, sign, meaning in key:
        canvas.write(at, sign, Pen(34, colour, halo=_FAINT if colour == _FOR_SALE else None, align="start"))
        canvas.write(at + 42, meaning, pen)
        at += 80 + pen.width(meaning)
