"""A House's holdings, domains, units and banners, for `/gm add` and `/gm remove`. What is added is finished."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.base import names
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.play import Play
from engine.gm import targets
from engine.gm.additions.kind import MOST_OF_A_KIND, Kind, realm_meant, tell_granted
from engine.house import assets, books, ties
from engine.rules.row import Row, find
from engine.rulings import REASON
from engine.state.house import Asset, House, Site, Work
from engine.state.province import Province
from engine.state.realm import Realm

Made = tuple[Asset, int]  # and the points that it ties up


def _whose(play: Play, target: str | None) -> tuple[Realm, House, Province]:
    """A realm stands for its capital."""
    place = targets.find_place(play.game, target) if target else realm_meant(play, None)
    province = place if isinstance(place, Province) else play.game.provinces[place.capital]
    realm = look_up(play.game.realms, place.owner if isinstance(place, Province) else place.id)
    if realm is None or not realm.standing:
        raise Refusal(f"No House holds {place.name}. Name a player realm, or one of its provinces.")
    return realm, books.house_of(play.view(realm)), province


@dataclass
class Assets(Kind):
    label: str
    held: Callable[[House], Sequence[Asset]]
    make: Callable[[Play, House, str, Province], Made]
    patterns: Callable[[Play, Realm | None], Iterable[str]] = lambda *_: ()
    targets = (Realm, Province)

    def addable(self, play: Play, target: str | None) -> list[str]:
        return list(self.patterns(play, _whose(play, target)[0] if target else None))

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [asset.name for asset in self.held(_whose(play, target)[1])]

    def add(self, play: Play, name: str, target: str | None) -> None:
        realm, house, province = _whose(play, target)
        if len(self.held(house)) >= MOST_OF_A_KIND:
            raise Refusal(f"{house.name} has no room for another.")
        asset, points = self.make(play, house, name, province)
        tell_granted(play, house, asset.name, added=True)
        ledger.put(play, asset, "points", points, REASON)
        if isinstance(asset, Work):
            asset.finished = True
        if isinstance(asset, Site):
            asset.months = 0
        # No point is invested twice, so the score grows to cover it.
        short = house.invested(asset.resource) - house.score(asset.resource)
        ledger.change(play, house, "resources", max(0, short), REASON, key=asset.resource)
        ties.muster(play, realm, house)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        realm, house, _ = _whose(play, target)
        held = self.held(house)
        spellings = {place: (asset.name, asset.name.partition(" at ")[0]) for place, asset in enumerate(held)}
        asset = held[names.match(name, spellings, f"{self.label.removeprefix('house ')} of {house.name}")]
        house.drop(asset)
        tell_granted(play, house, asset.name, added=False)
        ties.muster(play, realm, house)


class Grants(Kind):
    """Leave to try Acquire Lands on a province that does not adjoin, or that someone holds."""

    label = "house land grant"

    def addable(self, play: Play, target: str | None) -> list[str]:
        return sorted(province.name for province in play.game.provinces.values() if not province.owner)

    def removable(self, play: Play, target: str | None) -> list[str]:
        return [play.game.provinces[key].name for key in _whose(play, target)[1].grants]

    def add(self, play: Play, name: str, target: str | None) -> None:
        (realm, house, _), province = _whose(play, target), targets.find(play.game, name, Province, "province")
        if province.id in (*realm.provinces, *house.grants):
            raise Refusal(f"{house.name} already has {province.name}, or leave to sue for it.")
        house.grants.append(province.id)
        tell_granted(play, house, f"leave to sue for {province.name}", added=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        house = _whose(play, target)[1]
        key = names.match(name, {key: play.game.provinces[key].name for key in house.grants}, "land grant")
        house.grants.remove(key)
        tell_granted(play, house, f"leave to sue for {play.game.provinces[key].name}", added=False)


def _names(rows: Mapping[str, Row]) -> list[str]:
    return [row.name for row in rows.values()]


def _begun(sites: Sequence[Site], kind: str, province: Province) -> Site | None:
    """One that is under way is finished, not doubled."""
    site = assets.at((site for site in sites if site.kind == kind), province.id)
    if site and site.finished:
        raise Refusal(f"The {site.name} already stands. Name another province in target.")
    return site


def _stronghold(play: Play, house: House, name: str, province: Province) -> Made:
    kind = find(name, play.rules.defense_holdings, "defense holding")
    site = _begun(house.strongholds, kind, province) or assets.stronghold(play, house, kind, province.id)
    return site, site.cost


def _investment(play: Play, house: House, name: str, province: Province) -> Made:
    kind = find(name, play.rules.wealth_holdings, "wealth holding")
    site = _begun(house.investments, kind, province) or assets.investment(play, house, kind, province.id)
    return site, site.cost


def _community(play: Play, house: House, name: str, province: Province) -> Made:
    size = play.rules.communities[find(name, play.rules.communities, "size of community")]
    return assets.community(play, house, province.id), size.cost


def _domain(play: Play, house: House, name: str, _: Province) -> Made:
    province = targets.find(play.game, name, Province, "province")
    if province.owner != house.realm:
        raise Refusal(f"{province.name} is not part of that realm. Give it first, with /gm add kind:province.")
    fief = assets.at(house.fiefs, province.id) or assets.fief(play, house, province.id, 0)
    fief.cost = assets.terrain_cost(play.rules, province.terrain)
    return fief, fief.cost


def _provinces(play: Play, realm: Realm | None) -> list[str]:
    return [province.name for one in ([realm] if realm else play.realms()) for province in play.game.lands(one)]


def _units(play: Play) -> dict[tuple[str, str], str]:
    types, training = play.rules.unit_types.items(), play.rules.unit_training.items()
    return {(kind, level): f"{drill.name} {row.name}" for kind, row in types for level, drill in training}


def _unit(play: Play, house: House, name: str, _: Province) -> Made:
    troop = assets.troop(play, house, *names.match(name, _units(play), "unit"))
    return troop, troop.cost


def _household(play: Play, house: House, name: str, _: Province) -> Made:
    return assets.banner(play, house, names.new_name(name)), play.rules.create_banner_house.power


def _banner(play: Play, house: House, name: str, _: Province) -> Made:
    cost, banner = assets.banner_cost(play.rules, house), assets.banner(play, house, names.new_name(name))
    banner.uplifted = True
    return banner, cost


HOUSE_KINDS = (
    Assets(
        "house defense holding", lambda h: h.strongholds, _stronghold, lambda p, _: _names(p.rules.defense_holdings)
    ),
    Assets("house wealth holding", lambda h: h.investments, _investment, lambda p, _: _names(p.rules.wealth_holdings)),
    Assets("house community", lambda h: h.communities, _community, lambda p, _: _names(p.rules.communities)),
    Assets("house domain", lambda h: h.fiefs, _domain, _provinces),
    Assets("house unit", lambda h: h.troops, _unit, lambda p, _: _units(p).values()),
    Assets("house household", lambda h: [one for one in h.banners if not one.uplifted], _household),
    Assets("house banner", lambda h: [one for one in h.banners if one.uplifted], _banner),
    Grants(),
)
