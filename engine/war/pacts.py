"""Pacts that are in force: who is bound to whom, and what it costs to break faith."""

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import ledger, memory
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.economy import payments
from engine.rules.war import Gives
from engine.state.economy import Payment
from engine.state.events import EVERYONE, Fact
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.war import VASSALAGE, Fealty, Pact
from engine.war import claims


class PactBroken(Fact, weight=6):
    realm: str
    other: str
    pact: str
    signed: Date


class PactLapsed(Fact, weight=1):
    realm: str
    other: str
    pact: str
    signed: Date


class VassalBrokeAway(Fact, weight=7):
    vassal: str
    liege: str
    signed: Date


def binding(view: View, one: str, other: str) -> list[Pact]:
    return [pact for pact in view.affairs.between(one, other) if view.rules.deals[pact.kind].binds]


def allies(view: View, party: str, *, attacking: bool = False) -> list[str]:
    """Those who are sworn to defend it or, with `attacking`, to march with it."""

    def owed(pact: Pact) -> bool:
        row = view.rules.deals[pact.kind]
        return row.attacks or (pact.kind == VASSALAGE and pact.parties[0] == party) if attacking else row.defends

    return sorted({pact.other(party) for pact in view.affairs.pacts_of(party) if owed(pact)})


def sign(play: Play, kind: str, first: Polity, second: Polity, cause: str | None = None) -> Pact:
    """Put a pact in force. `first` is the liege, or whoever supplies. The news is the caller's to tell."""
    row = play.rules.deals[kind]
    until = play.date.next_turn(row.seasons) if row.seasons else None
    pact = Pact(kind=kind, parties=(first.id, second.id), signed=play.date, until=until, cause=cause)
    play.game.affairs.pacts.append(pact)
    start_payments(play, pact)
    if kind == VASSALAGE and isinstance(second, Rival):
        swear(play, second, first.id)
    return pact


def start_payments(play: Play, pact: Pact) -> None:
    row, (first, second) = play.rules.deals[pact.kind], map(play.game.polity, pact.parties)
    if row.gives is Gives.ROUTE:
        payments.open_route(play, first, second)
    elif row.coin or row.grain or row.percent:
        name = f"{row.name} between {first.name} and {second.name}"
        terms = Payment(kind=pact.kind, name=name, payer=second.id, payee=first.id, until=pact.until)
        terms.coin, terms.grain, terms.percent = row.coin, row.grain, row.percent
        payments.agree(play, terms)


def swear(play: Play, vassal: Rival, liege: str) -> None:
    loyalty = play.rules.vassals.loyalty
    play.game.fealties[vassal.id] = Fealty(id=f"{vassal.id}.fealty", name=vassal.name, liege=liege, loyalty=loyalty)


def in_force(view: View, other: str, kind: str) -> Pact:
    for pact in view.affairs.between(view.realm.id, other):
        if pact.kind == kind:
            return pact
    raise Refusal("That pact is no longer in force.")


@deed
def renounce(play: Play, realm: Realm, other: str, kind: str) -> None:
    """A player breaks one pact, between ticks."""
    break_pacts(play, realm, [in_force(play.view(realm), other, kind)])


def break_pacts(play: Play, breaker: Polity, broken: list[Pact], cause: str | None = None) -> None:
    """Break one or more pacts with the same party. The price is paid once, and gives that party a just claim."""
    gravest = max(broken, key=lambda pact: play.rules.deals[pact.kind].binds)
    other, name = play.game.polity(gravest.other(breaker.id)), play.rules.deals[gravest.kind].name.lower()
    news = PactBroken(realm=breaker.name, other=other.name, pact=name, signed=gravest.signed)
    event = play.tell(news, EVERYONE, [breaker.id, other.id], cause or gravest.cause)
    for pact in broken:
        dissolve(play, pact, event)
    reason = f"The {name} that {breaker.name} broke"
    ledger.relate(play, breaker, other, play.rules.pacts.broken_relationship, reason, event)
    if play.rules.deals[gravest.kind].binds:
        ledger.change(play, breaker, "legitimacy", play.rules.pacts.broken_legitimacy, reason, cause=event)
        claims.grant(play, other, breaker, f"the broken {name}", event, just=True)
    memory.remember(play, breaker, other, Did.BROKEN_PACT, f"the broken {name}", event)


def dissolve(play: Play, pact: Pact, cause: str | None = None) -> None:
    """End a pact and its payments, at no cost and with no news."""
    play.game.affairs.pacts.remove(pact)
    first, second = map(play.game.polity, pact.parties)
    is_route = play.rules.deals[pact.kind].gives is Gives.ROUTE
    payments.end(play, first, second, payments.ROUTE if is_route else pact.kind, cause)
    if pact.kind == VASSALAGE:
        play.game.fealties.pop(second.id, None)


def shift_loyalty(play: Play, vassal: Polity, by: int, reason: str, cause: str | None = None) -> None:
    """A rival vassal breaks away at the foot of the scale. Players choose their own moment."""
    if fealty := play.game.fealties.get(vassal.id):
        ledger.change(play, fealty, "loyalty", by, reason, cause=cause)
        if fealty.loyalty <= play.rules.vassals.breaks_at:
            liege = play.game.polity(fealty.liege)
            oath = next(pact for pact in play.game.affairs.between(liege.id, vassal.id) if pact.kind == VASSALAGE)
            news = VassalBrokeAway(vassal=vassal.name, liege=liege.name, signed=oath.signed)
            event = play.tell(news, EVERYONE, [liege.id, vassal.id], oath.cause)
            dissolve(play, oath, event)
            memory.remember(play, vassal, liege, Did.BROKEN_PACT, "the broken oath of fealty", event)
            ledger.relate(play, liege, vassal, play.rules.pacts.broken_relationship, "A broken oath", event)
            claims.grant(play, liege, vassal, "the broken oath of fealty", event, just=True)


def run_out(play: Play) -> None:
    """Pacts, truces, claims and coalitions whose term ends with this turn."""
    affairs = play.game.affairs
    for pact in [pact for pact in affairs.pacts if pact.until and pact.until <= play.date]:
        first, second = map(play.game.polity, pact.parties)
        name = play.rules.deals[pact.kind].name.lower()
        news = PactLapsed(realm=first.name, other=second.name, pact=name, signed=pact.signed)
        # A marriage outlives the peace that it bought, so that one ends without remark.
        quiet = play.rules.deals[pact.kind].gives is Gives.MARRIAGE
        dissolve(play, pact, None if quiet else play.tell(news, EVERYONE, pact.parties, pact.cause))
    affairs.truces = [truce for truce in affairs.truces if truce.until > play.date]
    affairs.claims = [claim for claim in affairs.claims if claim.until > play.date]
    affairs.coalitions = {key: one for key, one in affairs.coalitions.items() if one.until > play.date}
