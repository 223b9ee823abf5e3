"""What passes between two realms each season: tolls, tribute, dues, grain pacts and trade routes."""

from engine.core import ledger
from engine.core.play import Play
from engine.core.view import View
from engine.economy.lots import lot
from engine.state.economy import Payment
from engine.state.events import Fact, only
from engine.state.polity import Polity
from engine.state.realm import Realm

ROUTE = "route"


class PaymentMissed(Fact):
    payment: str
    realm: str  # the one that fell short
    agreement: str = ""  # the payment's kind


class PaymentEnded(Fact):
    payment: str


def agree(play: Play, payment: Payment) -> None:
    """Start a payment, in place of any of its kind from the same payer to the same payee.

    A rival has no coin or grain to count: it always pays, and keeps no copy.
    """
    for realm in _keepers(play, payment):
        realm.payments = [*(old for old in realm.payments if _key(old) != _key(payment)), payment.altered()]


def open_route(play: Play, one: Polity, other: Polity) -> None:
    first, second = sorted((one, other), key=lambda polity: polity.id)
    name = f"Trade route between {first.name} and {second.name}"
    agree(play, Payment(kind=ROUTE, name=name, payer=first.id, payee=second.id, route=True))


def between(realm: Realm, other: str, kind: str | None = None) -> list[Payment]:
    """A realm's payments to or from another, of one kind or of all."""
    return [one for one in realm.payments if other in (one.payer, one.payee) and kind in (None, one.kind)]


def end(play: Play, one: Polity, other: Polity, kind: str | None = None, cause: str | None = None) -> None:
    """Stop the payments between two realms, of one kind or, as a war does, of all."""
    for realm, party in ((one, other), (other, one)):
        if isinstance(realm, Realm):
            for payment in between(realm, party.id, kind):
                _drop(play, realm, payment, cause)


def coin_due(view: View, payment: Payment, collect: int) -> int:
    """What the reader gains (or, below 0, pays) at this Collect. Another's Collect is taken as typical of its rank."""
    if payment.payer == view.reader:
        return -_coin(payment, collect)
    return _coin(payment, view.rules.ranks[view.polity(payment.payer).rank].income)


def grain_due(view: View, payment: Payment) -> int:
    return payment.grain if payment.payer == view.reader else -payment.grain


def exchange(play: Play) -> None:
    """Everyone pays before anyone is paid, so that no realm gains from its place in the list."""
    due = {_key(payment): payment for realm in play.realms() for payment in realm.payments}
    queue = sorted(due, key=lambda key: -lot(play, "payment", *key))  # for whoever cannot meet them all
    sent = [(due[key], coin) for key in queue if (coin := _send(play, due[key])) is not None]
    for payment, coin in sent:
        for party, figure, amount in ((payment.payee, "coin", coin), (payment.payer, "grain", payment.grain)):
            if realm := play.game.realms.get(party):
                ledger.change(play, realm, figure, amount, payment.name)
    for realm in play.realms():
        for payment in [one for one in realm.payments if one.until and one.until < play.date.next_turn()]:
            _drop(play, realm, payment)


def _send(play: Play, payment: Payment) -> int | None:
    """Take what each side owes and return the coin, or take nothing if either falls short."""
    payer, payee = play.game.polity(payment.payer), play.game.polity(payment.payee)
    coin = _coin(payment, payer.last_collect if isinstance(payer, Realm) else play.rules.ranks[payer.rank].income)
    sides = ((payer, "coin", coin), (payee, "grain", payment.grain))
    owed = [(party, figure, amount) for party, figure, amount in sides if isinstance(party, Realm)]
    for party, figure, amount in owed:
        if ledger.value_of(party, figure) < amount:
            told = play.privately(payer.id, payee.id)
            missed = PaymentMissed(payment=payment.name, realm=party.name, agreement=payment.kind)
            cause = play.tell(missed, told, [payer.id, payee.id])
            ledger.relate(play, payer, payee, -play.rules.payments.missed_relationship, "A missed payment", cause)
            return None
    for party, figure, amount in owed:
        ledger.change(play, party, figure, -amount, payment.name)
    return coin


def _coin(payment: Payment, collect: int) -> int:
    return payment.coin + collect * payment.percent // 100


def _drop(play: Play, realm: Realm, payment: Payment, cause: str | None = None) -> None:
    realm.payments.remove(payment)
    play.tell(PaymentEnded(payment=payment.name), only(realm.id), cause=cause)


def _keepers(play: Play, payment: Payment) -> list[Realm]:
    return [play.game.realms[party] for party in (payment.payer, payment.payee) if party in play.game.realms]


def _key(payment: Payment) -> tuple[str, str, str]:
    return payment.payer, payment.kind, payment.payee
