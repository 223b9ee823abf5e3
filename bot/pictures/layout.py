"""What stands on the ground in one year: realms, ways, wars, seats and armies."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache, partial

from bot.pictures import backdrop, symbols
from bot.pictures.backdrop import DETAILED, UNCLAIMED, trace
from bot.pictures.canvas import INK, PAPER, WHITE, Canvas, Pen, Point
from bot.pictures.frame import Frame
from bot.pictures.ground import Area, Ground, MapProvince, Plot
from bot.pictures.lettering import Box, legible
from bot.pictures.map_state import MapState, Power, Presence
from engine.base.colours import blend

# Where things stand in a province.
_SEAT = -0.2j
_CAMPS = (0.54 - 0.26j, -0.54 - 0.26j, 0.4 - 0.64j, -0.4 - 0.64j)


class MapLayout:
    """One survey, laid out in a frame."""

    def __init__(self, ground: Ground, survey: MapState, frame: Frame) -> None:
        self.ground, self.survey, self.frame = ground, survey, frame
        self.colours = defaultdict(lambda: PAPER, {power.id: power.paint for power in survey.powers})
        self.owners = survey.owners
        self._everywhere = {land.id: land for land in ground.lands}
        self.lands = {land.id: land for land in ground.lands if frame.glimpses(land.plot.box)}
        self.obstacles: list[Box] = []  # what has been drawn that a name should not hide

    def territory(self, provinces: Iterable[str]) -> Area:
        return _joined(tuple(self.lands[key].plot for key in provinces if key in self.lands))

    def _shown(self, power: Power) -> list[MapProvince]:
        lands = (self.lands[key] for key in power.provinces if key in self.lands)
        return [land for land in lands if self.frame.shows(land.plot.middle)]

    @property
    def powers(self) -> list[Power]:
        """Those that are in sight."""
        return [power for power in self.survey.powers if self._shown(power)]

    def parts(self, power: Power) -> list[list[MapProvince]]:
        """Its provinces that are in sight, in groups that touch, the largest first."""
        parts: list[list[MapProvince]] = []
        for land in self._shown(power):
            beside = [part for part in parts if any(_touch(land.plot, other.plot) for other in part)]
            parts = [part for part in parts if part not in beside] + [[*(one for part in beside for one in part), land]]
        return sorted(parts, key=lambda part: -sum(land.plot.shape.area for land in part))

    @property
    def shows_uncharted(self) -> bool:
        return any(self.frame.shows(plot.middle) for plot, _ in self.ground.uncharted)

    def name(self, power: Power) -> str:
        seat = self.lands.get(power.capital)
        return legible(power.name) or (f"Realm of {seat.name}" if seat and legible(seat.name) else "A realm")

    def fill(self, land: MapProvince) -> str:
        return wash(self.colours[self.owners[land.id]]) if land.id in self.owners else UNCLAIMED

    def here(self, present: tuple[Presence, ...]) -> list[Presence]:
        return [each for each in present if each.province in self.lands]

    def at(self, province: str, offset: Point = 0) -> Point:
        plot = self.lands[province].plot
        return self.frame.at(plot.middle + offset * plot.scale)

    @cached_property
    def fronts(self) -> list[list[Point]]:
        held, fronts = {power.id: power.provinces for power in self.survey.powers}, []
        for war in self.survey.wars:
            attackers, defenders = (
                self.territory(key for party in side for key in held.get(party, ())) for side in war
            )
            fronts += attackers.meeting(defenders).edges(self.frame)
        return fronts

    @cached_property
    def routes(self) -> list[tuple[Point, Point]]:
        """The borders between provinces that do not touch."""
        pairs = sorted({(min(land.id, key), max(land.id, key)) for land in self.lands.values() for key in land.borders})
        plots = ((self._everywhere[one].plot, self._everywhere[other].plot) for one, other in pairs)
        return [(one.middle, other.middle) for one, other in plots if not _touch(one, other)]

    @cached_property
    def crossings(self) -> list[tuple[Point, Point, str]]:
        """From shore to shore, with the sea's name."""
        ways = {(min(land.id, key), max(land.id, key)): sea for land in self.lands.values() for key, sea in land.seas}
        return [(*self._everywhere[a].plot.gap(self._everywhere[b].plot), sea) for (a, b), sea in sorted(ways.items())]

    def draw_powers(self, canvas: Canvas) -> None:
        """The border of a players' realm is the heavier."""
        powers = [power for power in self.survey.powers if self.lands.keys() & power.provinces]
        for power in powers:
            canvas.recall(
                (power.provinces, power.paint, power.own_colour), partial(self._draw_territory, canvas, power)
            )
        if self.ground.country.rivers:
            canvas.recall("rivers", partial(backdrop.draw_rivers, canvas, self.ground, self.frame))
        for power in powers:
            canvas.recall((power.id, power.provinces), partial(self._draw_border, canvas, power))

    def draw_ways(self, canvas: Canvas) -> None:
        frame = self.frame
        with canvas.part():
            for start, end in self.routes:
                symbols.route(canvas, frame.at(start), frame.at(end), frame.radius * 0.25)
            for start, end, _ in self.crossings:
                symbols.crossing(canvas, frame.at(start), frame.at(end), max(11, frame.radius * 0.25))
                for eighth in range(9):
                    self._keep_clear(frame.at(start + (end - start) * eighth / 8), frame.radius * 0.08)

    def draw_war(self, canvas: Canvas) -> None:
        radius = self.frame.radius
        for held in self.here(self.survey.occupations):
            for stripe in self.lands[held.province].plot.grown(-0.14).stripes(0.33).edges(self.frame):
                symbols.stripe(canvas, stripe, radius, self.colours[held.power])
        for front in self.fronts:
            symbols.front(canvas, front, radius * 0.24)
        for siege in self.here(self.survey.sieges):
            symbols.siege(canvas, self.at(siege.province, _SEAT), radius * 0.47, self.colours[siege.power])
            self._keep_clear(self.at(siege.province, _SEAT), radius * 0.36)

    def draw_seats(self, canvas: Canvas) -> None:
        """Fortresses, towns and capitals."""
        size = self.frame.radius * (0.23 if self.frame.radius >= DETAILED else 0.27)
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
        size = self.frame.radius * (0.21 if self.frame.radius >= DETAILED else 0.28)
        camps: defaultdict[str, int] = defaultdict(int)

        def camp(province: str) -> Point:
            at = self.at(province, _CAMPS[camps[province] % len(_CAMPS)])
            camps[province] += 1
            self._keep_clear(at, size * 1.15)
            return at

        initials = {power.id: self.name(power)[0] for power in self.survey.powers}
        for province, power, companies in self.here(self.survey.hosts):
            symbols.army(canvas, at := camp(province), size, self.colours[power])
            mark = str(companies or initials.get(power, ""))
            if self.frame.radius >= DETAILED and self.frame.shows(self.lands[province].plot.middle):
                canvas.write(at - size * 0.06j, mark, Pen(round(size * 1.25 / max(1, len(mark)) ** 0.5), bold=True))
        for attack in self.here(self.survey.attacks):
            symbols.attack(canvas, camp(attack.province), size * 1.2, self.colours[attack.power])

    def _keep_clear(self, at: Point, size: float) -> None:
        self.obstacles.append(Box(at, complex(size, size)))

    def _draw_territory(self, canvas: Canvas, power: Power) -> None:
        colour = self.colours[power.id]
        frame = self.frame
        for land in (self.lands[key] for key in power.provinces if key in self.lands):
            canvas.recall((land.id, colour), partial(backdrop.draw_land, canvas, frame, land, wash(colour)))
        hem = blend(power.own_colour or colour, INK, 0.08)
        trace(canvas, frame, self.territory(power.provinces).grown(-0.075), hem, frame.radius * 0.14)

    def _draw_border(self, canvas: Canvas, power: Power) -> None:
        width = self.frame.radius * (0.028 if power.is_rival else 0.075)
        trace(canvas, self.frame, self.territory(power.provinces), INK, max(1.5 if power.is_rival else 3.5, width))

    def draw_compass(self, canvas: Canvas) -> None:
        """In the first corner that has no province in it, and by choice no land."""
        frame = self.frame
        box, size = frame.box, frame.width / 17
        reach = box.half - size * (1.35 + 1.35j)
        corners = [box.centre + corner for corner in (-reach, reach.conjugate(), -reach.conjugate(), reach)]
        charted = [land.plot for land in self.lands.values()]
        for plots in ([*charted, *(plot for plot, _ in self.ground.uncharted)], charted):
            for at in corners:
                if all(abs(frame.at(plot.box.nearest(frame.under(Box(at, 0)).centre)) - at) > size for plot in plots):
                    with canvas.part():
                        symbols.compass(canvas, at, size)
                    self._keep_clear(at, size)
                    return


_joined = lru_cache(maxsize=512)(Area.joined)
_touch = lru_cache(maxsize=8192)(Plot.touches)


def wash(colour: str) -> str:
    """The paler tone that fills a realm's provinces, for names to be read against."""
    return blend(colour, WHITE, 0.24)
