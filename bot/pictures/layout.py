"""The map of the world, from the sea upward."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from bot.pictures import outlines, symbols
from bot.pictures.canvas import INK, PAPER, WHITE, Canvas, Pen, Point, blend, closed, rectangle
from bot.pictures.colours import PALETTE
from bot.pictures.frame import TITLE, Frame
from bot.pictures.lettering import Box, legible
from bot.pictures.map_state import Ground, MapProvince, MapState, Power, Presence
from bot.pictures.outlines import centre
from engine.world.hexes import Hex, around, is_sea

UNCLAIMED, SEA = "#efe5cb", "#3b6a80"
_UNCHARTED = "#e2d4b2"
_DETAILED = 40  # the radius, in pixels, from which a hex has room for all its terrain
# Where things stand in a hex.
_SEAT = -0.2j
_TERRAIN = (-0.5 - 0.2j, 0.5 - 0.26j, 0.03 + 0.66j, -0.02 - 0.5j)
_CAMPS = (0.54 - 0.26j, -0.54 - 0.26j, 0.4 - 0.64j, -0.4 - 0.64j)


class MapLayout:
    """One survey, laid out in a frame."""

    def __init__(self, ground: Ground, survey: MapState, frame: Frame) -> None:
        self.survey, self.frame = survey, frame
        self.colours = defaultdict(lambda: PAPER, {power.id: PALETTE[power.colour] for power in survey.powers})
        self.owners = survey.owners
        self._shore = ground.shore
        self._in_sight = list(frame.hexes())
        in_sight = set(self._in_sight)
        self.lands = {land.id: land for land in ground.lands if land.hex in in_sight}
        self._places = {land.id: land.hex for land in ground.lands}
        self.obstacles: list[Box] = []  # what has been drawn that a name should not hide

    def places(self, power: Power) -> list[Hex]:
        return [self._places[key] for key in power.provinces if key in self._places]

    @property
    def powers(self) -> list[Power]:
        """Those that are in sight."""
        return [power for power in self.survey.powers if any(map(self.frame.shows, self.places(power)))]

    def name(self, power: Power) -> str:
        seat = self.lands.get(power.capital)
        return legible(power.name) or (f"Realm of {seat.name}" if seat and legible(seat.name) else "A realm")

    def fill(self, land: MapProvince) -> str:
        return wash(self.colours[self.owners[land.id]]) if land.id in self.owners else UNCLAIMED

    def here(self, present: tuple[Presence, ...]) -> list[Presence]:
        return [each for each in present if each.province in self.lands]

    def at(self, province: str, offset: Point = 0) -> Point:
        return self.frame.at(centre(self.lands[province].hex) + offset)

    def fronts(self) -> Iterator[tuple[Point, ...]]:
        places = {power.id: self.places(power) for power in self.survey.powers}
        for war in self.survey.wars:
            attackers, defenders = ({place for key in side for place in places.get(key, ())} for side in war)
            yield from outlines.sides(sorted(attackers), defenders)

    def routes(self) -> list[tuple[Hex, Hex]]:
        return sorted({(min(land.hex, end), max(land.hex, end)) for land in self.lands.values() for end in land.routes})

    def draw_ground(self, canvas: Canvas) -> None:
        """What is the same in every year."""
        frame, sea = self.frame, self._sea()
        with canvas.part():
            canvas.shape(rectangle(TITLE * 1j, complex(frame.width, TITLE + frame.height)), _UNCHARTED)
            for place in self._in_sight:
                for side in range(3):
                    canvas.line(frame.path(outlines.edge(place, side)), blend(_UNCHARTED, INK, 0.05), 1)
            for place in sea:
                symbols.outlined(canvas, frame.path(outlines.province(place)), SEA, 1.5, SEA)  # The line hides seams.
            coasts = list(outlines.borders(sea))
            for depth, light in ((0.24, 0.1), (0.09, 0.24)):
                for coast in coasts:
                    shallows = frame.path(closed(outlines.inset(coast, depth)))
                    canvas.line(shallows, blend(SEA, "#c8f0f0", light), frame.radius * 0.19)
            for place in sea:
                if all(near in sea for near in around(place)[4:]) and outlines.scatter(place).real > -0.2:
                    at = frame.at(centre(place) + 0.4 * outlines.scatter(place, "wave"))
                    symbols.terrain(canvas, at, frame.radius * 0.2, "sea", SEA)
            for land in self.lands.values():
                self._draw_land(canvas, land, UNCLAIMED)
            for coast in coasts:
                canvas.line(frame.path(closed(coast)), INK, frame.radius * 0.028)
            self._draw_compass(canvas)

    def draw_powers(self, canvas: Canvas) -> None:
        """The border of a players' realm is the heavier."""
        frame = self.frame
        powers = [power for power in self.survey.powers if self.lands.keys() & power.provinces]
        for power in powers:
            canvas.recall((power.provinces, power.colour), partial(self._draw_territory, canvas, power))
        for power in powers:
            canvas.recall((power.id, power.provinces), partial(self._draw_border, canvas, power))
        with canvas.part():
            for start, end in self.routes():
                symbols.route(canvas, frame.at(centre(start)), frame.at(centre(end)), frame.radius * 0.25)

    def draw_war(self, canvas: Canvas) -> None:
        radius = self.frame.radius
        for held in self.here(self.survey.occupations):
            symbols.occupation(canvas, self.at(held.province), radius, self.colours[held.power])
        for front in self.fronts():
            symbols.front(canvas, self.frame.path(front), radius * 0.24)
        for siege in self.here(self.survey.sieges):
            symbols.siege(canvas, self.at(siege.province, _SEAT), radius * 0.47, self.colours[siege.power])
            self._keep_clear(self.at(siege.province, _SEAT), radius * 0.36)

    def draw_seats(self, canvas: Canvas) -> None:
        """Fortresses, towns and capitals."""
        size = self.frame.radius * (0.23 if self.frame.radius >= _DETAILED else 0.27)
        built = dict.fromkeys(self.survey.fortresses, symbols.fortress) | dict.fromkeys(self.survey.towns, symbols.town)
        capitals = {power.capital: power for power in self.survey.powers}
        for key in (key for key in self.lands if key in built or key in capitals):
            at = self.at(key, _SEAT)
            with canvas.part():
                if key in built:
                    built[key](canvas, at, size)
                    self._keep_clear(at, size)
                    at -= size * 1.6j
                if key in capitals:
                    symbols.capital(canvas, at, size * (0.8 if key in built else 1), is_rival=capitals[key].is_rival)
                    self._keep_clear(at, size * 0.7)

    def draw_armies(self, canvas: Canvas) -> None:
        """A shield for each realm's troops in a province, with their companies or else its initial."""
        size = self.frame.radius * (0.21 if self.frame.radius >= _DETAILED else 0.28)
        camps: defaultdict[str, int] = defaultdict(int)

        def camp(province: str) -> Point:
            at = self.at(province, _CAMPS[camps[province] % len(_CAMPS)])
            camps[province] += 1
            self._keep_clear(at, size * 1.15)
            return at

        initials = {power.id: self.name(power)[0] for power in self.survey.powers}
        hosts: defaultdict[tuple[str, str], int] = defaultdict(int)
        for army in self.here(self.survey.armies):
            hosts[army.province, army.power] += army.companies or 0
        for (province, power), companies in hosts.items():
            symbols.army(canvas, at := camp(province), size, self.colours[power])
            mark = str(companies or initials.get(power, ""))
            if self.frame.radius >= _DETAILED and self.frame.shows(self.lands[province].hex):
                canvas.write(at - size * 0.06j, mark, Pen(round(size * 1.25 / max(1, len(mark)) ** 0.5), bold=True))
        for attack in self.here(self.survey.attacks):
            symbols.attack(canvas, camp(attack.province), size * 1.2, self.colours[attack.power])

    def _keep_clear(self, at: Point, size: float) -> None:
        self.obstacles.append(Box(at, complex(size, size)))

    def _draw_territory(self, canvas: Canvas, power: Power) -> None:
        colour = self.colours[power.id]
        for land in (self.lands[key] for key in power.provinces if key in self.lands):
            canvas.recall((land.id, colour), partial(self._draw_land, canvas, land, wash(colour)))
        for border in outlines.borders(self.places(power)):
            band = self.frame.path(closed(outlines.inset(border, 0.075)))
            canvas.line(band, blend(colour, INK, 0.08), self.frame.radius * 0.14)

    def _draw_border(self, canvas: Canvas, power: Power) -> None:
        for border in outlines.borders(self.places(power)):
            canvas.line(self.frame.path(closed(border)), INK, self.frame.radius * (0.028 if power.is_rival else 0.075))

    def _draw_land(self, canvas: Canvas, land: MapProvince, colour: str) -> None:
        frame = self.frame
        outline = frame.path(outlines.province(land.hex))
        symbols.outlined(canvas, outline, colour, max(1, frame.radius * 0.016), blend(colour, INK, 0.25))
        detailed = frame.radius >= _DETAILED
        for number, spot in enumerate(_TERRAIN if detailed else _TERRAIN[::2]):
            at = frame.at(
                centre(land.hex) + spot * (1 if detailed else 0.8) + 0.04 * outlines.scatter(land.hex, number)
            )
            symbols.terrain(canvas, at, frame.radius * (0.16 if detailed else 0.22), land.terrain, colour)

    def _draw_compass(self, canvas: Canvas) -> None:
        """In the first corner that has no province in it."""
        box, size = self.frame.box, self.frame.width / 17
        reach = box.half - size * (1.35 + 1.35j)
        corners = (box.centre + corner for corner in (-reach, reach.conjugate(), -reach.conjugate(), reach))
        for at in corners:
            if all(abs(self.at(key) - at) > size + self.frame.radius for key in self.lands):
                symbols.compass(canvas, at, size)
                return

    def _sea(self) -> dict[Hex, None]:
        """In a steady order, and reaching a little out of sight so that the frame is not taken for a coast."""
        nearby = {near for place in self._in_sight for near in around(place)} - set(self._places.values())
        return dict.fromkeys(place for place in sorted(nearby) if is_sea(self._shore, place))


def wash(colour: str) -> str:
    """The paler tone that fills a realm's provinces, for names to be read against."""
    return blend(colour, WHITE, 0.24)
