"""The shapes of a world. No rule reads them, so they are saved beside the game and not in it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.rules.row import Fixed
from engine.state.geography import Position
from engine.state.holder import Saved

MOST_POINTS = 300_000

Line = Annotated[tuple[Position, ...], Field(min_length=2)]
Ring = Annotated[tuple[Position, ...], Field(min_length=3)]
Patch = Annotated[tuple[Ring, ...], Field(min_length=1)]  # its edge, and then any holes


class Shape(Saved, Fixed):
    """The land of whichever province or site has this position."""

    position: Position
    patches: tuple[Patch, ...]


class Outlines(Saved, Fixed):
    """Whatever is not land is water, so a lake is a hole or a gap."""

    shapes: tuple[Shape, ...] = ()
    wilds: tuple[Patch, ...] = ()  # land that will never be a province
    rivers: tuple[Line, ...] = ()  # from source to mouth
    endless: bool = False  # The land runs off the map, which therefore shows only what is charted.

    @model_validator(mode="after")
    def _within_the_limit(self) -> Self:
        patches = [*self.wilds, *(patch for shape in self.shapes for patch in shape.patches), self.rivers]
        if sum(len(line) for patch in patches for line in patch) > MOST_POINTS:
            raise ValueError(f"A map's outlines hold at most {MOST_POINTS:,} points")
        return self
