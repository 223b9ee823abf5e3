"""A world as the rules know it, which is all that is needed to give it outlines."""

from typing import NamedTuple

from engine.core.view import View
from engine.state.geography import Position
from engine.world import land


class Place(NamedTuple):
    """A province or an uncharted site."""

    position: Position
    borders: frozenset[Position]  # by land
    coastal: bool


def places(view: View) -> tuple[Place, ...]:
    coastal = {land.position: land.coastal for land in view.lands.values()}
    coastal |= {site.position: site.coastal for site in view.uncharted}
    borders = land.borders(view)
    return tuple(Place(at, frozenset(borders[at]), coastal[at]) for at in sorted(borders))
