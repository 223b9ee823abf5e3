"""Building holdings, and the clocks that run in a province."""

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders.kind import Candidate, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.economy.authority import Act
from engine.economy.prospects import HEADLINE, compared
from engine.rules import Rules
from engine.rules.row import name_of
from engine.state.events import EVERYONE, Fact, only
from engine.state.holder import show_halves
from engine.state.orders import Order
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm


class HoldingBegun(Fact):
    holding: str
    province: str
    due: str


class HoldingFinished(Fact, weight=4):
    realm: str
    holding: str
    province: str
    begun: Date


class Integrated(Fact, weight=2):
    realm: str
    province: str


class BuildHolding(Act):
    key = "holding"
    label = "Holding"
    about = "A market, a granary or the like, for Authority and coin."
    target_label = "province"

    def choices(self, view: View) -> list[Candidate]:
        authority = self.row(view).authority
        return [
            Candidate(key, row.name, f"{Price(authority, row.coin)}, {row.months} months · {row.about}", row.aliases)
            for key, row in view.rules.holdings.items()
        ]

    def called(self, view: View, name: str) -> str | None:
        return name_of(view.rules.holdings, name)

    def targets(self, view: View, name: str) -> list[Candidate]:
        left = {one.id: room(view.rules, view.realm, one) for one in view.provinces}
        roomiest = sorted(view.provinces, key=lambda province: -left[province.id])
        return [Candidate(one.id, one.name, f"room for {left[one.id]} more") for one in roomiest]

    def price(self, view: View, order: Order) -> Price:
        return Price(self.row(view).authority, view.rules.holdings[order.name].coin)

    def check(self, view: View, order: Order) -> None:
        row = view.rules.holdings[order.name]
        if order.target is None:
            raise Refusal(f"Say in which province the {row.name} is to stand.")
        province = view.province(order.target)
        if order.name in (*province.holdings, *province.building):
            has = "is already building its" if order.name in province.building else "already has its"
            raise Refusal(f"{province.name} {has} {row.name}, and a province holds one of each kind.")
        if row.coastal and not province.coastal:
            raise Refusal(f"The {row.name} needs a coast, and {province.name} has none.")
        if province.occupier:
            raise Refusal(f"{province.name} is occupied, so nothing can be built there.")
        if not room(view.rules, view.realm, province):
            rule = view.rules.territory
            raise Refusal(
                f"{province.name} is full: a province has room for {rule.holdings_per_size} holdings to each point of "
                f"Size, and a capital for {rule.capital_room} more. Its Size is {show_halves(province.halves)}. "
                "Choose another province."
            )

    def suppose(self, view: View, order: Order) -> View:
        province = view.province(order.target)
        building = province.building | {order.name: view.rules.holdings[order.name].months}
        return view.supposing(provinces=[province.altered(building=building)])

    def expect(self, view: View, order: Order) -> Preview:
        row, province = view.rules.holdings[order.name], view.province(order.target)
        after = view.supposing(provinces=[province.altered(holdings=[*province.holdings, order.name])])
        due = view.date.next_turn().next_month(row.months)
        timing = f"It is finished on {due}, and then costs {view.rules.upkeep.holding} coin a season."
        return Preview((row.about, timing), changes=compared(view, after, HEADLINE))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        province, row = play.view(realm).province(order.target), play.rules.holdings[order.name]
        begun = HoldingBegun(holding=row.name, province=province.name, due=str(play.date.next_month(row.months)))
        cause = play.tell(begun, only(realm.id))
        ledger.put(play, province, "building", row.months, "Work begins", key=order.name, cause=cause)


def room(rules: Rules, owner: Polity, province: Province) -> int:
    """How many more holdings a province can take."""
    most = rules.territory.holdings_in(province.halves, capital=province.id == owner.capital)
    return max(0, most - len(province.holdings) - len(province.building))


def move_clocks(play: Play) -> None:
    for realm in play.realms():
        for province in play.game.lands(realm):
            for holding in list(province.building):
                ledger.change(play, province, "building", -1, "A month passes", key=holding)
                if not province.building[holding]:
                    _finish(play, realm, province, holding)
            if ledger.change(play, province, "integration", -1, "A month passes") and not province.integration:
                play.tell(Integrated(realm=realm.name, province=province.name), EVERYONE, [realm.id])


def _finish(play: Play, realm: Realm, province: Province, holding: str) -> None:
    row = play.rules.holdings[holding]
    del province.building[holding]
    if holding not in province.holdings:  # The GM may have granted one meanwhile.
        province.holdings.append(holding)
    begun = play.date.next_month(-row.months)
    finished = HoldingFinished(realm=realm.name, holding=row.name, province=province.name, begun=begun)
    cause = play.tell(finished, EVERYONE, [realm.id])
    ledger.change(play, realm, "legitimacy", row.legitimacy, f"{row.name} in {province.name}", cause=cause)
