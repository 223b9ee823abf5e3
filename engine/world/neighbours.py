"""Making rivals, and finding room among them for a new realm."""

from collections.abc import Collection, Iterator, Sequence

from engine.play import Play
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.world import land, naming
from engine.world.hexes import ORIGIN, Hex, around, distance, is_sea

FIRST_SITE: tuple[Hex, ...] = ((0, 0), (1, 0), (0, 1))
RIVAL_PROVINCES = 3
_SHORE_COLUMNS = 17
_FIRST_BORDERS: tuple[Hex, ...] = ((-1, 1), (2, 0), (1, -1), (2, -1))
_WAY_OUT: tuple[Hex, ...] = ((0, -1), (-1, 0), (-1, -1), (-2, 0), (0, -2))  # left for the second realm
_TO_SETTLE: Hex = (1, 1)  # left for the first, which the second would otherwise box in


def draw_shore(play: Play) -> None:
    """A coast that wanders, but always passes the first realm's door."""
    dice = play.dice("shore", "world")
    shore = [1, 1]
    while len(shore) < _SHORE_COLUMNS - 1:
        shore.append(max(0, min(3, shore[-1] + dice.d(3) - 2)))
    play.game.shore = [*shore, 1]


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
    while len(places) < RIVAL_PROVINCES and (room := _room(play, places, keep_free)):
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
        legitimacy=play.rules.ranks[rank].legitimacy + dice.roll(3, 10),
        stability=3 + dice.d(4),
        field_power=play.rules.world.rival_power * play.rules.ranks[rank].income,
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
    room = _room(play, [*held, *near], keep_free, inside=True)
    return min(room, key=lambda place: (min(distance(place, other) for other in near), place))


def find_site(play: Play) -> Sequence[Hex]:
    """Three free hexes for a new realm: beside a player realm if there is one, with room for rivals around."""
    owners = {province.hex: province.owner for province in play.game.provinces.values() if province.owner}
    if not play.game.realms and not any(place in owners for place in FIRST_SITE):
        return FIRST_SITE

    def is_free(place: Hex) -> bool:
        return place not in owners and not is_sea(play.game.shore, place)

    def appeal(site: tuple[Hex, ...]) -> tuple[bool, bool, int]:
        ring = {place for inside in site for place in around(inside)} - set(site)
        near = {owners[place] for place in ring if place in owners}
        room = sum(map(is_free, ring))
        rivals = len(near & play.game.rivals.keys())
        # One free hex is kept for the hostile rival, who may have to be made, and two for the next realm to come.
        roomy = room >= max(1, play.game.rival_neighbours - rivals) + 2
        return bool(near & play.game.realms.keys()), roomy, 2 * min(rivals, 2) + room - distance(site[0], ORIGIN)

    edge = sorted({near for place in [*owners, ORIGIN] for near in around(place) if is_free(near)})
    return max((site for place in edge for site in _sites(place) if all(map(is_free, site))), key=appeal)


def surround(play: Play, realm: Realm) -> None:
    """Give a new realm one hostile neighbour and two friendly ones, making those that the map lacks."""
    world, rows = play.rules.world, play.rules.temperaments
    dice = play.dice("neighbours", realm.id)
    near = dice.shuffled(play.game.rivals[key] for key in play.game.neighbours(realm) if key in play.game.rivals)
    near.sort(key=lambda rival: rows[rival.temperament].aggressive)
    gentle = [key for key, row in rows.items() if not row.aggressive] or list(rows)
    parts = [(world.hostile_relationship, [dice.pick(world.hostile_temperaments)])]
    parts += [(world.friendly_relationship, gentle)] * 2
    for relationship, temperaments in parts[: play.game.rival_neighbours]:
        fitting = next((rival for rival in near if rival.temperament in temperaments), None)
        # The first realm makes do with the rivals that the GM asked for, and any neighbour can be a friend.
        making_do = near and (len(play.game.realms) == 1 or relationship > 0)
        rival = fitting or (near[0] if making_do else _new_neighbour(play, realm, dice.pick(temperaments)))
        near = [other for other in near if other is not rival]
        rival.relations[realm.id] = realm.relations[rival.id] = relationship
        _ensure_border(play, realm, [rival])
    _ensure_border(play, realm, [other for other in play.realms() if other is not realm])


def _ensure_border(play: Play, realm: Realm, others: Sequence[Polity]) -> None:
    """Where a crowded map left no shared border with any of these, a route to the nearest stands in for one."""
    game = play.game
    if others and not {other.id for other in others} & set(game.neighbours(realm)):
        pairs = [(own, far) for own in game.lands(realm) for other in others for far in game.lands(other)]
        land.join(*min(pairs, key=lambda pair: distance(pair[0].hex, pair[1].hex)))


def _new_neighbour(play: Play, realm: Realm, temperament: str) -> Rival:
    own = [province.hex for province in play.game.lands(realm)]
    ring = _room(play, own, ())
    # The most hemmed-in hex is of least use to the next realm that needs a border with this one.
    seat = min(ring, key=lambda place: len(_room(play, [place], ()))) if ring else free_seat(play, own)
    return raise_rival(play, seat, temperament, keep_free=[*own, *ring])


def _room(play: Play, places: Collection[Hex], keep_free: Collection[Hex], inside: bool = False) -> list[Hex]:
    """The free hexes beside these."""
    taken = {province.hex for province in play.game.provinces.values() if province.owner}
    taken |= {*keep_free, *(() if inside else places)}
    beside = {near for place in places for near in around(place)} - taken
    return sorted(place for place in beside if not is_sea(play.game.shore, place))


def _sites(place: Hex) -> Iterator[tuple[Hex, ...]]:
    """Every way for two more hexes to join this one: first the triangles, then the strips that fit through a gap."""
    ring = around(place)
    yield from ((place, ring[side - 1], ring[side]) for side in range(6))
    yield from ((near, place, far) for near in ring for far in around(near) if distance(far, place) == 2)
