"""The names on a map, each put where it hides least."""

from bot.pictures import symbols
from bot.pictures.canvas import FAINT_INK, INK, PAPER, WHITE, Canvas, Pen, Point, blend
from bot.pictures.layout import MapLayout
from bot.pictures.lettering import Box, cut, legible, shrunk, wrapped
from bot.pictures.map_state import Power
from bot.pictures.outlines import centre

_PROVINCE_NAME = 0.3j
_SHIFTS = (0, -0.1j, 0.1j, 0.2j, 0.3j, 0.4j, 0.47j, -0.25j, -0.45j, -0.65j)  # tried in turn when that place is taken
_SMALLEST = 14
_LEADING = 1.15
# Where in one of its hexes a realm's name may stand.
_SPOTS = [complex(x, y) for y in (0.8, -0.8, -0.5, 0.25, -0.1) for x in (0, 0.43, -0.43, 0.87, -0.87)]


def write(canvas: Canvas, world: MapLayout) -> None:
    """Realms first, then rivals, then whichever provinces still have room."""
    provinces, radius = _provinces(world), world.frame.radius
    taken: list[Box] = []
    held = [
        (Box(world.at(key), radius * (0.866 + 0.75j)), world.owners[key]) for key in world.lands if key in world.owners
    ]
    costs = [(box, 6.0) for box in world.obstacles] + [(box, 1.2) for box, _, _ in provinces]
    costs += [
        (Box(world.at(each.province, -0.2j), radius * (0.6 + 0.4j)), 2.5)
        for each in world.here(world.survey.occupations)
    ]
    for power in sorted(world.powers, key=lambda power: power.is_rival):
        lands = [(box, -1.0 if owner == power.id else 2.0) for box, owner in held]
        taken.append(_write_power(canvas, world, power, costs + lands))
        costs.append((Box(taken[-1].centre, taken[-1].half + radius * 0.2), 20))
    for box, name, pen in provinces:
        near = [other for other in (*taken, *world.obstacles) if abs(other.centre - box.centre) < 4 * radius]
        places = (Box(box.centre + shift * radius, box.half) for shift in _SHIFTS)
        if clear := next((place for place in places if all(place.overlap(other) < pen.size for other in near)), None):
            canvas.write(clear.centre, name, pen)


def _plate(canvas: Canvas, box: Box, colour: str) -> None:
    """The dark ribbon behind the name of a players' realm."""
    x, y = box.half.real, box.half.imag
    notch = min(y * 0.45, 10)
    corners = [-x, complex(notch - x, -y), complex(x - notch, -y), x, complex(x - notch, y), complex(notch - x, y)]
    symbols.outlined(canvas, [box.centre + corner for corner in corners], blend(colour, "#120c06", 0.66), 2, PAPER)


def _provinces(world: MapLayout) -> list[tuple[Box, str, Pen]]:
    frame, named = world.frame, []
    largest, room = min(26, round(frame.radius * 0.3)), frame.radius * 1.62
    for land in world.lands.values() if largest >= _SMALLEST else ():
        name, held = legible(land.name), land.id in world.owners
        pen = Pen(largest, INK if held else FAINT_INK, halo=blend(world.fill(land), WHITE, 0.3 if held else 0))
        pen = shrunk(pen, name, room, max(_SMALLEST, round(largest * 0.8)))
        name = cut(name, pen, room * 1.06)
        box = Box(world.at(land.id, _PROVINCE_NAME), complex(pen.width(name), pen.size * 0.85) / 2)
        if name and frame.box.holds(box):
            named.append((box, name, pen))
    return named


def _write_power(canvas: Canvas, world: MapLayout, power: Power, costs: list[tuple[Box, float]]) -> Box:
    frame, name = world.frame, world.name(power)
    size = round(min(32, 11 + frame.radius * 0.25))
    halo = blend(world.colours[power.id], WHITE, 0.7)
    pen = Pen(size, INK, bold=True, halo=halo) if power.is_rival else Pen(size, WHITE, bold=True)
    room = frame.radius * 3.4
    snug = frame.radius * (1.55 if len(power.provinces) == 1 else 2.4)
    pen = shrunk(pen, name, snug, round(size * 0.78))
    lines = wrapped(name, pen, room)
    padding = pen.size * (0.1 if power.is_rival else 0.9 + 0.25j)
    half = (complex(max(map(pen.width, lines)), pen.size * _LEADING * len(lines)) + padding) / 2
    box = _best_place(world, power, half, costs)
    if not power.is_rival:
        with canvas.part():
            _plate(canvas, box, world.colours[power.id])
    for number, line in enumerate(lines):
        canvas.write(box.centre + 1j * pen.size * _LEADING * (number - (len(lines) - 1) / 2), line, pen)
    return box


def _best_place(world: MapLayout, power: Power, half: Point, costs: list[tuple[Box, float]]) -> Box:
    """`costs` is what each hidden pixel of a box costs."""
    frame = world.frame
    own = [frame.at(centre(place)) for place in world.places(power) if frame.shows(place)]
    middle = sum(own) / len(own)
    choices = []
    for at in sorted(own, key=lambda at: abs(at - middle))[:7]:
        reach = Box(at, half + frame.radius * (1 + 1j))
        near = [(box, cost) for box, cost in costs if abs(box.centre - at) < 5 * frame.radius and box.overlap(reach)]
        for spot in _SPOTS:
            box = Box(_within(frame.box, at + spot * frame.radius, half + 6 + 6j), half)
            astray = abs(box.centre - middle) * half.imag * 0.25
            choices.append((astray + sum(cost * box.overlap(other) for other, cost in near), box))
    return min(choices, key=lambda choice: choice[0])[1]


def _within(frame: Box, at: Point, half: Point) -> Point:
    room, apart = frame.half - half, at - frame.centre
    return frame.centre + complex(
        max(-room.real, min(room.real, apart.real)), max(-room.imag, min(room.imag, apart.imag))
    )
