"""A new realm's place in the world: its site, its land and its cast of neighbours."""

from collections.abc import Iterator
from itertools import combinations

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.state.geography import Homeland, Position, apart
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.world import land, naming
from engine.world.neighbours import plot_at, raise_rival

PROVINCES = 3
LATECOMERS = 2


class NoRoom(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "The world has no room for a new realm. Raise new land with /gm add kind:homeland, "
            "or give a player a rival with /gm seat."
        )


def has_room(play: Play) -> bool:
    return _next(play) is not None


def take(play: Play) -> Homeland:
    """The next homeland that was set aside or, when those are gone, the best three free provinces."""
    game = play.game
    if (homeland := _next(play)) is None:
        raise NoRoom
    game.homelands = game.homelands[game.homelands.index(homeland) + 1 :] if homeland in game.homelands else []
    return homeland


def release_spare_land(play: Play) -> None:
    """Most players have joined by a year's end, so only latecomers' provinces and rival capitals stay set aside."""
    game = play.game
    if game.realms and any(homeland.to_settle for homeland in game.homelands):
        game.homelands = [
            Homeland(provinces=homeland.provinces, rivals=[plot[:1] for plot in homeland.rivals])
            for homeland in game.homelands[:LATECOMERS]
        ]
        land.chart_every_border(play)


def _next(play: Play) -> Homeland | None:
    game, borders = play.game, land.borders(play.onlooker())
    owners = {province.position: province.owner for province in game.provinces.values() if province.owner}
    free = borders.keys() - owners.keys()
    for homeland in game.homelands:
        if free.issuperset(homeland.provinces):  # The GM may have given one away.
            return homeland

    def appeal(site: tuple[Position, ...]) -> tuple[bool, bool, int, int]:
        ring = {place for inside in site for place in borders[inside]}.difference(site)
        near = {owners[place] for place in ring if place in owners}
        room, rivals = len(ring & free), len(near & game.rivals.keys())
        # Room for the rivals that may have to be made, and for something to settle.
        roomy = room >= max(1, game.rival_neighbours - rivals) + 1
        return roomy, bool(near & game.realms.keys()), 2 * min(rivals, 2) + room, -apart(site[1], site[2])

    def sites() -> Iterator[tuple[Position, ...]]:
        for middle in sorted(free):
            yield from ((middle, *others) for others in combinations(sorted(borders[middle] & free), PROVINCES - 1))

    best = max(sites(), key=appeal, default=None)
    return Homeland(provinces=list(best)) if best else None


def settle(play: Play, realm: Realm, provinces: list[Province], plots: list[list[Position]]) -> None:
    """Make the land what a new realm's is, whatever it was, and give it neighbours."""
    new, world = play.rules.new_realm, play.rules.world
    for province in provinces:
        province.culture, province.religion = realm.culture, realm.religion
        province.type, province.halves = "undeveloped", new.province_halves
        province.commoners, province.burghers = world.pops_in(province.halves)
        # Every realm starts level: resources are for the land beyond its borders.
        province.resources, province.holdings = [], []
    provinces[0].type, provinces[0].holdings = new.capital, list(new.holdings)
    _surround(play, realm, plots)
    land.chart_around(play, realm)
    _leave_a_minority(play, realm, provinces[1:])
    for province in play.game.provinces.values():
        if names.fold(province.name) == names.fold(realm.name):
            province.name = naming.place_name(play, play.dice("rename", realm.id))


def _surround(play: Play, realm: Realm, plots: list[list[Position]]) -> None:
    """Give a new realm one hostile neighbour and two friendly ones, making those that the map lacks if it has room."""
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
        made = None if fitting or making_do else _new_neighbour(play, realm, dice.pick(temperaments), plots)
        if rival := fitting or made or next(iter(near), None):
            near = [other for other in near if other is not rival]
            rival.relations[realm.id] = realm.relations[rival.id] = relationship


def _new_neighbour(play: Play, realm: Realm, temperament: str, plots: list[list[Position]]) -> Rival | None:
    borders, free = land.borders(play.onlooker()), land.free(play.game)
    if plot := next(filter(free.issuperset, plots), None):
        return raise_rival(play, plot if len(plot) > 1 else plot_at(play, plot[0]), temperament)
    ring = sorted({near for province in play.game.lands(realm) for near in borders[province.position]} & free)
    if not ring:
        return None
    # The most hemmed-in land is of least use to the next realm that needs a border with this one.
    return raise_rival(play, plot_at(play, min(ring, key=lambda place: len(borders[place] & free))), temperament)


def _leave_a_minority(play: Play, realm: Realm, provinces: list[Province]) -> None:
    """One province keeps a neighbour's culture and religion: where possible, one that it touches."""
    game, words = play.game, play.rules.names
    near = [game.polity(key) for key in game.neighbours(realm)]
    foreign = [other for other in near if other.culture != realm.culture and other.religion != realm.religion]
    pairs = [(p, other) for p in provinces for other in foreign if set(p.neighbours) & set(other.provinces)]
    province, kin = pairs[-1] if pairs else (provinces[-1], foreign[0] if foreign else None)
    province.culture = kin.culture if kin else next(word for word in words.cultures if word != realm.culture)
    province.religion = kin.religion if kin else next(word for word in words.religions if word != realm.religion)
