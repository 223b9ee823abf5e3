"""Puts a map together, layer on layer. It loads shapely, so `maps` imports it only when there is one to draw."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.pictures import backdrop, names
from bot.pictures.canvas import PAPER, Canvas, Png
from bot.pictures.frame import Frame
from bot.pictures.ground import Ground
from bot.pictures.layout import MapLayout
from bot.pictures.legend import Legend
from bot.pictures.lettering import legible
from bot.pictures.map_state import MapState
from bot.pictures.map_words import describe
from bot.text.card import File
from bot.text.dialect import Dialect
from engine.core.view import View
from engine.state.outlines import Outlines
from engine.state.setting import Setting

WHOLE = "The known world"


@dataclass(frozen=True)
class MapSpec:
    """All that decides how a map looks. `replace(spec, survey=...)` is the same map on another day."""

    ground: Ground
    survey: MapState
    frame: Frame
    title: str = WHOLE
    setting: Setting = field(default_factory=Setting)
    emblems: tuple[tuple[str, bytes], ...] = field(default=(), repr=False)  # by realm or rival

    @classmethod
    def of(
        cls, view: View, outlines: Outlines, survey: MapState, provinces: Collection[str], title: str | None
    ) -> "MapSpec":
        """Framing these provinces or, given none, the whole world."""
        ground = Ground.of(view, outlines)
        plots = [land.plot for land in ground.lands if land.id in provinces or not provinces]
        if not (provinces or outlines.endless):
            plots += [plot for plot, _ in ground.uncharted]
        return cls(ground, survey, Frame.round(plot.box for plot in plots), title or WHOLE, view.setting)

    @property
    def shown(self) -> set[str]:
        return {land.id for land in self.ground.lands if self.frame.shows(land.plot.middle)}

    @property
    def province_names(self) -> dict[str, str]:
        return {land.id: land.name for land in self.ground.lands}

    @property
    def description(self) -> str:
        return describe(self.province_names, self.survey, self.shown)

    def bearing(self, emblems: Mapping[str, bytes]) -> "MapSpec":
        return replace(self, emblems=tuple(emblems.items()))

    def picture(self) -> File:
        return File("map.png", _png(self), self.description)

    def lay_out(self) -> tuple[MapLayout, Legend]:
        world = MapLayout(self.ground, self.survey, self.frame)
        return world, Legend(world, Dialect(self.setting).say)

    def draw_ground(self, canvas: Canvas) -> None:
        backdrop.draw(canvas, self.ground, self.frame)

    def draw(self, canvas: Canvas, world: MapLayout, legend: Legend) -> None:
        """All that stands on the ground."""
        world.draw_powers(canvas)
        world.draw_ways(canvas)
        world.draw_compass(canvas)
        world.draw_war(canvas)
        world.draw_seats(canvas)
        world.draw_armies(canvas)
        names.write(canvas, world, dict(self.emblems))
        legend.draw(canvas, legible(self.title, WHOLE), self.survey.date.season_name)


@lru_cache(maxsize=32)  # A map is asked for far more often than it changes.
def _png(spec: MapSpec) -> bytes:
    world, legend = spec.lay_out()
    canvas = Png(spec.frame.width, legend.bottom, PAPER)
    spec.draw_ground(canvas)
    spec.draw(canvas, world, legend)
    return canvas.finish()
