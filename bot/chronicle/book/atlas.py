"""The book's maps. They share one frame, so that years can be compared, and all that did not change is kept once."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.pictures.canvas import Svg
from bot.pictures.map_state import Ground, MapState
from bot.pictures.maps import MapSpec, frame_for
from engine.core.view import View


class Atlas:
    def __init__(self, view: View, surveys: Sequence[MapState]) -> None:
        self._ground = Ground.of(view)
        self._frame = frame_for(self._ground, {province for survey in surveys for province in survey.of_note})
        self._canvas = Svg()
        self._beneath: str | None = None

    def map(self, survey: MapState) -> Markup:
        sheet = MapSpec(self._ground, survey, self._frame)
        world, legend = sheet.lay_out()
        if self._beneath is None:
            world.draw_ground(self._canvas)
            self._beneath = self._canvas.lift()
        sheet.draw(self._canvas, world, legend)
        return self._canvas.finish(self._frame.width, legend.bottom, sheet.description, self._beneath)

    def shared(self) -> Markup:
        return self._canvas.parts()
