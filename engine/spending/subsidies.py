"""Subsidies: coin that sets a rival against its neighbour."""

from engine.base.optional import required
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.orders.kind import Candidate, Earlier, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.court import secrets
from engine.economy.authority import Act
from engine.spending.purchase import Purchase
from engine.state.events import EVERYONE, Fact, only
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.war import claims, pacts


class RivalSubsidised(Fact, weight=5):
    """It names no payer."""

    rival: str
    ruler: str
    realm: str


class SubsidyPocketed(Fact):
    rival: str


class Subsidise(Purchase):
    key = "subsidy"
    target_label = "realm"

    def percent(self, view: View, order: Order) -> int:
        return view.rules.subsidies.percent

    def gain(self, view: View) -> str:
        return "in secret, once a year"

    def targets(self, view: View, name: str) -> list[Candidate]:
        """Other players first, and the most renowned of them first."""
        marks = [key for key in view.standing if key != view.realm.id]
        marks.sort(key=lambda key: (view.is_rival(key), 0 if view.is_rival(key) else -view.renowns[key].renown))
        paid = {key: willing(view, key) for key in marks}
        return [Candidate(key, view.names[key], f"Pays {view.names[to]}" if to else "") for key, to in paid.items()]

    def target_called(self, view: View, name: str, target: str) -> str | None:
        return view.name_abroad(target)

    def describe(self, view: View, order: Order) -> str:
        return f"A subsidy against {view.names[order.target]}" if order.target in view.names else self.row(view).name

    def is_covert(self, view: View, order: Order) -> bool:
        return True

    def check(self, view: View, order: Order) -> None:
        self.check_rested(view, view.realm.last_subsidy, "subsidy")
        if order.target is None or order.target not in view.standing:
            raise Refusal("Name another realm that still stands.")
        if not willing(view, order.target):
            raise Refusal(
                f"No rival that borders {view.names[order.target]} would take your coin. It needs one at relationship "
                f"{signed(view.rules.subsidies.trusts_at)} or better with you, and not bound to that realm by a pact."
            )
        if not d100.testers(view, self.row(view).skills):
            raise Refusal("No officer is fit to go.")

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        paid = willing(view, order.target_id)
        if any(isinstance(kind, Act) and other.target in view.standing for kind, other in earlier) and paid:
            return f"It may lapse if your dealings before it turn {view.names[paid]} against you."
        return None

    def expect(self, view: View, order: Order) -> Preview:
        mark, rival = view.names[order.target_id], view.names[_paid(view, order)]
        said = (
            f"On a success {rival} grows richer and lays a claim against {mark}, and their relationship falls by "
            f"{-view.rules.subsidies.relationship}. On a failure it keeps the coin.",
            f"Nobody is told who paid, but the spies of {mark} may find out.",
        )
        return Preview(said, self.odds(view))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view, rule = play.view(realm), play.rules.subsidies
        mark, rival = play.game.polity(order.target_id), play.game.rivals[_paid(view, order)]
        realm.last_subsidy, odds = play.date, self.odds(view)
        odds = odds and odds.plus(*secrets.hindrance(play, mark))
        result = odds and d100.test(play, realm, odds, self.describe(view, order), self.key, reroll=order.reroll)
        if not (result and result.passed):
            play.tell(SubsidyPocketed(rival=rival.name), only(realm.id))
            return
        news = RivalSubsidised(rival=rival.name, ruler=rival.ruler, realm=mark.name)
        event = play.tell(news, EVERYONE, [rival.id, mark.id])
        ledger.change(play, rival, "treasury", rule.treasury, "Foreign coin", cause=event)
        ledger.relate(play, rival, mark, rule.relationship, "An old quarrel revived", event)
        if not play.game.affairs.claim(rival.id, mark.id):
            claims.grant(play, rival, mark, "an old border quarrel", event)
        secrets.keep_secret(play, realm, mark, f"the coin that armed {rival.name}", event)


def willing(view: View, mark: str) -> str | None:
    """The rival that would be paid. It goes by what the payer knows, so that a card can name it."""
    realm, least = view.realm, view.rules.subsidies.trusts_at
    able = (
        key
        for key in view.neighbours_of(mark)
        if view.is_rival(key)
        and realm.relations.get(key, 0) >= least
        and not view.affairs.at_war(realm.id, key)
        and not pacts.binding(view, key, mark)
    )
    return max(able, key=lambda key: realm.relations.get(key, 0), default=None)


def _paid(view: View, order: Order) -> str:
    return required(willing(view, order.target_id))
