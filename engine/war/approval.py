"""The GM's leave for a player's declaration of war."""

from engine.base.optional import required
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.orders import lines
from engine.core.orders.steps import OrderLapsed
from engine.core.play import Play
from engine.core.view import View
from engine.state.decisions import ApprovalTerms, Decision, Option, Scene
from engine.state.events import Fact, only
from engine.state.game import Wars
from engine.state.orders import Order
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.war import wars

KIND = "war-approval"
ORDER = "war"  # the kind of order that waits on it


class WarAwaitsGm(Fact):
    other: str


class WarRuledOn(Fact):
    other: str
    allowed: bool


def is_needed(view: View, other: str) -> bool:
    wars_are = view.settings.wars
    allowed = wars_are is Wars.OPEN or (wars_are is Wars.RIVALS and view.polity(other).is_rival)
    return not allowed and other not in view.realm.sanctioned


def seek_war(play: Play, realm: Realm, other: Polity, province: str | None = None, order: Order | None = None) -> None:
    """Declare war at no cost in Authority: now, or as soon as the GM allows it."""
    if asked := ask_gm(play, realm, other):
        earlier = asked.terms_as(ApprovalTerms).line
        asked.terms = terms = ApprovalTerms(against=other.id, at_once=True, province=province, line=earlier)
        if order and order.line:  # Its line waits with it, and one that was waiting goes back to its writer.
            lines.speak(play, realm, Order(kind=ORDER, name=ORDER, line=earlier))
            terms.line, order.line = order.line, ""
        play.tell(WarAwaitsGm(other=other.name), only(realm.id))
    else:
        for decision in _asked(play, realm, other):
            del play.game.decisions[decision.id]
        wars.declare(play, realm, other, province=province)


def ask_gm(play: Play, realm: Realm, other: Polity) -> Decision | None:
    """The question that the GM has been put, unless this war needs no approval."""
    if not is_needed(play.view(realm), other.id):
        return None
    if asked := _asked(play, realm, other):
        return asked[0]
    claim = play.game.affairs.claim(realm.id, other.id)
    decision = Decision(
        kind=KIND,
        realm=None,
        title=f"{realm.name} would declare war on {other.name}",
        text=f"Its claim is {claim.reason}." if claim else "It has no claim.",
        options=[
            Option(key="allow", label="Allow it", hint="/game settings can let wars through without asking."),
            Option(key="forbid", label="Forbid it"),
        ],
        default="forbid",
        due=None,
        scene=Scene(other=realm.id),
        terms=ApprovalTerms(against=other.id),
    )
    return decisions.put(play, decision)


def answer(play: Play, decision: Decision, option: Option, cause: str) -> None:
    terms = decision.terms_as(ApprovalTerms)
    realm, against = play.game.realms[required(decision.scene.other)], terms.against
    other = play.game.realms.get(against) or play.game.rivals.get(against)
    if other is None:
        return
    start = len(play.events)
    play.tell(WarRuledOn(other=other.name, allowed=option.key == "allow"), only(realm.id))
    if option.key != "allow":
        realm.orders = [order for order in realm.orders if (order.kind, order.target) != (ORDER, against)]
    elif not terms.at_once:
        realm.sanctioned.append(against)
    else:
        try:
            wars.check_declaration(play.view(realm), realm.id, against)
        except Refusal as refusal:
            play.tell(OrderLapsed(order=f"Declare war: {other.name}", why=str(refusal)), only(realm.id))
        else:
            wars.declare(play, realm, other, province=terms.province)
    lines.speak(play, realm, Order(kind=ORDER, name=ORDER, line=terms.line), lines.news_of(realm, play.events[start:]))


def expire(play: Play) -> None:
    """An approval is for one season, and a question about an order that is gone needs no answer."""
    for realm in play.realms():
        realm.sanctioned = []
    for decision in list(play.game.decisions.values()):
        if isinstance(terms := decision.terms, ApprovalTerms) and not terms.at_once:
            orders = play.game.realms[required(decision.scene.other)].orders
            if all((order.kind, order.target) != (ORDER, terms.against) for order in orders):
                del play.game.decisions[decision.id]


def _asked(play: Play, realm: Realm, other: Polity) -> list[Decision]:
    waits = (one for one in play.game.decisions.values() if one.kind == KIND and one.scene.other == realm.id)
    return [one for one in waits if one.terms_as(ApprovalTerms).against == other.id]
