"""Carrying out an offer that has been accepted."""

from dataclasses import dataclass

from engine.core import ledger, memory
from engine.core.play import Play
from engine.core.view import View
from engine.economy import loans, means, payments
from engine.rules.war import Deal, Gives
from engine.state.economy import Payment
from engine.state.events import EVERYONE, Fact
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import family
from engine.war import allies, occupation, pacts, peace
from engine.war.terms import Offer, outlay


class PactSigned(Fact, weight=5):
    realm: str
    other: str
    pact: str


class HousesJoined(Fact, weight=6):
    realm: str
    other: str


class FealtySworn(Fact, weight=7):
    liege: str
    vassal: str


class ProvinceCeded(Fact, weight=8):
    realm: str
    other: str
    province: str


class LoanMade(Fact, weight=2):
    lender: str
    borrower: str


class GiftGiven(Fact):
    realm: str
    other: str
    gift: str


@dataclass(frozen=True, slots=True)
class Bargain:
    """The treaty that an offer is a term of. What is paid under one is no gift, and earns no thanks."""

    secret: bool
    ends_war: bool


def enact(play: Play, offer: Offer, cause: str | None, bargain: Bargain | None = None) -> None:
    """The offer must have been checked for both sides."""
    key, deal = offer.deal(play.rules)
    first, second = map(play.game.polity, offer.roles(play.rules))
    if war := play.game.affairs.war_between(first.id, second.id):
        cause = peace.make_peace(play, war, first, second, cause)
    forced = bool(war or (bargain and bargain.ends_war))
    if deal.gives is Gives.TRIBUTE:
        pacts.sign(play, key, first, second, cause, hidden=True, coin=offer.amount, seasons=offer.seasons)
    elif deal.is_pact:
        cause = _sign(play, key, first, second, cause, hidden=bool(bargain and bargain.secret and deal.can_be_hidden))
        if forced and deal.gives is Gives.PROTECTION and (fealty := play.game.fealties.get(second.id)):
            ledger.put(play, fealty, "loyalty", play.rules.vassals.beaten_loyalty, "Beaten in war", cause=cause)
    elif deal.gives is Gives.LOAN:
        cause = _lend(play, key, first, second, cause)
    elif offer.amount and bargain:
        _hand_over(play, offer, first, second, f"Paid by {first.name} to {second.name}", cause)
    elif offer.amount:
        cause = _give(play, offer, first, second, cause)
    if offer.province:
        province = play.game.provinces[offer.province]
        loser, taker = (first, second) if province.owner == first.id else (second, first)
        news = ProvinceCeded(realm=loser.name, other=taker.name, province=province.name)
        event = play.tell(news, EVERYONE, [loser.id, taker.id], cause)
        if not (war or bargain):
            memory.remember(play, loser, taker, Did.GIFT, f"the gift of {province.name}", event, province=province.id)
        (occupation.seize if forced else occupation.cede)(play, province, taker, "Ceded", event)
    if deal.is_pact or not bargain:
        ledger.relate(play, first, second, deal.relationship, deal.name, cause)


def notable_gift(view: View, rival: str) -> int:
    """The coin that a rival of its rank takes notice of."""
    return view.rules.ranks[view.polity(rival).rank].income * view.rules.envoys.gift_percent // 100


def _sign(play: Play, key: str, first: Polity, second: Polity, cause: str | None, *, hidden: bool) -> str | None:
    deal = play.rules.deals[key]
    if deal.gives is Gives.MARRIAGE and (isinstance(first, Realm) or isinstance(second, Realm)):
        family.join_houses(play, second, first, cause)
    else:
        told = play.privately(first.id, second.id) if hidden else EVERYONE
        cause = play.tell(_signing(deal, first, second), told, [first.id, second.id], cause)
    pacts.sign(play, key, first, second, cause, hidden=hidden)
    if deal.defends or deal.attacks:
        allies.call_new_ally(play, first, second)
    if deal.gives is not Gives.PROTECTION:
        did = Did.MARRIAGE if deal.gives is Gives.MARRIAGE else Did.PACT
        for one, other in ((first, second), (second, first)):
            memory.remember(play, one, other, did, f"the {deal.name.lower()}", cause, private=hidden)
    return cause


def _signing(deal: Deal, first: Polity, second: Polity) -> Fact:
    if deal.gives is Gives.PROTECTION:
        return FealtySworn(liege=first.name, vassal=second.name)
    if deal.gives is Gives.MARRIAGE:
        return HousesJoined(realm=first.name, other=second.name)
    return PactSigned(realm=first.name, other=second.name, pact=deal.name.lower())


def _lend(play: Play, key: str, lender: Realm | Rival, borrower: Realm | Rival, cause: str | None) -> str:
    audience = EVERYONE if isinstance(lender, Rival) else play.privately(lender.id, borrower.id)
    event = play.tell(LoanMade(lender=lender.name, borrower=borrower.name), audience, [lender.id, borrower.id], cause)
    if isinstance(lender, Rival):
        loans.lend(play, borrower, lender, event)
        return event
    deal, name = play.rules.deals[key], f"Loan from {lender.name} to {borrower.name}"
    ledger.change(play, lender, "coin", -play.rules.loans.coin, name, cause=event)
    if isinstance(borrower, Realm):
        ledger.change(play, borrower, "coin", play.rules.loans.coin, name, cause=event)
    else:
        ledger.change(play, borrower, "treasury", 1, name, cause=event)
    until = play.date.next_turn(deal.seasons or 1)
    payments.agree(play, Payment(kind=key, name=name, payer=borrower.id, payee=lender.id, coin=deal.coin, until=until))
    return event


def _give(play: Play, offer: Offer, giver: Realm | Rival, receiver: Realm | Rival, cause: str | None) -> str:
    [(figure, amount)] = outlay(play.rules, offer, giver.id).items()
    news = GiftGiven(realm=giver.name, other=receiver.name, gift=f"{amount} {figure}")
    event = play.tell(news, play.privately(giver.id, receiver.id), cause=cause)
    memory.remember(play, giver, receiver, Did.GIFT, f"the gift of {news.gift}", event, private=True)
    reason = f"A gift from {giver.name} to {receiver.name}"
    worth = _hand_over(play, offer, giver, receiver, reason, event)
    if isinstance(receiver, Rival) and worth >= notable_gift(play.onlooker(), receiver.id):
        ledger.relate(play, giver, receiver, play.rules.envoys.relationship, reason, event)
    return event


def _hand_over(
    play: Play, offer: Offer, giver: Realm | Rival, receiver: Realm | Rival, reason: str, cause: str | None
) -> int:
    """Move the coin or grain, and return its worth in coin."""
    [(figure, amount)] = outlay(play.rules, offer, giver.id).items()
    worth = amount if figure == "coin" else amount // play.rules.envoys.grain_per_coin
    for party, sign in ((giver, -1), (receiver, 1)):
        if isinstance(party, Realm):
            ledger.change(play, party, figure, sign * amount, reason, cause=cause)
        else:
            means.spend(play, party, -sign * worth, reason, cause)
    return worth
