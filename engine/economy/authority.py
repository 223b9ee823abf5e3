"""Authority, and what all the orders that spend it have in common."""

from collections.abc import Mapping

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.effects import Part, Total, total
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, OrderKind, Phase, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.economy.lots import realms_by_lot
from engine.rules.economy import ActRow
from engine.rules.effects import Figure
from engine.state.orders import Order


class Act(OrderKind):
    """A kind of order that costs Authority. Its name and price are the row of `rules.acts` that has its key.

    A subclass gives `key` and `resolve`, and as it needs them `targets`, `amount_label`, `check` and `expect`.
    Listed in its feature's manifest, it appears in `/act`, shares the season's Authority, and is paid for and done
    in the Act step.
    """

    label = "Act"
    about = "Spend Authority or coin on taxes, research, envoys, troops or monuments."
    phase = Phase.ACTS

    def row(self, view: View) -> ActRow:
        return view.rules.acts[self.key]

    def choices(self, view: View) -> list[Candidate]:
        row = self.row(view)
        return [Candidate(self.key, row.name, f"{Price(row.authority, row.coin)} · {row.about}", row.aliases)]

    def called(self, view: View, name: str) -> str | None:
        return self.row(view).name if name == self.key else super().called(view, name)

    def slot(self, order: Order) -> object:
        return order.name, order.target

    def price(self, view: View, order: Order) -> Price:
        row = self.row(view)
        count = (order.amount or 1) if self.amount_label(view, order.name) else 1
        return Price(row.authority, row.coin * count)

    def check(self, view: View, order: Order) -> None:
        """Refuse it for any cause but its price."""

    def check_rested(self, view: View, last: Date | None, what: str) -> None:
        """For an act that must wait some months after the last of its kind."""
        if last and view.date.next_turn() < (allowed := last.next_month(self.row(view).months_between)):
            raise Refusal(f"The last {what} was on {last}. Order the next for the turn of {allowed} or later.")

    def expect(self, view: View, order: Order) -> Preview:
        """What it will do, its price aside."""
        return Preview((self.row(view).about,), self.odds(view))

    def preview(self, view: View, order: Order) -> Preview:
        expected = self.expect(view, order)
        cost = f"Costs {self.price(view, order)} at the seasonal turn of {view.date.next_turn()}."
        return Preview((*expected.lines, cost), expected.odds, expected.changes)

    def odds(self, view: View) -> d100.Odds | None:
        """The best officer's odds, for an act with a test. It takes none of that officer's time."""
        return d100.best_odds(view, self.row(view).skills, [self.key])


def allowance(view: View) -> Total:
    """The Authority that the next Collect gives, which is what this season's acts can spend."""
    rank = view.rules.ranks[view.realm.rank]
    own = Total.of(Part(f"{rank.name}, at each Collect", rank.authority), *total(view, Figure.AUTHORITY).parts)
    # Nothing is left after an Act step, so whatever is in hand between turns is the GM's doing, and Collect tops it up.
    return Total.of(*own.parts, Part("Granted by the GM", max(0, view.realm.authority - own.value)))


def refill(play: Play) -> None:
    for realm in play.realms():
        ledger.put(play, realm, "authority", allowance(play.view(realm)).value, "Refilled at Collect")


def spend(play: Play, kinds: Mapping[str, OrderKind]) -> None:
    """Each realm's acts, in the order in which they were given, so that a loan can pay for what follows it.

    Acts can get in each other's way, as when two realms settle one province, so the realms go in order of a roll.
    """
    for realm in realms_by_lot(play, "precedence"):
        for order in [order for order in realm.orders if kinds[order.kind].phase is Phase.ACTS]:
            if order in realm.orders:
                steps.attempt(play, realm, kinds[order.kind], order)
        ledger.put(play, realm, "authority", 0, "Unspent Authority does not carry over")
