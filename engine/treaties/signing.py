"""Putting a treaty to the other party, and carrying it out whole once it is accepted."""

from engine.base.model import members_of
from engine.base.refusal import Refusal, passes
from engine.core import decisions, storylines
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.state.decisions import Decision, Option, Scene, TreatyTerms
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.storyline import StoryKind
from engine.state.treaty import Draft, Treaty
from engine.treaties import bundle, drafting, weighing
from engine.war import deals, enacting

TREATY = "treaty"
ACCEPT, DECLINE = "accept", "decline"


class TreatySent(Fact):
    realm: str
    other: str
    treaty: str
    counters: bool


class TreatyAnswered(Fact):
    rival: str
    accepted: bool
    why: str
    countered: bool


class TreatyDeclined(Fact):
    other: str
    treaty: str


class TreatySigned(Fact, weight=7):
    realm: str
    other: str
    treaty: str
    terms: str
    wording: str


class SecretTreatySigned(Fact):
    realm: str
    other: str
    treaty: str
    terms: str
    wording: str


@deed
def send(play: Play, realm: Realm, other: str) -> None:
    """One treaty lies between two realms at a time, so it takes the place of any that waits, from either side."""
    view = play.view(realm)
    draft, receiver = drafting.draft_for(view, other).copied(), play.game.polity(other)
    bundle.check_sending(view, draft)
    if isinstance(receiver, Rival):
        check_hearing(view, other)
        deals.note_audience(play, realm, _hearings_left(view, other)[0])
    counters = _withdraw(play, other, realm.id)
    _withdraw(play, realm.id, other)
    sent = TreatySent(realm=realm.name, other=receiver.name, treaty=draft.name, counters=counters)
    play.tell(sent, play.privately(realm.id, other))
    if isinstance(receiver, Rival):
        _hear(play, realm, receiver, draft)
    else:
        _ask(play, draft)


@deed
def take_back(play: Play, realm: Realm, other: str) -> None:
    if not _withdraw(play, realm.id, other):
        raise Refusal("That treaty is no longer waiting.")


def on_takeover(play: Play, was: Rival, realm: Realm) -> None:
    """A player is not held to what the rival had countered."""
    for other in play.realms():
        _withdraw(play, realm.id, other.id)


def on_retirement(play: Play, was: Realm, rival: Rival) -> None:
    play.game.drafts.pop(rival.id, None)


def check_hearing(view: View, rival: str) -> None:
    """Or a player could find out its mind by asking again and again, and empty its purse in an afternoon."""
    if not _hearings_left(view, rival):
        raise Refusal(
            f"{view.names[rival]} has heard enough of treaties from you this season. "
            f"Try again after {view.date.next_turn()}."
        )


def answer(play: Play, decision: Decision, option: Option, cause: str) -> None:
    draft = decision.terms_as(TreatyTerms).draft
    proposer, receiver = play.game.polity(draft.parties[0]), play.game.realms[draft.parties[1]]
    if option.key != ACCEPT:
        if isinstance(proposer, Realm):
            play.tell(TreatyDeclined(other=receiver.name, treaty=draft.name), play.privately(proposer.id))
        return
    view = play.view(receiver)
    bundle.check(view, draft)
    if not _stands_by(play, proposer, view, draft):
        raise Refusal(f"{proposer.name} cannot make good its offer at present. Try later, counter it, or decline it.")
    _sign(play, draft)


def suppose_answer(view: View, decision: Decision, option: Option) -> View:
    return bundle.suppose(view, decision.terms_as(TreatyTerms).draft) if option.key == ACCEPT else view


def _stands_by(play: Play, proposer: Realm | Rival, receiver: View, draft: Draft) -> bool:
    """Why it does not is the proposer's own business."""
    if isinstance(proposer, Rival):
        return weighing.weigh(receiver, weighing.as_it_is(play, proposer, receiver.realm.id), draft).accepts
    return passes(bundle.check, play.view(proposer), draft)


def _hearings_left(view: View, rival: str) -> list[str]:
    hearings = (f"{rival} {TREATY}-{number}" for number in range(view.rules.haggling.hearings))
    return [key for key in hearings if not deals.has_had_audience(view, key)]


def _hear(play: Play, realm: Realm, rival: Rival, draft: Draft) -> None:
    view, haggler = play.view(realm), weighing.as_it_is(play, rival, realm.id)
    found = weighing.weigh(view, haggler, draft)
    counter = None if found.accepts else weighing.counter(view, haggler, draft)
    answered = TreatyAnswered(rival=rival.name, accepted=found.accepts, why=found.why, countered=bool(counter))
    play.tell(answered, play.privately(realm.id))
    if found.accepts:
        _sign(play, draft)
    elif counter:
        _ask(play, counter)


def _ask(play: Play, draft: Draft) -> None:
    view, (proposer, receiver) = play.onlooker(), draft.parties
    name, manner = view.names[proposer], "a secret" if draft.secret else "an open"
    decision = Decision(
        kind=TREATY,
        realm=receiver,
        title=f"A treaty from {name}",
        text=f"{name} proposes {manner} treaty, {draft.name}: {bundle.summary(view, draft)}.",
        options=[Option(key=ACCEPT, label="Accept"), Option(key=DECLINE, label="Decline")],
        default=DECLINE,
        due=play.date.next_turn(1 if view.polity(proposer).is_rival else play.rules.treaty_making.waits),
        scene=Scene(other=proposer),
        terms=TreatyTerms(draft=draft),
    )
    decisions.put(play, decision)


def _withdraw(play: Play, proposer: str, receiver: str) -> bool:
    """Says whether such a treaty was waiting."""
    for key, one in play.game.decisions.items():
        if (one.kind, one.scene.other, one.realm) == (TREATY, proposer, receiver):
            del play.game.decisions[key]
            return True
    return False


def _sign(play: Play, draft: Draft) -> None:
    """The draft must have been checked for each side that players run, since nothing here can refuse."""
    game, treaty = play.game, _record(play, draft)
    bargain = enacting.Bargain(secret=draft.secret, ends_war=game.affairs.at_war(*draft.parties))
    for realm in filter(None, map(game.realms.get, draft.parties)):
        other = draft.other(realm.id)
        realm.modifiers += bundle.sealing(play.view(realm), draft)
        game.drafts.get(realm.id, {}).pop(other, None)
        for hearing in _hearings_left(play.view(realm), other) if other in game.rivals else ():
            deals.note_audience(play, realm, hearing)
    for offer in bundle.offers(play.rules, draft):
        enacting.enact(play, offer, None if draft.secret else treaty.cause, bargain)
    deals.withdraw_overtaken(play, *draft.parties)
    if not treaty.binds:
        storylines.close(play, treaty.story, "Its terms were met at the signing.")


def _record(play: Play, draft: Draft) -> Treaty:
    view, parties = play.onlooker(), draft.parties
    one, other = (view.names[party] for party in parties)
    treaty = Treaty(
        **members_of(draft),
        # Counted apart, or a gap among the open ones would give a secret one away.
        id=play.game.new_id("-".join(parties), "s" if draft.secret else "t"),
        summary=bundle.summary(view, draft),
        signed=play.date,
        binds=any(play.rules.deals[term.kind].is_pact for term in draft.terms),
    )
    play.game.treaties[treaty.id] = treaty
    told = SecretTreatySigned if draft.secret else TreatySigned
    news = told(realm=one, other=other, treaty=draft.name, terms=treaty.summary, wording=draft.wording)
    if not draft.secret:
        rulers = [view.polity(party).ruler for party in parties]
        treaty.story = storylines.open(play, StoryKind.TREATY, draft.title, parties, people=rulers).id
    treaty.cause = play.tell(news, play.privately(*parties) if draft.secret else EVERYONE, parties, story=treaty.story)
    return treaty
