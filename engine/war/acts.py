"""What Authority buys abroad: an envoy, a proposal and a declaration of war."""

from engine.base.names import fold
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.orders.kind import Candidate, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.economy.authority import Act, Price
from engine.state.holder import figures_of
from engine.state.orders import Order, WarDetails
from engine.state.realm import Realm
from engine.war import approval, deals, pacts, terms, wars
from engine.war.terms import Offer


class _Abroad(Act):
    target_label = "realm"

    def targets(self, view: View, name: str) -> list[Candidate]:
        feelings = view.realm.relations
        return [
            Candidate(key, name, f"Relationship {signed(feelings.get(key, 0))}")
            for key, name in deals.others(view).items()
        ]

    def other(self, view: View, order: Order) -> str:
        if order.target is None or order.target not in view.polities:
            raise Refusal("Name another realm that still stands.")
        return order.target


class Envoy(_Abroad):
    key = "envoy"

    def check(self, view: View, order: Order) -> None:
        other = self.other(view, order)
        if view.affairs.at_war(view.realm.id, other):
            raise Refusal(f"{view.names[other]} is at war with you. Offer peace with /diplomacy offer.")
        if view.realm.relations.get(other, 0) >= figures_of(Realm)["relations"].high:
            raise Refusal(f"Your relationship with {view.names[other]} could not be better.")
        if self._odds(view, other) is None:
            raise Refusal("No officer is fit to go.")

    def expect(self, view: View, order: Order) -> Preview:
        return Preview((self.row(view).about,), self._odds(view, order.target) if order.target else None)

    def _odds(self, view: View, other: str) -> d100.Odds | None:
        tags = [self.key, *(["same-faith"] if fold(view.polity(other).religion) == fold(view.realm.religion) else [])]
        return d100.best_odds(view, self.row(view).skills, tags)

    def perform(self, play: Play, realm: Realm, order: Order) -> None:
        view, other = play.view(realm), play.game.polity(order.target_id)
        odds, what = self._odds(view, other.id), self.describe(view, order)
        result = odds and d100.test(play, realm, odds, what, self.key, other.id, reroll=order.reroll)
        if result and result.passed:
            ledger.relate(play, realm, other, play.rules.envoys.relationship, f"An envoy from {realm.name}")


class Propose(_Abroad):
    key = "proposal"

    def choices(self, view: View) -> list[Candidate]:
        price = str(Price(self.row(view).authority))
        formal = ((key, row) for key, row in view.rules.deals.items() if row.formal)
        return [Candidate(key, f"Propose {row.name}", price, (row.name, *row.aliases)) for key, row in formal]

    def check(self, view: View, order: Order) -> None:
        terms.check(view, self._offer(view, order))

    def continues(self, view: View, order: Order) -> bool:
        return False

    def expect(self, view: View, order: Order) -> Preview:
        if order.target not in view.polities:
            return Preview()
        offer = self._offer(view, order)
        answer = "You have its answer then." if view.polity(offer.receiver).is_rival else "They then have a season."
        return Preview((terms.what_it_means(view, offer), f"It is put to them at the seasonal turn. {answer}"))

    def perform(self, play: Play, realm: Realm, order: Order) -> None:
        deals.make(play, self._offer(play.view(realm), order))

    def _offer(self, view: View, order: Order) -> Offer:
        return Offer(order.name, view.realm.id, self.other(view, order))


class DeclareWar(_Abroad):
    key = approval.ORDER

    def check(self, view: View, order: Order) -> None:
        wars.check_declaration(view, view.realm.id, self.other(view, order))

    def continues(self, view: View, order: Order) -> bool:
        return False

    def expect(self, view: View, order: Order) -> Preview:
        if order.target is None or order.target not in view.polities:
            return Preview()
        realm, other, rules = view.realm, order.target, view.rules
        claim, broken = view.affairs.claim(realm.id, other), pacts.binding(view, realm.id, other)
        cost = (0 if claim else rules.declaration.unjust_legitimacy) + (rules.pacts.broken_legitimacy if broken else 0)
        friends = ", ".join(view.names[key] for key in pacts.allies(view, other) if key != realm.id)
        said = (
            f"Your claim is {claim.reason}." if claim else "You have no claim, which costs Legitimacy.",
            f"It breaks your {rules.deals[broken[0].kind].name.lower()}, which costs Legitimacy." if broken else "",
            f"Sworn to defend it: {friends}." if friends else "",
            "It needs the GM's approval. The GM has been asked." if approval.is_needed(view, other) else "",
            f"The first attack is announced with it, and fought on {view.date.next_turn(2)}.",
        )
        change = ("Legitimacy", str(realm.legitimacy), str(max(0, realm.legitimacy + cost)))
        return Preview(tuple(filter(None, said)), changes=(change,) if cost else ())

    def given(self, play: Play, realm: Realm, order: Order) -> None:
        approval.ask_gm(play, realm, play.game.polity(order.target_id))

    def perform(self, play: Play, realm: Realm, order: Order) -> None:
        approval.seek_war(play, realm, play.game.polity(order.target_id), order.details_as(WarDetails).province)


DECLARE = DeclareWar()
