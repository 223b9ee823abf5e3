"""Each kind of asset as it is begun, by a House Action or by the GM, with no points in it yet."""

from collections.abc import Iterable
from typing import TypeVar

from engine.core.play import Play
from engine.house.books import new_id, unused
from engine.rules import Rules
from engine.rules.house import CommunitySize
from engine.state.house import Banner, Community, Fief, House, Investment, Site, Stronghold, Troop

Placed = TypeVar("Placed", bound=Site | Fief | Community)


def at(assets: Iterable[Placed], province: str | None) -> Placed | None:
    return next((asset for asset in assets if asset.province == province), None)


def size(rules: Rules, house: House, province: str | None) -> CommunitySize | None:
    """What a domain's community is."""
    reached = (size for size in rules.communities.values() if size.cost <= community_points(house, province))
    return max(reached, key=lambda size: size.cost, default=None)


def next_size(rules: Rules, house: House, province: str | None) -> CommunitySize | None:
    ahead = (size for size in rules.communities.values() if size.cost > community_points(house, province))
    return min(ahead, key=lambda size: size.cost, default=None)


def community_points(house: House, province: str | None) -> int:
    return sum(one.points for one in house.communities if one.province == province)


def terrain_cost(rules: Rules, terrain: str) -> int:
    return rules.acquire_lands.terrains.get(terrain, rules.acquire_lands.other_terrain)


def banner_cost(rules: Rules, house: House) -> int:
    costs = rules.uplift_banner_house.costs
    return costs[min(len(costs) - 1, sum(banner.uplifted for banner in house.banners))]


def stronghold(play: Play, house: House, kind: str, province: str) -> Stronghold:
    row = play.rules.defense_holdings[kind]
    name = f"{row.name} at {play.game.provinces[province].name}"
    new = Stronghold(
        id=new_id(play, house),
        name=name,
        realm=house.realm,
        kind=kind,
        province=province,
        cost=row.cost,
        months=row.months,
    )
    house.strongholds.append(new)
    return new


def investment(play: Play, house: House, kind: str, province: str) -> Investment:
    row = play.rules.wealth_holdings[kind]
    name = f"{row.name} at {play.game.provinces[province].name}"
    months = row.months + play.dice("house building", house.realm).roll(row.month_dice, 6)
    new = Investment(
        id=new_id(play, house), name=name, realm=house.realm, kind=kind, province=province, cost=row.cost, months=months
    )
    house.investments.append(new)
    return new


def fief(play: Play, house: House, province: str, cost: int) -> Fief:
    land = play.game.provinces[province]
    name = f"Title to {land.name}"
    new = Fief(
        id=new_id(play, house), name=name, realm=house.realm, province=province, cost=cost, sought_from=land.owner
    )
    house.fiefs.append(new)
    return new


def community(play: Play, house: House, province: str) -> Community:
    """The one that is there, if there is one."""
    if (found := at(house.communities, province)) is None:
        name = f"Community of {play.game.provinces[province].name}"
        found = Community(id=new_id(play, house), name=name, realm=house.realm, province=province)
        house.communities.append(found)
    return found


def troop(play: Play, house: House, kind: str, training: str) -> Troop:
    row, drill = play.rules.unit_types[kind], play.rules.unit_training[training]
    name = unused(house, f"{drill.name} {row.name}")
    new = Troop(id=new_id(play, house), name=name, realm=house.realm, kind=kind, cost=row.cost + drill.cost)
    house.troops.append(new)
    return new


def banner(play: Play, house: House, name: str, founder: str | None = None) -> Banner:
    loyalty = play.rules.uplift_banner_house.loyalty
    new = Banner(id=new_id(play, house), name=unused(house, name), realm=house.realm, founder=founder, loyalty=loyalty)
    house.banners.append(new)
    return new
