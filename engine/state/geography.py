"""Where things lie, and the land that is not yet a province."""

from typing import Annotated

from pydantic import Field

from engine.state.holder import Saved

SPACING = 1000  # between the middles of two ordinary provinces that touch
FARTHEST = 10**10
MOST_PROVINCES = 2000  # on one map

Coordinate = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
Position = tuple[Coordinate, Coordinate]  # east and south, in whole numbers so that every machine agrees


def apart(one: Position, other: Position) -> int:
    """The square of the distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


class Site(Saved):
    """Uncharted land. It becomes a province when a realm or rival comes to border it."""

    position: Position
    neighbours: list[Position] = []
    coastal: bool = False
    terrain: str | None = None  # if it can be seen from afar


class Homeland(Saved):
    """Sites that are set aside for a realm to come. Each list of provinces has its capital first."""

    provinces: Annotated[list[Position], Field(min_length=2)]
    rivals: list[Annotated[list[Position], Field(min_length=1)]] = []
    to_settle: list[Position] = []

    @property
    def places(self) -> list[Position]:
        return [*self.provinces, *(place for plot in self.rivals for place in plot), *self.to_settle]
