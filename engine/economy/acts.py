"""The acts of government: taxes, calming a province, festivals and loans."""

from dataclasses import replace

from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.orders.kind import Candidate, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.economy import loans
from engine.economy.authority import Act
from engine.economy.collect import income
from engine.economy.prospects import compared
from engine.economy.stability import resting_unrest
from engine.state.economy import Loan
from engine.state.events import EVERYONE, Fact
from engine.state.orders import Order
from engine.state.realm import Realm


class TaxesSet(Fact, weight=2):
    realm: str
    level: str
    raised: bool


class FestivalHeld(Fact, weight=3):
    realm: str
    capital: str


class SetTaxes(Act):
    key = "tax"
    target_label = "tax level"

    def targets(self, view: View, name: str) -> list[Candidate]:
        levels = view.rules.tax_levels.items()
        return [Candidate(key, row.name, f"{row.percent}%, unrest {row.unrest:+}", row.aliases) for key, row in levels]

    def slot(self, order: Order) -> object:
        return order.name

    def check(self, view: View, order: Order) -> None:
        if order.target == view.realm.tax:
            raise Refusal(f"{view.realm.name} already has {view.rules.tax_levels[view.realm.tax].name}.")

    def expect(self, view: View, order: Order) -> Preview:
        after = view.supposing({"tax": order.target or view.realm.tax})
        tempers = (
            (
                f"Resting unrest in {now.name}",
                str(resting_unrest(view, now).value),
                str(resting_unrest(after, then).value),
            )
            for now, then in zip(view.provinces, after.provinces, strict=True)
        )
        first = f"The first Collect at this level is that of {view.date.next_turn(2)}."
        return Preview((first,), changes=(*compared(view, after, {"Income": income}), *tempers))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        was, realm.tax = play.rules.tax_levels[realm.tax], order.target or realm.tax
        level, realm.tax_set = play.rules.tax_levels[realm.tax], play.date
        news = TaxesSet(realm=realm.name, level=level.name, raised=level.percent > was.percent)
        play.tell(news, EVERYONE, [realm.id])


class Calm(Act):
    key = "calm"
    target_label = "province"

    def targets(self, view: View, name: str) -> list[Candidate]:
        angriest = sorted(view.provinces, key=lambda province: -province.unrest)
        return [Candidate(province.id, province.name, f"Unrest {province.unrest}") for province in angriest]

    def check(self, view: View, order: Order) -> None:
        province = view.province(order.target)
        if not province.unrest:
            raise Refusal(f"{province.name} has no unrest to calm.")
        if not any(officer.fit for officer in view.realm.officers.values()):
            raise Refusal("No officer is fit to go.")

    def expect(self, view: View, order: Order) -> Preview:
        unrest, odds = view.province(order.target).unrest, self.odds(view)
        who = (f"{odds.who} makes the test, and stays free for other work.",) if odds else ()
        return Preview(who, odds, (("On a success, Unrest", str(unrest), str(max(0, unrest + self.row(view).unrest))),))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view = play.view(realm)
        province, odds, what = view.province(order.target), self.odds(view), self.describe(view, order)
        result = odds and d100.test(play, realm, odds, what, self.key, province.id, reroll=order.reroll)
        if result and result.passed:
            ledger.change(play, province, "unrest", self.row(view).unrest, "Calmed", cause=result.event)


class Festival(Act):
    key = "festival"

    def check(self, view: View, order: Order) -> None:
        self.check_rested(view, view.realm.last_festival, "festival")

    def price(self, view: View, order: Order) -> Price:
        return replace(super().price(view, order), follows={"legitimacy": self.row(view).legitimacy})

    def suppose(self, view: View, order: Order) -> View:
        by = self.row(view).unrest
        return view.supposing(provinces=[p.altered(unrest=max(0, p.unrest + by)) for p in view.provinces])

    def continues(self, view: View, order: Order) -> bool:
        return False

    def expect(self, view: View, order: Order) -> Preview:
        row = self.row(view)
        return Preview((f"Legitimacy rises by {row.legitimacy}, and unrest falls by {-row.unrest} in every province.",))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        row = self.row(play.view(realm))
        held = FestivalHeld(realm=realm.name, capital=play.game.provinces[realm.capital].name)
        cause = play.tell(held, EVERYONE, [realm.id])
        realm.last_festival = play.date
        ledger.change(play, realm, "legitimacy", row.legitimacy, "Festival", cause=cause)
        for province in play.game.lands(realm):
            ledger.change(play, province, "unrest", row.unrest, "Festival", cause=cause)


class Borrow(Act):
    key = "loan"

    def price(self, view: View, order: Order) -> Price:
        return Price(self.row(view).authority, follows={"coin": view.rules.loans.coin})

    def suppose(self, view: View, order: Order) -> View:
        loan = Loan(id=self.key, name="The new loan", realm=view.realm.id, lender=None, owed=view.rules.loans.coin)
        return view.supposing({"loans": view.realm.loans | {loan.id: loan}})

    def check(self, view: View, order: Order) -> None:
        loans.check_credit(view)

    def expect(self, view: View, order: Order) -> Preview:
        rule = view.rules.loans
        return Preview(
            (
                f"Brings {rule.coin} coin, at {rule.interest}% interest a season until you repay it.",
                "It comes after this season's Upkeep, in time for any act that you order after it.",
            )
        )

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        loans.lend(play, realm)


class Repay(Act):
    key = "repay"
    target_label = "loan"

    def targets(self, view: View, name: str) -> list[Candidate] | None:
        return [Candidate(loan.id, loan.name, f"{loan.owed} coin") for loan in view.realm.loans.values()] or None

    def price(self, view: View, order: Order) -> Price:
        loan = look_up(view.realm.loans, order.target)
        return Price(self.row(view).authority, loan.owed if loan else 0)

    def check(self, view: View, order: Order) -> None:
        _loan(view, order)

    def suppose(self, view: View, order: Order) -> View:
        return view.supposing({"loans": {key: one for key, one in view.realm.loans.items() if key != order.target}})

    def continues(self, view: View, order: Order) -> bool:
        return False

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        loan = _loan(play.view(realm), order)
        ledger.put(play, loan, "owed", 0, "Repaid")
        del realm.loans[loan.id]


def _loan(view: View, order: Order) -> Loan:
    if order.target not in view.realm.loans:
        raise Refusal("That loan is already repaid." if view.realm.loans else "You have no loan to repay.")
    return view.realm.loans[order.target]
