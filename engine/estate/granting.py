"""How a realm comes by an estate, and how it loses one."""

from engine.base.dice import Dice
from engine.core.play import Play
from engine.estate import demands, grid
from engine.estate.orders import INVADE, QUELL
from engine.rules.estate import NewEstate
from engine.state.estate import Estate, Square
from engine.state.game import GameSettings
from engine.state.realm import Realm

_NEAR = 2  # how far from the centre the land beside a new estate lies


def endow(play: Play, realm: Realm) -> None:
    """Give a realm its first estate, if the game has them."""
    if play.game.settings.estates and realm.estate is None and realm.estate_lost is None:
        grant(play, realm)


def follow_setting(play: Play, before: GameSettings) -> None:
    """Freeze or thaw every estate, after the GM has changed the settings."""
    if play.game.settings.estates == before.estates:
        return
    for realm in play.realms():
        if realm.estate is None:
            endow(play, realm)
        elif before.estates:
            realm.estate.shelved = demands.withdraw(play, realm)
        else:
            demands.put_again(play, realm.estate.shelved)
            realm.estate.shelved, realm.estate.raid_met = [], realm.capital_raided


def grant(play: Play, realm: Realm) -> None:
    new, estate_id = play.rules.new_estate, play.game.new_id(realm.id, "estate")
    # Keyed by the estate alone, so that switching the module on shifts none of the realm's other dice.
    dice = Dice(play.game.seed, estate_id)
    home = (grid.CENTRE, *dice.shuffled(grid.beside(grid.CENTRE)))
    road = _road(dice)
    realm.estate = Estate(
        id=estate_id,
        name="Estate",
        realm=realm.id,
        revenue=new.revenue,
        food=new.food,
        loyalty=new.loyalty,
        faith=new.faith,
        favour=new.favour,
        tax_rate=new.tax_rate,
        townsfolk=new.townsfolk,
        farmers=new.farmers,
        men_at_arms=new.men_at_arms,
        garrison=new.men_at_arms,
        squares={
            place: Square(kind=kind, sown=play.rules.estate_squares[kind].harvest is not None)
            for place, kind in zip(home, new.squares, strict=False)
        },
        road=road,
        hills=_hills(dice, new, road),
        infested=_camps(dice, new),
        raid_met=realm.capital_raided,
    )


def forfeit(play: Play, realm: Realm) -> None:
    demands.withdraw(play, realm)
    for orders in (realm.orders, realm.last_orders):
        orders[:] = [order for order in orders if order.kind not in (INVADE, QUELL)]
    realm.estate, realm.estate_lost = None, play.date


def _road(dice: Dice) -> list[str]:
    """From one edge to the other with one bend, passing just by the estate."""
    bend, last = dice.d(grid.SIDE - 2), grid.SIDE - 1
    rows = dice.shuffled((1, 2))
    course = [*((x, rows[0]) for x in range(bend + 1)), *((x, rows[1]) for x in range(bend, grid.SIDE))]
    if dice.d(2) == 1:
        course = [(x, last - y) for x, y in course]
    return [grid.at(y, x) for x, y in course] if dice.d(2) == 1 else [grid.at(x, y) for x, y in course]


def _hills(dice: Dice, new: NewEstate, road: list[str]) -> list[str]:
    """The first is within reach at once, so that every lord can dig a Mine."""
    wild = dice.shuffled(place for place in grid.PLACES if grid.distance(place) >= _NEAR and place not in road)
    near = next(place for place in wild if grid.distance(place) == _NEAR)
    return sorted([near, *(place for place in wild if place != near)][: new.hills])


def _camps(dice: Dice, new: NewEstate) -> list[str]:
    count = dice.pick(range(new.fewest_infested, max(new.fewest_infested, new.most_infested) + 1))
    return sorted(dice.shuffled(place for place in grid.PLACES if _NEAR < grid.distance(place) <= 2 * _NEAR)[:count])
