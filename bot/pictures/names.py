"""The names on a map, each put where it hides least. No name touches another."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.pictures import images, symbols
from bot.pictures.backdrop import SEA
from bot.pictures.canvas import FAINT_INK, INK, PAPER, WHITE, Canvas, Pen, Point, rectangle
from bot.pictures.frame import WIDTH
from bot.pictures.ground import MapProvince
from bot.pictures.layout import MapLayout
from bot.pictures.lettering import Box, broken, cut, legible, shrunk
from bot.pictures.map_state import Power
from engine.base.colours import blend

_PROVINCE_NAME = 0.3j
# Tried in turn when that place is taken.
_SHIFTS = [
    complex(x, y)
    for x in (0, 0.3, -0.3, 0.55, -0.55)
    for y in (0, -0.1, 0.1, 0.2, 0.3, 0.4, 0.5, -0.25, -0.45, -0.65, -0.85)
]
_SMALLEST = 14
_LARGEST_EMBLEM = 32  # from its middle to its edge
_LEADING = 1.15
# Where about the middle of one of its provinces a realm's name may stand.
_SPOTS = [complex(x, y) for y in (0.8, -0.8, -0.5, 0.25, -0.1) for x in (0, 0.43, -0.43, 0.87, -0.87)]

Costs = list[tuple[Box, float]]  # what each hidden pixel of a box costs


class Label(NamedTuple):
    lines: Sequence[str]
    pen: Pen
    box: Box

    @classmethod
    def of(cls, lines: Sequence[str], pen: Pen, at: Point = 0, padding: Point = 0) -> "Label":
        size = complex(max(map(pen.width, lines)), pen.size * (_LEADING * (len(lines) - 1) + 0.9))
        return cls(lines, pen, Box(at, (size + padding * pen.size) / 2))

    def moved(self, to: Point) -> "Label":
        return self._replace(box=Box(to, self.box.half))

    def write(self, canvas: Canvas) -> None:
        for number, line in enumerate(self.lines):
            down = self.pen.size * _LEADING * (number - (len(self.lines) - 1) / 2)
            canvas.write(self.box.centre + 1j * down, line, self.pen)


def write(canvas: Canvas, world: MapLayout, emblems: Mapping[str, bytes]) -> None:
    """Realms first, then rivals, then their outlying parts and emblems, then whichever provinces and seas have room."""
    page = _Page(canvas, world)
    parts = [(power, number, part) for power in world.powers for number, part in enumerate(world.parts(power))]
    for power, number, part in sorted(parts, key=lambda each: (each[1] > 0, each[0].is_rival)):
        page.name_power(power, part, outlying=number > 0)
    for power, number, part in parts:
        if power.id in emblems and not number:
            page.show_emblem(power, part, emblems[power.id])
    page.name_provinces()
    page.name_seas()


class _Page:
    def __init__(self, canvas: Canvas, world: MapLayout) -> None:
        self._canvas, self._world, self._frame = canvas, world, world.frame
        self._taken: list[Box] = []
        lands = sorted(world.lands.values(), key=lambda land: land.id not in world.owners)
        self._provinces = [(land, ways) for land in lands if (ways := self._ways_to_write(land))]
        radius = world.frame.radius
        self._costs: Costs = [(box, 14.0) for box in world.obstacles] + [
            (ways[0].box, 6 if land.id in world.owners else 1.2) for land, ways in self._provinces
        ]
        occupied = (world.at(each.province, -0.2j) for each in world.here(world.survey.occupations))
        self._costs += [(Box(at, radius * (0.6 + 0.4j)), 2.5) for at in occupied]

    def name_power(self, power: Power, part: list[MapProvince], *, outlying: bool) -> None:
        frame, colour, name = self._frame, self._world.colours[power.id], self._world.name(power)
        zoom = frame.width / WIDTH
        size = round(min(32, 12 + frame.radius / zoom * 0.25) * zoom**0.75 * (0.8 if outlying else 1))
        pen = (
            Pen(size, INK, bold=True, halo=blend(colour, WHITE, 0.7)) if power.is_rival else Pen(size, WHITE, bold=True)
        )
        breadth = frame.radius * max(1.55, 0.87 * sum(land.plot.shape.area for land in part) ** 0.5)
        pen = shrunk(pen, name, breadth, round(size * 0.78))
        lines = broken(name, pen, max(breadth, pen.size * 8))
        pen = shrunk(pen, max(lines, key=pen.width), frame.width * 0.7, _SMALLEST)
        label = Label.of(
            [cut(line, pen, frame.width * 0.9) for line in lines], pen, 0, 0.1 + 0.25j if power.is_rival else 0.9 + 0.5j
        )
        seat = self._world.at(part[0].id)
        if box := self._best_place(power, part, label.box.half):
            self._costs.append((Box(box.centre, box.half + frame.radius * (0.2 + 0.2j)), 4))
        elif box := next(self._clear_places_about(seat, label.box.half), None):
            self._canvas.line([seat, box.nearest(seat)], INK, 2)
        else:
            return
        if not power.is_rival:
            with self._canvas.part():
                _plate(self._canvas, box, power.own_colour or colour)
        self._put(label.moved(box.centre))

    def show_emblem(self, power: Power, part: list[MapProvince], emblem: bytes) -> None:
        """On a tile of its own, so that it cannot be taken for land or for one of the map's symbols."""
        reach = max(_SMALLEST, min(_LARGEST_EMBLEM, self._frame.radius * 0.32)) * (1 + 1j)
        if box := self._best_place(power, part, reach):
            tile = rectangle(box.centre - reach, box.centre + reach)
            symbols.outlined(self._canvas, tile, FAINT_INK if images.is_pale(emblem) else PAPER, 2)
            self._canvas.image(box.centre, 2 * reach.real - 5, emblem)
            self._taken.append(box)

    def _best_place(self, power: Power, part: list[MapProvince], half: Point) -> Box | None:
        """Near the middle of its land, and on that and not another's."""
        frame, world = self._frame, self._world
        areas = [(world.at(land.id), land.plot.shape.area) for land in part]
        middle = sum(at * area for at, area in areas) / sum(area for _, area in areas)
        boxes, faults = [], []
        for at in sorted((at for at, _ in areas), key=lambda at: abs(at - middle))[:7]:
            reach = Box(self._inside(at, half).centre, half + frame.radius * (1 + 1j))
            near = [(box, cost) for box, cost in self._costs if box.overlap(reach)]
            taken = [box for box in self._taken if box.overlap(reach)]
            for box in (self._inside(at + spot * frame.radius, half) for spot in _SPOTS):
                if not any(map(box.overlap, taken)):
                    boxes.append(box)
                    astray = abs(box.centre - middle) * half.imag * 0.4
                    faults.append(astray + sum(cost * box.overlap(other) for other, cost in near))
        if not boxes:
            return None
        beneath = list(map(frame.under, boxes))
        for area, cost in ((world.territory(power.provinces), -3), (world.territory(world.owners), 2)):
            shares = zip(faults, area.covers(beneath), strict=True)
            faults = [fault + cost * share * 4 * half.real * half.imag for fault, share in shares]
        return boxes[faults.index(min(faults))]

    def _clear_places_about(self, at: Point, half: Point) -> Iterator[Box]:
        ways = (cmath.rect(ring * half.imag * 2, math.tau * turn / 12) for ring in range(1, 9) for turn in range(12))
        return filter(self._is_clear, (self._inside(at + way, half) for way in ways))

    def _inside(self, at: Point, half: Point) -> Box:
        frame = self._frame.box
        return Box(Box(frame.centre, frame.half - half - (6 + 6j)).nearest(at), half)

    def _ways_to_write(self, land: MapProvince) -> list[Label]:
        """The best first: within the province, then reaching past it, and last of all cut short."""
        world, frame, name, held = self._world, self._frame, legible(land.name), land.id in self._world.owners
        largest = min(26, round(frame.radius * 0.3))
        if largest < _SMALLEST or not name:
            return []
        at, smallest = world.at(land.id, _PROVINCE_NAME), max(_SMALLEST, round(largest * 0.72))
        room = 0.96 * frame.radius * max(1.2, land.plot.width_at(land.plot.middle + _PROVINCE_NAME * land.plot.scale))
        pen = Pen(largest, INK if held else FAINT_INK, halo=blend(world.fill(land), WHITE, 0.3 if held else 0))
        small = pen._replace(size=smallest)
        lines = broken(name, small, room * 1.06)
        whole = Label.of(
            lines, shrunk(pen, max(lines, key=pen.width), room, smallest), at + 0.5j * smallest * (len(lines) - 1)
        )
        ways = [whole, Label.of(lines, pen._replace(size=_SMALLEST), whole.box.centre)]
        return [*ways, Label.of([cut(name, small, room)], small, at)] if frame.box.holds(whole.box) else ways

    def name_provinces(self) -> None:
        radius = self._frame.radius
        for land, ways in self._provinces:
            near = [box for box in self._world.obstacles if abs(box.centre - ways[0].box.centre) < 4 * radius]
            for label in (
                way.moved(way.box.centre + shift * radius * land.plot.scale) for way in ways for shift in _SHIFTS
            ):
                if all(label.box.overlap(box) < label.pen.size for box in near) and self._is_clear(label.box):
                    self._put(label)
                    break

    def name_seas(self) -> None:
        """Once each, in open water beside a crossing."""
        frame, country, named = self._frame, self._world.ground.country, set()
        pen = Pen(min(24, round(frame.radius * 0.3)), blend(SEA, WHITE, 0.72), halo=SEA)
        for start, end, sea in self._world.crossings if pen.size >= _SMALLEST else ():
            if sea in named or not legible(sea):
                continue
            label, middle = Label.of(broken(legible(sea), pen, 0), pen), frame.at((start + end) / 2)
            for box in self._clear_places_about(middle, label.box.half):
                hides = any(map(box.overlap, self._world.obstacles)) or any(country.land.covers([frame.under(box)]))
                if abs(box.centre - middle) < 2 * frame.radius and not hides:
                    self._put(label.moved(box.centre))
                    named.add(sea)
                    break

    def _is_clear(self, box: Box) -> bool:
        spaced = Box(box.centre, box.half + 3)
        return self._frame.box.holds(box) and not any(map(spaced.overlap, self._taken))

    def _put(self, label: Label) -> None:
        self._taken.append(label.box)
        label.write(self._canvas)


def _plate(canvas: Canvas, box: Box, colour: str) -> None:
    """The dark ribbon behind the name of a players' realm."""
    x, y = box.half.real, box.half.imag
    notch = min(y * 0.45, 10)
    corners = [-x, complex(notch - x, -y), complex(x - notch, -y), x, complex(x - notch, y), complex(notch - x, y)]
    symbols.outlined(canvas, [box.centre + corner for corner in corners], blend(colour, "#120c06", 0.66), 2, PAPER)
