"""Charting the coast and the provinces, and who holds them."""

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.play import Play
from engine.state.polity import Polity
from engine.state.province import Province
from engine.world.hexes import Hex, around, is_sea
from engine.world.naming import place_name

_SHORE_COLUMNS = 17


def draw_shore(play: Play) -> None:
    """A coast that wanders, but always passes the first realm's door."""
    dice = play.dice("shore", "world")
    shore = [1, 1]
    while len(shore) < _SHORE_COLUMNS - 1:
        shore.append(max(0, min(3, shore[-1] + dice.d(3) - 2)))
    play.game.shore = [*shore, 1]


def by_hex(play: Play) -> dict[Hex, Province]:
    return {province.hex: province for province in play.game.provinces.values()}


def chart(play: Play, place: Hex) -> Province:
    """The province on a hex, which is made, unclaimed, if nobody has been there yet."""
    charted = by_hex(play)
    if place in charted:
        return charted[place]
    game, world = play.game, play.rules.world
    dice = play.dice("chart", "world", place)
    near = [charted[other] for other in around(place) if other in charted]
    coastal = any(is_sea(game.shore, other) for other in around(place))
    kin = dice.pick(near) if near else None
    province = Province(
        id=f"p{game.count('world', 'province')}",
        name=place_name(play, dice),
        hex=place,
        coastal=coastal,
        terrain=dice.pick(world.terrains),
        culture=kin.culture if kin else dice.pick(play.rules.names.cultures),
        religion=kin.religion if kin else dice.pick(play.rules.names.religions),
        commoners=world.commoners,
        burghers=world.burghers,
    )
    if dice.chance(world.resource_chance):
        possible = [key for key, row in play.rules.resources.items() if coastal or not row.coastal]
        province.resources = [dice.pick(possible)]
    for other in near:
        join(province, other)
    game.provinces[province.id] = province
    return province


def join(one: Province, other: Province) -> None:
    """Make two provinces neighbours. Between hexes that do not touch, the map draws this as a route."""
    if other.id not in one.neighbours:
        one.neighbours.append(other.id)
        other.neighbours.append(one.id)


def chart_around(play: Play, polity: Polity) -> None:
    """Give a new realm or rival unclaimed land to look out on."""
    for province in polity.provinces:
        for place in around(play.game.provinces[province].hex):
            if not is_sea(play.game.shore, place):
                chart(play, place)


def hand_over(play: Play, province: Province, owner: Polity | None) -> None:
    """Change a province's owner and nothing more. `dominion.provinces.transfer` adds what the rules make of it."""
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


def set_type(play: Play, province: Province, kind: str, reason: str, cause: str | None = None) -> None:
    """A city's Size comes and goes with it. A unique type stands in one province of the world."""
    types = play.rules.province_types
    for other in play.game.provinces.values() if types[kind].unique else ():
        if other.type == kind and other is not province:
            raise Refusal(f"There is only one {types[kind].name}, and it is {other.name}. Change that province first.")
    ledger.change(play, province, "halves", types[kind].halves - types[province.type].halves, reason, cause=cause)
    province.type = kind
