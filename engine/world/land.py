"""Charting the provinces, and who holds them."""

from collections.abc import Iterable
from itertools import product

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.play import Play
from engine.core.view import View
from engine.state.game import Game
from engine.state.geography import Position, apart
from engine.state.polity import Polity
from engine.state.province import Province
from engine.world import sounds
from engine.world.naming import place_name


def set_aside(game: Game) -> set[Position]:
    return {place for homeland in game.homelands for place in homeland.places}


def borders(view: View) -> dict[Position, set[Position]]:
    """What each province and each uncharted site touches by land."""
    near = {
        land.position: {view.lands[key].position for key in land.neighbours if key not in land.seas}
        for land in view.lands.values()
    }
    near |= {site.position: set() for site in view.uncharted}
    for site in view.uncharted:
        for other in near.keys() & site.neighbours:
            near[site.position].add(other)
            near[other].add(site.position)
    return near


def free(game: Game) -> set[Position]:
    """The land, charted or not, that is neither held nor set aside."""
    unclaimed = {province.position for province in game.provinces.values() if not province.owner}
    return unclaimed.union(site.position for site in game.uncharted) - set_aside(game)


def chart(play: Play, place: Position, named_by: str = "") -> Province:
    """The province at a position, which is made from its site, unclaimed, if nobody has been there yet.

    A new one is named by its own culture, unless it is about to have another.
    """
    game, world = play.game, play.rules.world
    charted = {province.position: province for province in game.provinces.values()}
    if place in charted:
        return charted[place]
    site = game.uncharted.pop([site.position for site in game.uncharted].index(place))
    dice = play.dice("chart", "world", place)
    near = [charted[other] for other in site.neighbours if other in charted]
    kin = dice.pick(near) if near else None
    province = Province(
        id=f"p{game.count('world', 'province')}",
        name=place_name(play, dice),
        position=place,
        coastal=site.coastal,
        terrain=site.terrain or dice.pick(world.terrains),
        culture=kin.culture if kin else dice.pick(play.rules.names.cultures),
        religion=kin.religion if kin else dice.pick(play.rules.names.religions),
        commoners=world.commoners,
        burghers=world.burghers,
    )
    if dice.chance(world.resource_chance):
        possible = [key for key, row in play.rules.resources.items() if site.coastal or not row.coastal]
        province.resources = [dice.pick(possible)]
    for other in near:
        join(province, other)
    game.provinces[province.id] = province
    sounds.localise(play, province, named_by or province.culture)
    return province


def join(one: Province, other: Province) -> None:
    """Make two provinces neighbours. Between two that do not touch, the map draws this as a route."""
    if other.id not in one.neighbours:
        one.neighbours.append(other.id)
        other.neighbours.append(one.id)


def join_nearest(these: Iterable[Province], those: Iterable[Province]) -> None:
    join(*min(product(these, those), key=lambda pair: apart(pair[0].position, pair[1].position)))


def chart_around(play: Play, polity: Polity) -> None:
    """Give a realm or rival unclaimed land to look out on."""
    own, kept = {province.position for province in play.game.lands(polity)}, set_aside(play.game)
    for site in [site for site in play.game.uncharted if not own.isdisjoint(site.neighbours)]:
        if site.position not in kept:
            chart(play, site.position)


def chart_every_border(play: Play) -> None:
    for polity in (*play.realms(), *play.rivals()):
        chart_around(play, polity)


def hand_over(play: Play, province: Province, owner: Polity | None) -> None:
    """Change a province's owner and nothing more. `economy.provinces.transfer` adds what the rules make of it."""
    if province.owner:
        former = play.game.polity(province.owner)
        former.provinces.remove(province.id)
        if former.capital == province.id and former.provinces:
            former.capital = former.provinces[0]
    province.owner, province.occupier = owner.id if owner else None, None
    if owner:
        owner.provinces.append(province.id)
        if owner.capital not in owner.provinces:
            owner.capital = province.id


def only_one(play: Play, kind: str) -> Province | None:
    """The province that has taken a unique type."""
    provinces = play.game.provinces.values() if play.rules.province_types[kind].unique else ()
    return next((province for province in provinces if province.type == kind), None)


def set_type(play: Play, province: Province, kind: str, reason: str, cause: str | None = None) -> None:
    """A city's Size comes and goes with it. A unique type stands in one province of the world."""
    types = play.rules.province_types
    if (other := only_one(play, kind)) and other is not province:
        raise Refusal(f"There is only one {types[kind].name}, and it is {other.name}. Change that province first.")
    ledger.change(play, province, "halves", types[kind].halves - types[province.type].halves, reason, cause=cause)
    province.type = kind
