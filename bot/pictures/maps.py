"""Whole maps: choosing what to show, and putting it together."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from bot.pictures import names
from bot.pictures.canvas import PAPER, Canvas, Png
from bot.pictures.frame import Frame, is_close
from bot.pictures.layout import MapLayout
from bot.pictures.legend import Legend
from bot.pictures.lettering import legible
from bot.pictures.map_state import Ground, MapState
from bot.pictures.map_words import describe
from bot.text.card import File
from engine.core.view import KnownProvince, View
from engine.world.hexes import Hex, around, distance

WHOLE = "The known world"
_NEWS_REACH = 2  # hexes


@dataclass(frozen=True)
class MapSpec:
    """All that decides how a map looks."""

    ground: Ground
    survey: MapState
    frame: Frame
    title: str = WHOLE

    @property
    def shown(self) -> set[str]:
        return {land.id for land in self.ground.lands if self.frame.shows(land.hex)}

    @property
    def description(self) -> str:
        return describe(self.ground, self.survey, self.shown)

    def picture(self) -> File:
        return File("map.png", _png(self), self.description)

    def lay_out(self) -> tuple[MapLayout, Legend]:
        world = MapLayout(self.ground, self.survey, self.frame)
        return world, Legend(world)

    def draw(self, canvas: Canvas, world: MapLayout, legend: Legend) -> None:
        """All that stands on the ground."""
        world.draw_powers(canvas)
        world.draw_war(canvas)
        world.draw_seats(canvas)
        world.draw_armies(canvas)
        names.write(canvas, world)
        legend.draw(canvas, legible(self.title, WHOLE), self.survey.date.season_name)


def of_the_world(view: View, survey: MapState) -> MapSpec:
    ground = Ground.of(view)
    return MapSpec(ground, survey, frame_for(ground, survey.of_note))


def around_realm(view: View, survey: MapState, realm: str) -> MapSpec:
    polity = view.polities[realm]
    frame = Frame.round(_surroundings(view, polity.provinces))
    return MapSpec(Ground.of(view), survey, frame, f"Around {polity.name}")


def of_the_news(view: View, survey: MapState, provinces: Collection[str]) -> MapSpec:
    """The whole world or, if that is too large for a phone, the part where most of these provinces lie."""
    if is_small(view):
        return of_the_world(view, survey)
    lands = [view.lands[key] for key in sorted(provinces)]
    players = {power.id for power in survey.powers if not power.is_rival}

    def near(middle: KnownProvince) -> list[KnownProvince]:
        return [land for land in lands if distance(land.hex, middle.hex) <= _NEWS_REACH]

    middle = max(lands, key=lambda middle: sum(2 if land.owner in players else 1 for land in near(middle)))
    frame = Frame.round(_surroundings(view, [land.id for land in near(middle)]))
    return MapSpec(Ground.of(view), survey, frame, f"Around {middle.name}")


def frame_for(ground: Ground, provinces: Collection[str]) -> Frame:
    return Frame.round([land.hex for land in ground.lands if land.id in provinces or not provinces])


def is_small(view: View) -> bool:
    """Whether a phone can show the whole world clearly."""
    return is_close([land.hex for land in view.lands.values() if land.owner])


def _surroundings(view: View, provinces: Collection[str]) -> set[Hex]:
    places, charted = {view.lands[key].hex for key in provinces}, {land.hex for land in view.lands.values()}
    return places | {near for place in places for near in around(place) if near in charted}


@lru_cache(maxsize=32)  # A map is asked for far more often than it changes.
def _png(sheet: MapSpec) -> bytes:
    world, legend = sheet.lay_out()
    canvas = Png(sheet.frame.width, legend.bottom, PAPER)
    world.draw_ground(canvas)
    sheet.draw(canvas, world, legend)
    return canvas.finish()
