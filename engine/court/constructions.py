"""Constructions: paid for once, then worked on each Chapter until they stand."""

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.characteristics import wealth
from engine.core.effects import Part, Total, discounted, halves, pairs, resources, total
from engine.core.gate import deed
from engine.core.orders import steps
from engine.core.orders.book import OrderBook
from engine.core.orders.crew import Giver
from engine.core.orders.kind import Candidate, CrewedKind, Phase, Preview
from engine.core.orders.price import FREE, Price
from engine.core.play import Play
from engine.core.view import View
from engine.court import costs
from engine.court.projects import foreseen
from engine.rules.effects import Figure
from engine.rules.row import name_of
from engine.state.court import Begun
from engine.state.events import EVERYONE, Fact, only
from engine.state.holder import show_halves
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.realm import Realm


class ConstructionBegun(Fact, weight=3):
    realm: str
    construction: str
    officer: str
    capital: str


class ConstructionAdvanced(Fact):
    construction: str
    dos: int
    needed: int


class ConstructionFinished(Fact, weight=6):
    realm: str
    construction: str
    officer: str  # who began it
    begun: Date


class ConstructionAbandoned(Fact, weight=2):
    realm: str
    construction: str


class Constructions(CrewedKind):
    key = costs.CONSTRUCTION
    label = "Construction"
    about = "A great work of several seasons. Costs much Prosperity and Enthusiasm."
    target_label = "province"
    phase = Phase.CONSTRUCTIONS

    def choices(self, view: View) -> list[Candidate]:
        return [
            Candidate(key, row.name, f"{_price(view, key)} · {row.about}", row.aliases)
            for key, row in view.rules.constructions.items()
        ]

    def called(self, view: View, name: str) -> str | None:
        return name_of(view.rules.constructions, name)

    def describe(self, view: View, order: Order) -> str:
        return view.rules.constructions[order.name].name

    def skills(self, view: View, order: Order) -> tuple[str, ...]:
        return view.rules.constructions[order.name].skills

    def check(self, view: View, order: Order) -> None:
        row, realm = view.rules.constructions[order.name], view.realm
        if order.name in realm.constructions:
            raise Refusal(f"{realm.name} already has the {row.name}, and can have only one.")
        if order.name in realm.works:
            return
        if row.needs and row.needs not in resources(view):
            needed = view.rules.resources[row.needs].name
            raise Refusal(f"The {row.name} needs the resource {needed}, which none of your provinces has.")
        _check_room(view)
        if (has := wealth(view).value) < (needs := value(view, order.name).value):
            raise Refusal(
                f"The {row.name} needs Wealth {needs}; you have {has}. A Funding or a Windfall would add to it."
            )

    def price(self, view: View, order: Order) -> Price:
        return FREE if order.name in view.realm.works else costs.construction_cost(view, order.name).price

    def suppose(self, view: View, order: Order) -> View:
        return view.supposing({"works": {order.name: 0} | view.realm.works})

    def odds(self, view: View, order: Order, officer: Officer) -> d100.Odds:
        tags = [self.key, order.name]
        return d100.odds(view, officer, self.skills(view, order), tags, len(order.assistants), [*foreseen(view, tags)])

    def preview(self, view: View, order: Order) -> Preview:
        row, odds = view.rules.constructions[order.name], self.leaders_odds(view, order)
        extra = [f"{label} adds {dos} DoS to every test." for label, dos in pairs(_extra_dos(view, order.name).parts)]
        if order.name in view.realm.works:
            return Preview((row.about, f"It has {view.realm.works[order.name]} of {row.dos} DoS.", *extra), odds)
        cost = costs.construction_cost(view, order.name)
        lines = (
            row.about,
            f"It costs {cost.explained}, paid when work starts, and needs Wealth {value(view, order.name).value}.",
            f"It takes {row.dos} DoS, and the crew stays on until it is done.",
        )
        return Preview((*lines, *extra), odds)

    def with_the_rest(self, now: View, after: View, others: Price) -> Preview:
        return costs.with_the_rest(now, after, others)

    def continues(self, view: View, order: Order) -> bool:
        return order.name in view.realm.works

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        key, row = order.name, play.rules.constructions[order.name]
        officer = realm.officers[order.officer_id]
        if key not in realm.works:
            _begin(play, realm, key, officer)
        view = play.view(realm)
        odds = self.odds(view, order, officer)
        result = d100.test(play, realm, odds, row.name, self.key, key, reroll=order.reroll)
        for reason, dos in ((f"Work by {officer.styled}", result.dos), *pairs(_extra_dos(view, key).parts)):
            ledger.change(play, realm, "works", dos, reason, key=key, cause=result.event)
        if realm.works[key] >= row.dos:
            _finish(play, realm, key, officer)
        else:
            advanced = ConstructionAdvanced(construction=row.name, dos=realm.works[key], needed=row.dos)
            play.tell(advanced, only(realm.id), cause=result.event)


CONSTRUCTIONS = Constructions()


def run(play: Play) -> None:
    steps.carry_out(play, CONSTRUCTIONS)


def value(view: View, key: str) -> Total:
    """The Wealth that it takes to start."""
    listed = Part("Value", view.rules.constructions[key].value)
    return discounted(view, Figure.VALUE, listed, [CONSTRUCTIONS.key, key])


def slots(view: View) -> int:
    return halves(view) // 2


@deed
def abandon(play: Play, realm: Realm, key: str, book: OrderBook, giver: Giver) -> None:
    """Give up unfinished work to free its slot. Nothing is refunded."""
    if key not in realm.works:
        raise Refusal("That Construction is not being built.")
    for order in steps.waiting(realm, CONSTRUCTIONS, key):
        book.cancel(play, realm, order.id, giver)
    realm.last_orders = [order for order in realm.last_orders if (order.kind, order.name) != (CONSTRUCTIONS.key, key)]
    name = play.rules.constructions[key].name
    _close(play, realm, key, "Abandoned", ConstructionAbandoned(realm=realm.name, construction=name))


def _price(view: View, key: str) -> str:
    return "paid for" if key in view.realm.works else f"costs {costs.construction_cost(view, key)}"


def _extra_dos(view: View, key: str) -> Total:
    return total(view, Figure.EXTRA_DOS, [CONSTRUCTIONS.key, key])


def _check_room(view: View) -> None:
    taken = len(view.realm.constructions) + len(view.realm.works)
    if taken >= slots(view):
        raise Refusal(
            f"Size {show_halves(halves(view))} gives Construction slots {slots(view)}, and {taken} are built, "
            "begun or ordered. Grow the realm first."
        )


def _begin(play: Play, realm: Realm, key: str, officer: Officer) -> None:
    name, capital = play.rules.constructions[key].name, play.game.provinces[realm.capital].name
    begun = ConstructionBegun(realm=realm.name, construction=name, officer=officer.styled, capital=capital)
    event = play.tell(begun, EVERYONE, [realm.id])
    realm.works[key] = 0
    realm.begun[key] = Begun(date=play.date, officer=officer.styled, event=event)


def _finish(play: Play, realm: Realm, key: str, officer: Officer) -> None:
    begun = realm.begun.get(key)  # work that the GM put in hand has no record
    finished = ConstructionFinished(
        realm=realm.name,
        construction=play.rules.constructions[key].name,
        officer=begun.officer if begun else officer.styled,
        begun=begun.date if begun else play.date,
    )
    realm.constructions.append(key)
    _close(play, realm, key, "Finished", finished)


def _close(play: Play, realm: Realm, key: str, reason: str, news: Fact) -> None:
    begun = realm.begun.pop(key, None)
    event = play.tell(news, EVERYONE, [realm.id], begun.event if begun else None)
    ledger.put(play, realm, "works", 0, reason, key=key, cause=event)
    del realm.works[key]
