"""What happens to orders when their step comes."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.base.refusal import Refusal
from engine.core.labour import Labour
from engine.core.orders import lines
from engine.core.orders.crew import check_crew
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.core.orders.price import Price, check_means, pay
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import Fact, only
from engine.state.orders import Order
from engine.state.realm import Realm


class OrderLapsed(Fact):
    order: str
    why: str


class OrderDone(Fact):
    leads_on = False

    order: str
    events: list[str]  # the ids of all that came of it, as far as its realm may know


def check(view: View, kind: OrderKind, order: Order) -> Price:
    """The one check of an order: when it is given, whenever it is listed, and when its step comes."""
    kind.check(view, order)
    if isinstance(kind, CrewedKind):
        check_crew(view, kind, order)
    price = kind.price(view, order)
    check_means(view, price)
    return price


def carry_out(play: Play, kind: OrderKind, name: str | None = None) -> None:
    """Resolve every realm's orders of one kind, or only those with one name."""
    for realm in play.realms():
        for order in waiting(realm, kind, name):
            attempt(play, realm, kind, order)


def attempt(play: Play, realm: Realm, kind: OrderKind, order: Order) -> bool:
    """Resolve one order if it still stands, and say whether it did."""
    view = play.view(realm).still()
    if (price := _checked(play, view, kind, order)) is None:
        return False
    if price.due:
        pay(play, realm, price, kind.describe(view, order))
    resolve(play, realm, kind, order)
    finish(play, realm, kind, order)
    return True


def resolve(play: Play, realm: Realm, kind: OrderKind, order: Order) -> None:
    with doing(play, realm, kind, order):
        kind.resolve(play, realm, order)


@contextmanager
def doing(play: Play, realm: Realm, kind: OrderKind, order: Order) -> Iterator[None]:
    """Marks what is told meanwhile as having come of this order, for the realm's report."""
    view, start = play.view(realm), len(play.events)
    what, covert = kind.describe(view, order), kind.is_covert(view, order)
    yield
    if order.line:
        news = None if covert else lines.news_of(realm, play.events[start:])
        if news or order.repeat or not kind.continues(play.view(realm), order):  # Long work keeps it for the end.
            lines.speak(play, realm, order, news, kind.put_to(order))
    seen = [event.id for event in play.events[start:] if event.audience.includes(realm.id)]
    play.tell(OrderDone(order=what, events=seen), only(realm.id))


def waiting(realm: Realm, kind: OrderKind, name: str | None = None) -> list[Order]:
    return [order for order in realm.orders if order.kind == kind.key and name in (None, order.name)]


def withdraw(realm: Realm, kind: str, name: str) -> None:
    """Drop, without a word, the orders for something that is gone."""
    realm.orders = [order for order in realm.orders if (order.kind, order.name) != (kind, name)]


def stands(play: Play, realm: Realm, kind: OrderKind, order: Order) -> bool:
    """Whether an order can still be done. One that cannot lapses: it costs nothing, and its owner is told why."""
    return _checked(play, play.view(realm).still(), kind, order) is not None


def _checked(play: Play, view: View, kind: OrderKind, order: Order) -> Price | None:
    """Its price, if it stands."""
    realm = view.realm
    try:
        price = check(view, kind, order)
    except Refusal as refusal:
        realm.orders.remove(order)
        play.tell(OrderLapsed(order=kind.describe(view, order), why=str(refusal)), only(realm.id))
        lines.speak(play, realm, order)
        return None
    play.note(realm.id, Labour((order.kind, order.name), order.officer, order.assistants))
    return price


def finish(play: Play, realm: Realm, kind: OrderKind, order: Order) -> None:
    if order in realm.orders and not kind.continues(play.view(realm), order):
        realm.orders.remove(order)


def remember(play: Play) -> None:
    """Keep the season's orders for Repeat last season. A season without any leaves the last ones in place."""
    for realm in play.realms():
        if realm.orders:
            realm.last_orders = [order.copied() for order in realm.orders]
