"""A House's points: where they come from, and how they are invested, spent and lost."""

from collections.abc import Iterator
from itertools import count

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.effects import Part, Total
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import Fact, only
from engine.state.house import Asset, House
from engine.state.realm import Realm


class HouseAssetLost(Fact):
    asset: str
    why: str


def houses(play: Play) -> Iterator[tuple[Realm, House]]:
    """None while the module is off, which is what freezes them."""
    return ((realm, realm.house) for realm in play.realms() if play.game.settings.houses and realm.house)


def has_house(view: View) -> bool:
    return view.settings.houses and view.realm.house is not None


def house_of(view: View) -> House:
    """That the module is off is said before that the reader has no realm, since founding one would not help."""
    if not view.settings.houses or view.realm.house is None:
        raise Refusal("Houses are switched off in this game. A GM can switch them on with /game settings houses:True.")
    return view.realm.house


def free_points(view: View, resource: str) -> Total:
    house, name = house_of(view), view.rules.house_resources[resource].name
    tied = (Part(asset.name, -asset.points) for asset in house.assets if asset.resource == resource)
    short = max(0, house.invested(resource) - house.score(resource))
    return Total.of(Part(name, house.score(resource)), *tied, Part("Invested beyond the score", short))


def need(view: View, resource: str, points: int, what: str) -> None:
    if (free := house_of(view).free(resource)) < points:
        name = view.rules.house_resources[resource].name
        raise Refusal(f"{what} needs {points} free {name}; your House has {free}. See /house show.")


def invest(play: Play, house: House, asset: Asset, points: int, reason: str, cause: str | None = None) -> int:
    """Tie up as many of these points as are free, and say how many that was."""
    return ledger.change(play, asset, "points", min(points, house.free(asset.resource)), reason, cause=cause)


def spend(play: Play, house: House, resource: str, points: int, reason: str, cause: str | None = None) -> None:
    """Only free points can go."""
    ledger.change(play, house, "resources", -min(points, house.free(resource)), reason, key=resource, cause=cause)


def gain(play: Play, house: House, resource: str, points: int, reason: str, cause: str | None = None) -> None:
    """New points, which take no Resource past the ceiling."""
    room = max(0, play.rules.noble_house.most_from_gains - house.score(resource))
    ledger.change(play, house, "resources", min(points, room), reason, key=resource, cause=cause)


def release(play: Play, house: House, asset: Asset, why: str) -> None:
    """An asset is no more, and its points are free again."""
    cause = play.tell(HouseAssetLost(asset=asset.name, why=why), only(house.realm))
    ledger.put(play, asset, "points", 0, "Set free", cause=cause)
    house.drop(asset)


def forfeit(play: Play, house: House, asset: Asset, reason: str, cause: str) -> None:
    """An asset is lost, and its points with it."""
    house.drop(asset)
    spend(play, house, asset.resource, asset.points, reason, cause)


def new_id(play: Play, house: House) -> str:
    return play.game.new_id(house.realm, "h")


def unused(house: House, name: str) -> str:
    """A name that tells an asset apart from the House's others."""
    taken = {names.fold(asset.name) for asset in house.assets}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if names.fold(each) not in taken)
