"""The acts that raise companies and hire mercenaries."""

from collections.abc import Iterator
from typing import Any

from engine.base import phrases
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders.kind import Candidate, Preview
from engine.core.orders.price import Shortfall
from engine.core.play import Play
from engine.core.view import View
from engine.economy.authority import Act
from engine.state.events import Fact, only
from engine.state.forces import Army
from engine.state.orders import HireDetails, Order
from engine.state.realm import Realm
from engine.war import armies, fronts


class CompaniesMustered(Fact):
    companies: int
    province: str


class _Recruiting(Act):
    target_label = "province"

    def targets(self, view: View, name: str) -> list[Candidate]:
        return [Candidate(province.id, province.name) for province in view.provinces]

    def amount_label(self, view: View, name: str) -> str:
        return "Companies"

    def assign(self, view: View, order: Order, adventurer: str | None) -> None:
        order.target = order.target or view.realm.capital
        order.amount = 1 if order.amount is None else order.amount

    def check(self, view: View, order: Order) -> None:
        province = view.province(order.target)
        if province.occupier or province.besieger:
            raise Refusal(f"The enemy is in {province.name}. Name another province.")
        if not 1 <= (order.amount or 0) <= (most := view.rules.companies.most_raised):
            raise Refusal(f"One act brings 1 to {most} companies.")
        armies.check_room(view)

    def joining(self, view: View, order: Order, name: str, **fields: Any) -> View:
        """The view with its new army."""
        key, where = f"{self.key} {order.target}", order.target_id
        army = Army(
            id=key,
            name=name,
            realm=view.realm.id,
            home=where,
            province=where,
            companies=order.amount or 1,
            posted=True,
            **fields,
        )
        return view.supposing({"armies": view.realm.armies | {key: army}})

    def describe(self, view: View, order: Order) -> str:
        return f"{super().describe(view, order)} ({order.amount or 1})"


class RaiseCompanies(_Recruiting):
    key = "companies"

    def suppose(self, view: View, order: Order) -> View:
        return self.joining(view, order, "Newly raised", mustering=view.rules.companies.muster_months)

    def expect(self, view: View, order: Order) -> Preview:
        rule, count = view.rules.companies, order.amount or 1
        ready, power = view.date.next_turn().next_month(rule.muster_months), armies.field_power(view).value
        return Preview(
            (f"They are ready on {ready}, and take {count * rule.upkeep} coin and their rations each season.",),
            changes=(("Field Power", str(power), str(power + count * rule.strength)),),
        )

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        army = armies.form(play, realm, order.target or realm.capital)
        ledger.change(play, army, "companies", order.amount or 1, "Raised")
        ledger.put(play, army, "mustering", play.rules.companies.muster_months, "Raised")


class HireMercenaries(_Recruiting):
    key = "mercenaries"

    def assign(self, view: View, order: Order, adventurer: str | None) -> None:
        """They have no time to march before this season's battles, so they gather where one is expected."""
        attacked = (front.land for front in fronts.coming(view) if front.defender == front.land.owner == view.reader)
        order.target = order.target or next((land.id for land in attacked), None)
        super().assign(view, order, adventurer)

    def check(self, view: View, order: Order) -> None:
        super().check(view, order)
        rule = view.rules.mercenaries
        staying = (army for army in view.realm.armies.values() if army.hired)
        if (left := rule.most - sum(army.companies for army in staying)) < (order.amount or 1):
            raise Shortfall(f"Only {rule.most} companies of mercenaries will serve one realm; {max(0, left)} are left.")
        if not 1 <= _months(view, order) <= rule.longest:
            raise Refusal(f"A contract runs for 1 to {rule.longest} months.")

    def suppose(self, view: View, order: Order) -> View:
        return self.joining(view, order, "Newly hired", hired=True, contract=_months(view, order))

    def expect(self, view: View, order: Order) -> Preview:
        count, power = order.amount or 1, armies.field_power(view).value
        until = view.date.next_turn().next_month(_months(view, order))
        return Preview(
            (
                f"They serve until {until}, for {count * view.rules.mercenaries.upkeep} coin a season, paid monthly.",
                *_battles(view, order),
            ),
            changes=(("Field Power", str(power), str(power + count * view.rules.companies.strength)),),
        )

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        army = armies.form(play, realm, order.target or realm.capital, hired=True)
        ledger.change(play, army, "companies", order.amount or 1, "Hired")
        ledger.put(play, army, "contract", _months(play.view(realm), order), "Hired")


def muster(play: Play) -> None:
    """Recruits who are ready join the army that is at home in their province, if there is one."""
    for realm in play.realms():
        for army in [army for army in realm.armies.values() if army.mustering]:
            ledger.change(play, army, "mustering", -1, "A month of drill")
            if army.mustering:
                continue
            place = play.game.provinces[army.province].name
            play.tell(CompaniesMustered(companies=army.companies, province=place), only(realm.id))
            ready = (one for one in realm.armies.values() if one is not army and not (one.mustering or one.hired))
            if into := next((one for one in ready if one.home == one.province == army.province), None):
                armies.absorb(play, realm, army, into)


def _battles(view: View, order: Order) -> Iterator[str]:
    """They gather at the seasonal turn, with no month left to march in."""
    due = [front.land for front in fronts.facing(view.realm.id, fronts.coming(view))]
    here = view.land(order.target_id).name
    if any(land.id == order.target for land in due):
        yield f"They fight at {here} this season."
    if missed := [land.name for land in due if land.id != order.target]:
        yield f"They gather in {here} at the seasonal turn, so they will not fight at {phrases.either(missed)} then."


def _months(view: View, order: Order) -> int:
    months = order.details_as(HireDetails).months
    return view.rules.mercenaries.months if months is None else months
