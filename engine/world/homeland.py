"""A new realm's place in the world: its site, its land and its cast of neighbours."""

from collections.abc import Iterator, Sequence

from engine.base import names
from engine.core.play import Play
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.world import land, naming
from engine.world.hexes import ORIGIN, Hex, around, distance, is_sea
from engine.world.neighbours import FIRST_SITE, free_beside, free_seat, raise_rival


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


def settle(play: Play, realm: Realm, provinces: list[Province]) -> None:
    """Make the land what a new realm's is, whatever it was, and give it neighbours."""
    new, world = play.rules.new_realm, play.rules.world
    for province in provinces:
        province.culture, province.religion = realm.culture, realm.religion
        province.type, province.halves = "undeveloped", new.province_halves
        province.commoners = world.commoners * province.halves // 2
        province.burghers = world.burghers * province.halves // 2
        # Every realm starts level: resources are for the land beyond its borders.
        province.resources, province.holdings = [], []
    provinces[0].type, provinces[0].holdings = new.capital, list(new.holdings)
    _surround(play, realm)
    land.chart_around(play, realm)
    _leave_a_minority(play, realm, provinces[1:])
    for province in play.game.provinces.values():
        if names.fold(province.name) == names.fold(realm.name):
            province.name = naming.place_name(play, play.dice("rename", realm.id))


def _surround(play: Play, realm: Realm) -> None:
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
    ring = free_beside(play, own, own)
    # The most hemmed-in hex is of least use to the next realm that needs a border with this one.
    seat = min(ring, key=lambda place: len(free_beside(play, [place]))) if ring else free_seat(play, own)
    return raise_rival(play, seat, temperament, keep_free=[*own, *ring])


def _sites(place: Hex) -> Iterator[tuple[Hex, ...]]:
    """Every way for two more hexes to join this one: first the triangles, then the strips that fit through a gap."""
    ring = around(place)
    yield from ((place, ring[side - 1], ring[side]) for side in range(6))
    yield from ((near, place, far) for near in ring for far in around(near) if distance(far, place) == 2)


def _leave_a_minority(play: Play, realm: Realm, provinces: list[Province]) -> None:
    """One province keeps a neighbour's culture and religion: where possible, one that it touches."""
    game, words = play.game, play.rules.names
    near = [game.polity(key) for key in game.neighbours(realm)]
    foreign = [other for other in near if other.culture != realm.culture and other.religion != realm.religion]
    pairs = [(p, other) for p in provinces for other in foreign if set(p.neighbours) & set(other.provinces)]
    province, kin = pairs[-1] if pairs else (provinces[-1], foreign[0] if foreign else None)
    province.culture = kin.culture if kin else next(word for word in words.cultures if word != realm.culture)
    province.religion = kin.religion if kin else next(word for word in words.religions if word != realm.religion)
