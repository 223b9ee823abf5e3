"""Making rivals, and finding room for them on the map."""

from collections.abc import Collection, Sequence

from engine.core.play import Play
from engine.state.holder import figures_of
from engine.state.province import Province
from engine.state.rival import Rival
from engine.world import land, naming
from engine.world.hexes import ORIGIN, Hex, around, distance, is_sea

FIRST_SITE: tuple[Hex, ...] = ((0, 0), (1, 0), (0, 1))
RIVAL_PROVINCES = 3
_FIRST_BORDERS: tuple[Hex, ...] = ((-1, 1), (2, 0), (1, -1), (2, -1))
_WAY_OUT: tuple[Hex, ...] = ((0, -1), (-1, 0), (-1, -1), (-2, 0), (0, -2))  # left for the second realm
_TO_SETTLE: Hex = (1, 1)  # left for the first, which the second would otherwise box in


def raise_first_rivals(play: Play, count: int) -> None:
    """Ring the first realm's site with rivals of different temperaments, the aggressive ones among them."""
    dice = play.dice("first rivals", "world")
    rows = play.rules.temperaments
    temperaments = sorted(dice.shuffled(rows), key=lambda key: not rows[key].aggressive)
    borders = dice.shuffled(_FIRST_BORDERS)
    kept = [*FIRST_SITE, *_WAY_OUT, _TO_SETTLE, *borders]
    for place in FIRST_SITE:
        land.chart(play, place)
    for number in range(count):
        seat = borders[number] if number < len(borders) else free_seat(play, FIRST_SITE, kept)
        raise_rival(play, seat, temperaments[number % len(temperaments)], keep_free=kept)


def raise_rival(play: Play, seat: Hex, temperament: str, keep_free: Collection[Hex] = ()) -> Rival:
    """A new rival with its capital on a free hex, and what free land it can find behind that."""
    rules = play.rules
    dice = play.dice("new rival", "world", seat)
    places = [seat]
    while len(places) < RIVAL_PROVINCES and (room := free_beside(play, places, [*places, *keep_free])):
        crowd = [*keep_free] or [ORIGIN]
        places.append(max(dice.shuffled(room), key=lambda at: min(2, *(distance(at, kept) for kept in crowd))))
    provinces = [land.chart(play, place) for place in places]
    culture = naming.culture_name(play, dice)
    religion = dice.pick(rules.names.religions)
    for province in provinces:
        province.culture, province.religion = culture, religion
    rival = found_rival(play, provinces, temperament, dice.pick(rules.world.rival_ranks))
    land.set_type(play, provinces[0], dice.pick(rules.world.rival_capitals), "Founded")
    land.chart_around(play, rival)
    return rival


def found_rival(
    play: Play, provinces: Sequence[Province], temperament: str, rank: str, name: str | None = None
) -> Rival:
    """Make a rival of these provinces, the first its capital, whoever held them before."""
    rival_id = f"v{play.game.count('world', 'rival')}"
    dice = play.dice("found rival", rival_id)
    row, figures = play.rules.ranks[rank], figures_of(Rival)
    rival = Rival(
        id=rival_id,
        name=name or naming.realm_name(play, dice),
        ruler=naming.person_name(play, dice, naming.people_in_play(play)),
        temperament=temperament,
        rank=rank,
        culture=provinces[0].culture,
        religion=provinces[0].religion,
        capital=provinces[0].id,
        founded=play.date,
        legitimacy=figures["legitimacy"].clamp(row.legitimacy + dice.roll(3, 10)),
        stability=3 + dice.d(4),
        field_power=figures["field_power"].clamp(play.rules.world.rival_power * row.income),
        ruler_age=28 + dice.roll(4, 10),
    )
    for other in play.rivals():
        # Old grudges and friendships, so that rivals have something to act on among themselves.
        rival.relations[other.id] = other.relations[rival.id] = dice.roll(2, 4) - 5
    play.game.rivals[rival.id] = rival
    for province in provinces:
        land.hand_over(play, province, rival)
    return rival


def free_seat(play: Play, near: Collection[Hex], keep_free: Collection[Hex] = ()) -> Hex:
    """The free hex closest to these."""
    held = [province.hex for province in play.game.provinces.values()]
    room = free_beside(play, [*held, *near], keep_free)
    return min(room, key=lambda place: (min(distance(place, other) for other in near), place))


def free_beside(play: Play, places: Collection[Hex], keep_free: Collection[Hex] = ()) -> list[Hex]:
    """The free hexes beside any of these, which may be among them."""
    taken = {province.hex for province in play.game.provinces.values() if province.owner}
    beside = {near for place in places for near in around(place)} - taken - set(keep_free)
    return sorted(place for place in beside if not is_sea(play.game.shore, place))
