"""Whole maps: choosing what each shows."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from bot.pictures.frame import Frame, in_radii
from bot.pictures.lettering import Box
from bot.pictures.map_state import MapState
from engine.core.known import KnownProvince
from engine.core.view import View
from engine.state.geography import SPACING, apart
from engine.state.outlines import Outlines

if TYPE_CHECKING:
    from bot.pictures.painter import MapSpec

_NEWS_REACH = 2.2 * SPACING


def of_the_world(view: View, outlines: Outlines, survey: MapState) -> "MapSpec":
    """Every province, and the whole of a continent."""
    return of_provinces(view, outlines, survey, ())


def of_provinces(
    view: View, outlines: Outlines, survey: MapState, provinces: Collection[str], title: str | None = None
) -> "MapSpec":
    from bot.pictures.painter import MapSpec  # It loads shapely.

    return MapSpec.of(view, outlines, survey, provinces, title)


def around_realm(view: View, outlines: Outlines, survey: MapState, realm: str) -> "MapSpec":
    polity = view.polities[realm]
    return of_provinces(view, outlines, survey, _surroundings(view, polity.provinces), f"Around {polity.name}")


def of_the_news(view: View, outlines: Outlines, survey: MapState, provinces: Collection[str]) -> "MapSpec":
    """All the realms or, if that is too much for a phone, the part where most of these provinces lie."""
    if is_small(view) or not provinces:
        return of_provinces(view, outlines, survey, survey.of_note)
    lands = [view.lands[key] for key in sorted(provinces)]
    players = {power.id for power in survey.powers if not power.is_rival}

    def near(middle: KnownProvince) -> list[KnownProvince]:
        return [land for land in lands if apart(land.position, middle.position) <= _NEWS_REACH**2]

    middle = max(lands, key=lambda middle: sum(2 if land.owner in players else 1 for land in near(middle)))
    shown = _surroundings(view, [land.id for land in near(middle)])
    return of_provinces(view, outlines, survey, shown, f"Around {middle.name}")


def is_small(view: View) -> bool:
    """Whether a phone can show all the realms and rivals clearly."""
    return Frame.round(Box(in_radii(land.position), 0.87 + 1j) for land in view.lands.values() if land.owner).is_close


def _surroundings(view: View, provinces: Collection[str]) -> set[str]:
    """With their neighbours, but for any that a long route or crossing leads to."""
    lands = [view.lands[key] for key in provinces]
    pairs = ((land, view.lands[key]) for land in lands for key in land.neighbours)
    return {*provinces, *(far.id for land, far in pairs if apart(land.position, far.position) <= (3 * SPACING) ** 2)}
