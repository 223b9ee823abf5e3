"""Puts provinces where a scenario says that they lie, and finds the places and borders that it leaves out."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median

from engine.scenario.draft import Draft
from engine.scenario.outline import ProvinceOutline
from engine.state.geography import SPACING, apart
from engine.state.province import Province
from engine.world import land, seas

_NEAREST = 8  # No border is guessed with a province that is further down the list than this.
_WIDEST = 500 * SPACING


def place(draft: Draft, outlines: Mapping[str, ProvinceOutline], *, to_scale: bool) -> None:
    """`outlines` go by province id. Unless they are `to_scale`, positions may be in any unit."""
    provinces = draft.game.provinces
    given = _given(draft, outlines)
    scale = 1 if to_scale else _scale(draft, given)
    middle = 0 if to_scale else min(given.values(), key=lambda at: (at.real, at.imag))
    taken: dict[tuple[int, int], Province] = {}
    for key, at in given.items():
        province, scaled = provinces[key], (at - middle) * scale
        if not to_scale and abs(scaled) > _WIDEST:
            draft.mistakes.append((f"provinces.{province.name}", "It lies very far from the rest. Check its position"))
            continue
        province.position = round(scaled.real), round(scaled.imag)
        if (other := taken.setdefault(province.position, province)) is not province:
            draft.mistakes.append((f"provinces.{province.name}", f"{other.name} has the same position"))
    _place_the_rest(draft, set(given))


def guess_borders(draft: Draft) -> None:
    """In a file that lists none, each province borders those near it with no other in between."""
    provinces = list(draft.game.provinces.values())
    for one in provinces:
        near = sorted(provinces, key=lambda other: apart(one.position, other.position))[1 : _NEAREST + 1]
        for other in near:
            ways = (apart(one.position, third.position) + apart(third.position, other.position) for third in near)
            if all(way >= apart(one.position, other.position) for way in ways):
                land.join(one, other)
    draft.remarks.guess("Every border, from the positions, since no province lists its neighbours")


def join_inland(draft: Draft) -> None:
    """Land that no border or sea leads to gets a route from the nearest."""
    provinces, routes = draft.game.provinces, []
    masses = {id(mass): mass for mass in seas.landmasses(draft.game).values()}
    first, *others = sorted(masses.values(), key=lambda mass: (-len(mass), min(mass)))
    reached = [provinces[key] for key in sorted(first)]
    for mass in others:
        cut_off = [provinces[key] for key in sorted(mass)]
        land.join_nearest(cut_off, reached)
        reached += cut_off
        routes.append(cut_off[0].name)
    draft.remarks.guess("A route to land that nothing bordered", routes)


def _given(draft: Draft, outlines: Mapping[str, ProvinceOutline]) -> dict[str, complex]:
    """East is real and south is imaginary."""
    flat = {key: complex(*each.position) for key, each in outlines.items() if each.position}
    globe = {
        key: (each.latitude, each.longitude)
        for key, each in outlines.items()
        if each.latitude is not None and each.longitude is not None
    }
    if flat and globe:
        draft.mistakes.append(("provinces", "Some have a position and some a latitude. Use one or the other for all"))
        draft.stop_if_faulty()
    if not globe:
        return flat
    squeeze = math.cos(math.radians(fmean(latitude for latitude, _ in globe.values())))
    # The map is cut along the widest stretch with no land, so that the Pacific can be played too.
    around = sorted(longitude % 360 for _, longitude in globe.values())
    west = max(range(len(around)), key=lambda n: (around[n] - around[n - 1]) % 360)
    return {key: complex((lon % 360 - around[west]) % 360 * squeeze, -lat) for key, (lat, lon) in globe.items()}


def _scale(draft: Draft, given: Mapping[str, complex]) -> float:
    """What makes the usual border an ordinary one."""
    near = ((key, other) for key in given for other in draft.game.provinces[key].neighbours if other in given)
    spans = [span for one, other in near if (span := abs(given[one] - given[other]))]
    places = set(given.values())
    if not spans and len(places) > 1:
        spans = [1.2 * min(abs(at - other) for other in places if other != at) for at in places]
    return SPACING / max(median(spans), 1e-9) if spans else 1


def _place_the_rest(draft: Draft, placed: set[str]) -> None:
    """Each lies by its neighbours, or else by its owner's other land."""
    game = draft.game
    waiting = [province for key, province in game.provinces.items() if key not in placed]
    draft.remarks.guess("A place on the map", [province.name for province in waiting])
    taken = [complex(*game.provinces[key].position) for key in sorted(placed)]
    while waiting:
        province = next((each for each in waiting if not placed.isdisjoint(each.neighbours)), waiting[0])
        kin = game.polity(province.owner).provinces if province.owner else []
        anchors = placed.intersection(province.neighbours) or placed.intersection(kin) or placed
        middle = sum(complex(*game.provinces[key].position) for key in sorted(anchors)) / len(anchors)
        at = next(_free_about(middle, taken))
        province.position = round(at.real), round(at.imag)
        if not province.neighbours and not province.coastal:
            land.join_nearest([province], (game.provinces[key] for key in sorted(placed)))
        waiting.remove(province)
        placed.add(province.id)
        taken.append(at)


def _free_about(middle: complex, taken: Sequence[complex]) -> Iterator[complex]:
    for ring in range(len(taken) + 3):
        places = [middle + cmath.rect(ring * SPACING / 2, turn * math.tau / 12) for turn in range(12)]
        room, at = max(((min(abs(at - other) for other in taken), at) for at in places), key=lambda each: each[0])
        if room > 0.6 * SPACING:
            yield at
    yield max(taken, key=lambda at: at.real) + SPACING
