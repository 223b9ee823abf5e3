"""Settling unclaimed land: where a realm may, what it pays, and whom it offends."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.base.optional import look_up
from engine.base.phrases import listed, signed
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.effects import Part, Total
from engine.core.known import KnownProvince
from engine.core.orders.kind import Candidate, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.economy import governing, provinces
from engine.economy.authority import Act
from engine.state.events import EVERYONE, Fact
from engine.state.geography import apart
from engine.state.holder import show_halves
from engine.state.orders import Order, SettleDetails
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.war import Claim


class Settled(Fact, weight=6):
    realm: str
    province: str


class SettlingResented(Fact, weight=4):
    realm: str
    other: str
    province: str


class Settle(Act):
    key = "settle"
    target_label = "province"
    to_find_one = "It takes unclaimed land on your border or, if you have a coast, on any other."

    def choices(self, view: View) -> list[Candidate]:
        row = self.row(view)
        return [Candidate(self.key, row.name, f"{Price(row.authority, cost(view).value)} · {row.about}", row.aliases)]

    def targets(self, view: View, name: str) -> list[Candidate]:
        seas = {near: sea for province in view.provinces for near, sea in province.seas.items()}
        border, choices = _border(view), []
        for land in sites(view):
            way = f"across the {seas[land.id]}" if land.id in seas else "coast" if land.id in border else "by ship"
            found = [
                land.terrain,
                *([way] if land.coastal else []),
                *(view.rules.resources[r].name for r in land.resources),
            ]
            choices.append(Candidate(land.id, land.name, ", ".join([f"Size {show_halves(land.halves)}", *found])))
        return choices

    def target_called(self, view: View, name: str, target: str) -> str | None:
        return view.land(target).name if _is_site(view, target) else None

    def check(self, view: View, order: Order) -> None:
        if order.target and (owner := view.land(order.target).owner):
            raise Refusal(f"{view.land(order.target).name} now belongs to {view.names[owner]}.")
        if not _is_site(view, order.target):
            name = view.land(order.target).name if order.target else "That province"
            raise Refusal(f"{name} is not unclaimed land on your border, nor a coast that your ships can reach.")

    def slot(self, order: Order) -> object:
        return order.name

    def check_limits(self, view: View, order: Order, others: list[Order]) -> None:
        """Asked only when it is ordered: land that is gained afterwards makes it wait, and not lapse."""
        if busy := in_the_way(view):
            done = view.date.next_month(busy.integration)
            raise Refusal(f"{busy.name} is integrating until {done}, and a realm takes in one province at a time.")

    def continues(self, view: View, order: Order) -> bool:
        return False

    def price(self, view: View, order: Order) -> Price:
        land, row = view.land(order.target_id), self.row(view)
        coin = row.coin if _promised(order) else cost(view, land).value
        return Price(row.authority, coin, follows=provinces.strain(view, land.halves))

    def suppose(self, view: View, order: Order) -> View:
        land = replace(view.land(order.target_id), culture=view.realm.culture, religion=view.realm.religion)
        return governing.having_gained(view, land)

    def expect(self, view: View, order: Order) -> Preview:
        land, rule = view.land(order.target_id), view.rules.territory
        until = view.date.next_turn().next_month(governing.months_to_integrate(view))
        said = (
            "It takes your culture and religion, and its people eat from your store.",
            f"It is integrated on {until}. Until then it pays {rule.integrating_percent}%, and you settle no more.",
            *(() if _promised(order) else _offence(view, land)),
            *governing.if_gained(view, land),
        )
        return Preview(said)

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        province, rules = play.game.provinces[order.target_id], play.rules
        view = play.view(realm)
        others = [] if _promised(order) else offended(view, view.land(province.id))
        claimants = [key for key in others if would_claim(view, key)]
        cause = play.tell(Settled(realm=realm.name, province=province.name), EVERYONE, [realm.id])
        province.culture, province.religion = realm.culture, realm.religion
        provinces.transfer(play, province, realm, "Settled", cause)
        wrong, until = f"the settling of {province.name}", play.date.next_turn(rules.declaration.claim_seasons)
        for other in map(play.game.polity, others):
            ledger.relate(play, realm, other, rules.settling.relationship, f"The settling of {province.name}", cause)
            if other.id in claimants:
                news = SettlingResented(realm=realm.name, other=other.name, province=province.name)
                told = play.tell(news, EVERYONE, [other.id, realm.id], cause)
                play.game.affairs.lodge(Claim(holder=other.id, against=realm.id, reason=wrong, until=until, cause=told))


def in_the_way(view: View) -> Province | None:
    """The last of the provinces that will still be integrating at the seasonal turn."""
    late = (province for province in view.provinces if province.integration > view.date.months_to_turn)
    return max(late, key=lambda province: province.integration, default=None)


def sites(view: View) -> list[KnownProvince]:
    """Unclaimed land on the border and then, for a realm with a coast, on any other, the nearest first."""
    border, seat = _border(view), view.land(view.realm.capital).position
    near = [land for land in map(view.land, border) if land.owner is None]
    coasts = [land for land in view.unclaimed_coasts if land.id not in border] if _can_sail(view) else []
    return near + sorted(coasts, key=lambda land: apart(land.position, seat))


def _is_site(view: View, province_id: str | None) -> bool:
    """Whether it is one of the `sites`."""
    land = look_up(view.lands, province_id)
    return land is not None and land.owner is None and (land.id in _border(view) or (land.coastal and _can_sail(view)))


def _can_sail(view: View) -> bool:
    return any(province.coastal and not province.occupier for province in view.provinces)


def _has_a_port(view: View) -> bool:
    return any(view.rules.holdings[key].coastal for one in view.provinces if not one.occupier for key in one.holdings)


def cost(view: View, land: KnownProvince | None = None) -> Total:
    """In coin, for this land or for any on the border."""
    rule, row = view.rules.settling, view.rules.acts[Settle.key]
    more = max(0, len(view.provinces) - view.rules.territory.heartland)
    by_ship = land is not None and land.id not in _border(view)
    return Total.of(
        Part(row.name, row.coin),
        Part(f"{more} held beyond the first {view.rules.territory.heartland}", more * rule.coin_per_province),
        Part("By ship", rule.coin_by_ship if by_ship else 0),
        Part("With no Port", rule.coin_without_a_port if by_ship and not _has_a_port(view) else 0),
    )


def offended(view: View, land: KnownProvince) -> list[str]:
    """Everyone else who borders it, but for the realm's own vassals."""
    owners = dict.fromkeys(view.land(near).owner for near in land.neighbours)
    return [key for key in owners if key and key != view.realm.id and view.affairs.liege_of(key) != view.realm.id]


def would_claim(view: View, other: str) -> bool:
    rule, realm = view.rules.settling, view.realm
    sore = realm.relations.get(other, 0) + rule.relationship <= rule.claims_at
    return sore and not view.affairs.claim(other, realm.id) and not view.affairs.at_war(realm.id, other)


def _promised(order: Order) -> bool:
    return order.details_as(SettleDetails).promised


def _border(view: View) -> dict[str, None]:
    return dict.fromkeys(near for province in view.provinces for near in province.neighbours)


def _offence(view: View, land: KnownProvince) -> Iterator[str]:
    if others := offended(view, land):
        named = listed(view.names[key] for key in others)
        yield f"Relationship {signed(view.rules.settling.relationship)} with {named}, whose land it borders."
    if claimants := [view.names[key] for key in others if would_claim(view, key)]:
        yield f"It gives {listed(claimants)} a claim on you, which is a cause for war."
