"""What Authority buys abroad: an envoy, a proposal and a declaration of war."""

from dataclasses import replace

from engine.base.names import fold
from engine.base.phrases import signed
from engine.base.refusal import Refusal, passes
from engine.core import d100, ledger
from engine.core.orders.kind import Candidate, Earlier, Preview
from engine.core.orders.price import Price
from engine.core.play import Play
from engine.core.view import View
from engine.economy.authority import Act
from engine.rules.war import Gives
from engine.state.holder import figures_of
from engine.state.orders import Order, WarDetails
from engine.state.realm import Realm
from engine.war import approval, deals, declaring, terms, toll, wars
from engine.war.terms import Offer


class _Abroad(Act):
    target_label = "realm"

    def targets(self, view: View, name: str) -> list[Candidate]:
        feelings = view.realm.relations
        return [
            Candidate(key, name, f"Relationship {signed(feelings.get(key, 0))}")
            for key, name in deals.others(view).items()
        ]

    def target_called(self, view: View, name: str, target: str) -> str | None:
        return view.name_abroad(target)

    def other(self, view: View, order: Order) -> str:
        if order.target is None or order.target not in view.standing:
            raise Refusal("Name another realm that still stands.")
        return order.target

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        return declaring.drawn_in(view, order.target_id)


class Envoy(_Abroad):
    key = "envoy"

    def check(self, view: View, order: Order) -> None:
        other = self.other(view, order)
        if view.affairs.at_war(view.realm.id, other):
            raise Refusal(f"{view.names[other]} is at war with you. Offer peace with /diplomacy offer.")
        if view.realm.relations.get(other, 0) >= figures_of(Realm)["relations"].high:
            raise Refusal(f"Your relationship with {view.names[other]} could not be better.")
        if not d100.testers(view, self.row(view).skills):
            raise Refusal("No officer is fit to go.")

    def expect(self, view: View, order: Order) -> Preview:
        return Preview((self.row(view).about,), self._odds(view, order.target) if order.target else None)

    def put_to(self, order: Order) -> str | None:
        return order.target

    def _odds(self, view: View, other: str) -> d100.Odds | None:
        tags = [self.key, *(["same-faith"] if fold(view.polity(other).religion) == fold(view.realm.religion) else [])]
        return d100.best_odds(view, self.row(view).skills, tags)

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        view, other = play.view(realm), play.game.polity(order.target_id)
        odds, what = self._odds(view, other.id), self.describe(view, order)
        result = odds and d100.test(play, realm, odds, what, self.key, other.id, reroll=order.reroll)
        if result and result.passed:
            ledger.relate(play, realm, other, play.rules.envoys.relationship, f"An envoy from {realm.name}")


class Propose(_Abroad):
    key = declaring.PROPOSAL

    def choices(self, view: View) -> list[Candidate]:
        price = str(Price(self.row(view).authority))
        formal = ((key, row) for key, row in view.rules.deals.items() if row.formal)
        return [
            Candidate(key, f"Propose {row.name}", f"{price} · {row.about}", (row.name, *row.aliases))
            for key, row in formal
        ]

    def check(self, view: View, order: Order) -> None:
        terms.check(view, self._offer(view, order))

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        """A rival answers at once, and its yes can rule out the next proposal."""
        hoped = view
        for kind, other in earlier:
            if kind is self and view.polity(other.target_id).is_rival:
                if other.name == order.name and view.rules.deals[order.name].gives is Gives.MARRIAGE:
                    return "It lapses if the match before it leaves nobody of your house free to marry."
                hoped = terms.suppose(hoped, self._offer(view, other))
        if not passes(self.check, hoped, order):
            return "It lapses if the proposal before it is accepted."
        return super().doubt(view, order, earlier)

    def continues(self, view: View, order: Order) -> bool:
        return False

    def expect(self, view: View, order: Order) -> Preview:
        offer = self._offer(view, order)
        answer = "You have its answer then." if view.polity(offer.receiver).is_rival else "They then have a season."
        when = f"It is put to them at the seasonal turn. {answer}"
        return Preview((terms.what_it_means(view, offer), *terms.warnings(view, offer), when))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        deals.make(play, self._offer(play.view(realm), order))

    def put_to(self, order: Order) -> str | None:
        return order.target

    def _offer(self, view: View, order: Order) -> Offer:
        return Offer(order.name, view.realm.id, self.other(view, order))


class DeclareWar(_Abroad):
    key = approval.ORDER

    def check(self, view: View, order: Order) -> None:
        wars.check_declaration(view, view.realm.id, self.other(view, order))

    def continues(self, view: View, order: Order) -> bool:
        return False

    def price(self, view: View, order: Order) -> Price:
        return replace(super().price(view, order), follows=declaring.follows(view, order.target_id))

    def suppose(self, view: View, order: Order) -> View:
        return declaring.suppose(view, order.target_id)

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        return declaring.doubt(view, order.target_id, earlier)

    def expect(self, view: View, order: Order) -> Preview:
        first = f"The first attack is announced with it, and fought on {view.date.next_turn(2)}."
        asked = ["It needs the GM's approval. The GM has been asked."] * approval.is_needed(view, order.target_id)
        return Preview((*declaring.consequences(view, order.target_id), *asked, first, toll.foreseen(view)))

    def given(self, play: Play, realm: Realm, order: Order) -> None:
        approval.ask_gm(play, realm, play.game.polity(order.target_id))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        approval.seek_war(play, realm, play.game.polity(order.target_id), order.details_as(WarDetails).province, order)


DECLARE = DeclareWar()
