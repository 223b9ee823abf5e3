"""The book's maps. They share one frame, so that years can be compared, and all that did not change is kept once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.pictures import maps
from bot.pictures.canvas import Svg
from bot.pictures.map_state import MapState
from engine.core.view import View
from engine.state.outlines import Outlines


class Atlas:
    def __init__(
        self, view: View, outlines: Outlines, surveys: Sequence[MapState], emblems: Mapping[str, bytes]
    ) -> None:
        of_note = {province for survey in surveys for province in survey.of_note}
        self._spec = maps.of_provinces(view, outlines, surveys[0], of_note).bearing(emblems)
        self._canvas = Svg()
        self._beneath: str | None = None

    def map(self, survey: MapState) -> Markup:
        spec = replace(self._spec, survey=survey)
        world, legend = spec.lay_out()
        if self._beneath is None:
            spec.draw_ground(self._canvas)
            self._beneath = self._canvas.lift()
        spec.draw(self._canvas, world, legend)
        return self._canvas.finish(spec.frame.width, legend.bottom, spec.description, self._beneath)

    def shared(self) -> Markup:
        return self._canvas.parts()
