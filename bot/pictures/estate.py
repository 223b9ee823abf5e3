"""The map of an estate: its squares, their upgrades, the road, the hills and the Infested squares."""

from collections import Counter
from io import BytesIO

from PIL import Image, ImageDraw

from bot.pictures.fonts import font
from engine.estate import grid
from engine.estate.survey import Survey
from engine.rules.estate import FREE, RUINED, SquareKind

Box = tuple[int, int, int, int]

_CELL, _MARGIN, _FOOT = 120, 44, 56
_SIDE = _CELL * grid.SIDE
_PAPER, _INK, _FAINT, _WILD, _FOR_SALE = "#f3ecd9", "#2b2118", "#7d7a5e", "#c5cba4", "#dfe5bd"
_ROAD, _HILL, _CAMP, _WALL = "#b39a6b", "#99a078", "#5c1a22", "#7a4a1d"


def draw(survey: Survey) -> bytes:
    image = Image.new("RGB", (_SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _FOOT), _PAPER)
    pen, estate, offered = ImageDraw.Draw(image), survey.estate, survey.for_sale()
    for place in grid.PLACES:
        pen.rectangle(_box(place), _FOR_SALE if place in offered else _WILD, _PAPER, 1)
    for place, kind in survey.kinds():
        pen.rectangle(_box(place), _colour(estate.squares[place].kind, kind), _PAPER, 1)
    for place in estate.infested:
        pen.rectangle(_box(place), _CAMP, _PAPER, 1)
    pen.line(_course(estate.road), _ROAD, 12, "curve")
    for place in estate.hills:
        _hills(pen, _box(place))
    for place in grid.PLACES:
        _label(pen, survey, place)
    _border(pen, survey)
    _frame(pen, survey)
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _box(place: str) -> Box:
    left, top = (_MARGIN + _CELL * along for along in grid.position(place))
    return left, top, left + _CELL, top + _CELL


def _middle(place: str) -> tuple[int, int]:
    left, top, _, _ = _box(place)
    return left + _CELL // 2, top + _CELL // 2


def _course(road: list[str]) -> list[tuple[int, int]]:
    """Through the middle of each of its squares, and on to the far side of the two at its ends."""
    points = [_middle(place) for place in road]
    if len(points) < 2:
        return points
    start, end = (((3 * x - x2) // 2, (3 * y - y2) // 2) for (x, y), (x2, y2) in (points[:2], points[:-3:-1]))
    return [start, *points, end]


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


def _hills(pen: ImageDraw.ImageDraw, box: Box) -> None:
    _, top, right, _ = box
    for x, height in ((right - 44, 20), (right - 24, 15)):
        pen.polygon([(x - 16, top + 27), (x, top + 27 - height), (x + 16, top + 27)], _HILL, _FAINT)


def _label(pen: ImageDraw.ImageDraw, survey: Survey, place: str) -> None:
    estate, (left, top, _, _), (x, y) = survey.estate, _box(place), _middle(place)
    owned, infested = place in estate.squares, place in estate.infested
    pen.text((left + 8, top + 6), place, _PAPER if infested else _INK if owned else _FAINT, font(18, bold=owned))
    if infested:
        _write(pen, (x, y - 4), "⚔", 46, _PAPER)
        _write(pen, (x, y + 36), "Infested", 21, _PAPER, bold=True)
    elif owned:
        counted = Counter(min((row.name, *row.aliases), key=len) for row in survey.upgrades(place))
        upgrades = [name if number == 1 else f"{name} ×{number}" for name, number in counted.items()]
        kind = survey.kind(place)
        words = min((kind.name, *kind.aliases), key=len).split(maxsplit=1)
        rows = [*((word, True) for word in words), *((name, False) for name in upgrades)]
        height = min(24, (_CELL - 32) // len(rows))
        for number, (text, bold) in enumerate(rows):
            _write(pen, (x, y + 10 + height * (2 * number + 1 - len(rows)) // 2), text, height - 3, _INK, bold=bold)
    if place == grid.CENTRE and not infested:
        pen.text((left + _CELL - 8, top), "♜" if estate.keep else "⌂", _INK, font(30), "ra")


def _write(
    pen: ImageDraw.ImageDraw, at: tuple[int, int], text: str, size: int, colour: str, *, bold: bool = False
) -> None:
    """Centred, and made smaller or at last cut short to fit a square."""
    room, size = _CELL - 12, max(size, 8)
    while size > 12 and pen.textlength(text, font(size, bold=bold)) > room:
        size -= 1
    while pen.textlength(text, font(size, bold=bold)) > room:
        text = f"{text[:-2]}…"
    pen.text(at, text, colour, font(size, bold=bold), "mm")


def _border(pen: ImageDraw.ImageDraw, survey: Survey) -> None:
    """A line round the lord's land, which a wall makes thick."""
    owned, walled = {grid.position(place) for place in survey.estate.squares}, bool(survey.estate.around)
    for column, row in owned:
        left, top, right, bottom = _box(grid.at(column, row))
        sides = {
            (column - 1, row): (left, top, left, bottom),
            (column + 1, row): (right, top, right, bottom),
            (column, row - 1): (left, top, right, top),
            (column, row + 1): (left, bottom, right, bottom),
        }
        for beyond, (x1, y1, x2, y2) in sides.items():
            if beyond not in owned:
                half = 5 if walled else 2
                pen.rectangle((x1 - half, y1 - half, x2 + half, y2 + half), _WALL if walled else _INK)


def _frame(pen: ImageDraw.ImageDraw, survey: Survey) -> None:
    for number, letter in enumerate(grid.COLUMNS):
        along = _MARGIN + _CELL * number + _CELL // 2
        pen.text((along, _MARGIN // 2), letter, _INK, font(26, bold=True), "mm")
        pen.text((_MARGIN // 2, along), str(number + 1), _INK, font(26, bold=True), "mm")
    seat = "♜ Keep" if survey.estate.keep else "⌂ Chateau"
    key = [("■", _FOR_SALE, "For sale"), ("▲", _HILL, "Hills"), ("▬", _ROAD, "Road"), (seat[0], _INK, seat[2:])]
    key += [("▬", _WALL, survey.rules.estate_upgrades[wall].name[:24]) for wall in survey.estate.around[:1]]
    x, y = float(_MARGIN), _MARGIN + _SIDE + (_MARGIN + _FOOT) // 2
    for sign, colour, meaning in key:
        pen.text((x, y), sign, colour, font(34), "lm", stroke_width=int(colour != _INK), stroke_fill=_FAINT)
        pen.text((x + 42, y), meaning, _INK, font(26), "lm")
        x += 80 + pen.textlength(meaning, font(26))
