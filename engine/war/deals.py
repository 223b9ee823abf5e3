"""Offers between realms. Players answer from their inbox, and a rival answers at once."""

from collections.abc import Mapping

from engine.base.optional import required
from engine.base.refusal import Refusal, passes
from engine.core import decisions, memory
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.rules.war import Gives
from engine.state.decisions import Decision, OfferTerms, Option, Scene
from engine.state.events import EVERYONE, Fact
from engine.state.forces import Rebuff
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import voices
from engine.war import enacting, judgement, pacts, terms
from engine.war.terms import Offer

OFFER = "offer"


class OfferSent(Fact):
    realm: str
    other: str
    offer: str


class OfferBrought(Fact, weight=3):
    """A rival's offer, which is no secret."""

    realm: str
    other: str
    offer: str


class OfferDeclined(Fact, weight=2):
    realm: str  # whose offer it was
    other: str
    offer: str


class OfferAnswered(Fact):
    rival: str
    offer: str
    accepted: bool
    why: str


def can_offer(play: Play, giver: Polity, receiver: Polity, kind: str) -> bool:
    """For a rival's moves, which also wait while a realm has too much to decide."""
    if not passes(_check_both, play, Offer(kind, giver.id, receiver.id)):
        return False
    full = isinstance(receiver, Realm) and not decisions.has_room(play, receiver)
    return not full and all(one.kind != kind or one.receiver != receiver.id for one in sent(play, giver.id))


def offer(play: Play, giver: Polity, receiver: Polity, kind: str, cause: str | None = None) -> None:
    make(play, Offer(kind, giver.id, receiver.id), cause)


@deed
def send(play: Play, realm: Realm, proposal: Offer) -> None:
    """A player's offer that takes no Authority."""
    view = play.view(realm)
    if proposal.receiver not in view.standing or proposal.kind not in play.rules.deals:
        raise Refusal("That can no longer be offered.")
    check_alone(view, proposal)
    check_unpromised(view, terms.outlay(play.rules, proposal, realm.id), but=(proposal.kind, proposal.receiver))
    if proposal.receiver in play.game.rivals and play.rules.deals[proposal.kind].gives is not Gives.PEACE:
        _use_audience(play, realm, proposal)
    make(play, proposal)


def check_alone(view: View, proposal: Offer) -> None:
    if view.rules.deals[proposal.kind].gives is Gives.TRIBUTE:
        raise Refusal("Tribute is paid under a treaty. Draft one with /diplomacy treaty.")
    terms.check(view, proposal)


def check_unpromised(view: View, outlay: Mapping[str, int], but: tuple[str | None, str]) -> None:
    """`but` is the kind of the offer that is being replaced, or none for a treaty, and whom it is for."""
    waiting = [one for one in map(offer_in, view.offers_sent) if (one.kind, one.receiver) != but]
    waiting += [
        Offer.of(one, term) for one in view.treaties_sent if (None, one.parties[1]) != but for term in one.terms
    ]
    for figure, amount in outlay.items():
        promised = sum(terms.outlay(view.rules, one, view.realm.id).get(figure, 0) for one in waiting)
        if amount > (has := getattr(view.realm, figure)) - promised:
            raise Refusal(f"That needs {figure.title()} {amount}; you have {has}, and other offers promise {promised}.")


def make(play: Play, proposal: Offer, cause: str | None = None) -> None:
    giver, receiver = play.game.polity(proposal.giver), play.game.polity(proposal.receiver)
    words = terms.in_words(play.onlooker(), proposal)
    if isinstance(giver, Rival):
        news = OfferBrought(realm=giver.name, other=receiver.name, offer=words)
        cause = play.tell(news, EVERYONE, [giver.id, receiver.id], cause)
    else:
        cause = play.tell(OfferSent(realm=giver.name, other=receiver.name, offer=words), play.privately(giver.id))
    if isinstance(receiver, Realm):
        _ask(play, proposal, words, cause)
        return
    verdict = judgement.weigh(play, receiver, proposal)
    answered = OfferAnswered(rival=receiver.name, offer=words, accepted=verdict.accepts, why=verdict.why)
    play.tell(answered, play.privately(giver.id), cause=cause)
    if verdict.accepts:
        _enact(play, proposal, cause if isinstance(giver, Rival) else None)
    elif isinstance(giver, Rival):
        _decline(play, proposal, cause)
    else:
        rebuff = Rebuff(date=play.date, feeling=giver.relations.get(receiver.id, 0))
        giver.rebuffs[f"{proposal.kind} {receiver.id}"] = rebuff


def last_rebuff(view: View, deal: str, rival: str | None) -> Rebuff | None:
    return view.realm.rebuffs.get(f"{deal} {rival}")


def check_answer(play: Play, decision: Decision, option: Option) -> None:
    if option.key == "accept" and decision.default != "accept":
        _check_both(play, offer_in(decision))


def answer(play: Play, decision: Decision, option: Option, cause: str) -> None:
    proposal = offer_in(decision)
    public_cause = decision.cause if proposal.giver in play.game.rivals else None
    if option.key != "accept":
        if _still_possible(play, proposal):
            _decline(play, proposal, public_cause)
    elif passes(_check_both, play, proposal):  # Only a default gets here when it cannot be done.
        _enact(play, proposal, public_cause)


def suppose_answer(view: View, decision: Decision, option: Option) -> View:
    return terms.suppose(view, offer_in(decision)) if option.key == "accept" else view


def _enact(play: Play, proposal: Offer, cause: str | None) -> None:
    enacting.enact(play, proposal, cause)
    withdraw_overtaken(play, proposal.giver, proposal.receiver)


def withdraw_overtaken(play: Play, one: str, other: str) -> None:
    """An offer that a deal has overtaken, such as the same one sent the other way, needs no answer."""
    for waiting in (*sent(play, one), *sent(play, other)):
        if waiting.receiver in (one, other) and not _still_possible(play, waiting):
            _withdraw(play, waiting.giver, waiting.receiver, waiting.kind)


def _still_possible(play: Play, proposal: Offer) -> bool:
    return passes(terms.check_standing, pacts.with_secrets(play), proposal)


def sent(play: Play, giver: str) -> list[Offer]:
    """A realm's own offers that still wait for an answer."""
    return [offer_in(one) for one in play.game.decisions.values() if one.kind == OFFER and one.scene.other == giver]


@deed
def take_back(play: Play, realm: Realm, receiver: str, kind: str) -> None:
    if not _withdraw(play, realm.id, receiver, kind):
        raise Refusal("That offer is no longer waiting.")


def _withdraw(play: Play, giver: str, receiver: str, kind: str) -> bool:
    """Says whether such an offer was waiting."""
    for key, one in play.game.decisions.items():
        if (one.kind, one.scene.other, one.realm) == (OFFER, giver, receiver) and offer_in(one).kind == kind:
            del play.game.decisions[key]
            return True
    return False


def _check_both(play: Play, proposal: Offer) -> None:
    """The receiver is told why it cannot be done, unless the cause is the giver's own business."""
    receiver, giver = play.game.polity(proposal.receiver), play.game.polity(proposal.giver)
    terms.check(play.view(receiver) if isinstance(receiver, Realm) else play.onlooker(), proposal)
    if isinstance(giver, Realm) and not passes(terms.check, play.view(giver), proposal):
        raise Refusal(f"{giver.name} cannot make good its offer at present. Try later, or decline it.")


def _use_audience(play: Play, realm: Realm, proposal: Offer) -> None:
    """One offer of a kind a season, or a rich realm could buy its way from hatred to love in an afternoon."""
    turn, key = play.date.next_turn(), f"{proposal.receiver} {proposal.kind}"
    if has_had_audience(play.view(realm), key):
        name = play.game.polity(proposal.receiver).name
        raise Refusal(f"{name} has heard one such offer from you this season. Try again after {turn}.")
    note_audience(play, realm, key)


def has_had_audience(view: View, key: str) -> bool:
    return view.realm.answered.get(key) == view.date.next_turn()


def note_audience(play: Play, realm: Realm, key: str) -> None:
    turn = play.date.next_turn()
    realm.answered = {heard: date for heard, date in realm.answered.items() if date == turn} | {key: turn}


def _ask(play: Play, proposal: Offer, words: str, cause: str) -> None:
    """A new offer takes the place of one of its kind that is still waiting."""
    view, giver, row = play.onlooker(), play.game.polity(proposal.giver), play.rules.deals[proposal.kind]
    _withdraw(play, giver.id, proposal.receiver, proposal.kind)
    war = play.game.affairs.war_between(giver.id, proposal.receiver)
    # A realm whose players are away should not be conquered for want of a signature.
    pair = (giver.id, proposal.receiver)
    losing = judgement.holds_land(view, *pair) and not judgement.holds_land(view, *reversed(pair))
    saves_land = losing and row.gives is Gives.PEACE and not proposal.province
    slighted = f"{giver.name} will remember it." if isinstance(giver, Rival) and not war else ""
    text = f"{giver.name} offers you {words}. {terms.what_it_means(view, proposal)}".strip()
    if isinstance(giver, Rival) and not war:
        text += "\n" + voices.letter(play, giver, play.game.polity(proposal.receiver), "", friendly=True)
    decision = Decision(
        kind=OFFER,
        realm=proposal.receiver,
        title=f"An offer from {giver.name}: {row.name}",
        text=text,
        options=[Option(key="accept", label="Accept"), Option(key="decline", label="Decline", hint=slighted)],
        default="accept" if saves_land else "decline",
        due=play.date.next_turn(),
        scene=Scene(other=giver.id),
        terms=OfferTerms(
            deal=proposal.kind, amount=proposal.amount, province=proposal.province, war=war.id if war else None
        ),
        cause=cause if isinstance(giver, Rival) else None,
    )
    decisions.put(play, decision)


def _decline(play: Play, proposal: Offer, cause: str | None) -> None:
    giver, receiver = play.game.polity(proposal.giver), play.game.polity(proposal.receiver)
    row = play.rules.deals[proposal.kind]
    audience = EVERYONE if isinstance(giver, Rival) else play.privately(giver.id, receiver.id)
    news = OfferDeclined(realm=giver.name, other=receiver.name, offer=row.phrase)
    event = play.tell(news, audience, [giver.id, receiver.id], cause)
    if isinstance(giver, Rival):
        memory.remember(play, receiver, giver, Did.REFUSAL, f"the refused {row.name.lower()}", event)


def offer_in(decision: Decision) -> Offer:
    asked = decision.terms_as(OfferTerms)
    giver, receiver = required(decision.scene.other), required(decision.realm)
    return Offer(asked.deal, giver, receiver, asked.amount, asked.province)


def others(view: View) -> dict[str, str]:
    """Everyone whom the reader could deal with, by id: enemies, then neighbours, then the rest."""
    enemies = view.affairs.enemies(view.realm.id)
    keys = sorted(view.standing, key=lambda key: (key not in enemies, key not in view.neighbours, view.names[key]))
    return {key: view.names[key] for key in keys if key != view.reader}
