"""A realm's drafts: one for each other realm, kept until a treaty between the two is signed."""

from collections.abc import Iterator

from engine.base import names, own_words
from engine.base.refusal import Refusal, passes
from engine.core import decisions
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.rules.war import Gives
from engine.state.decisions import TreatyTerms
from engine.state.realm import Realm
from engine.state.treaty import Draft, Term
from engine.war import terms
from engine.war.terms import Offer


def draft_for(view: View, other: str) -> Draft:
    """The one that is kept, or else a fresh one, which between enemies begins with peace."""
    if other == view.realm.id or other not in view.polities:
        raise Refusal("A treaty needs another realm that still stands.")
    if kept := view.drafts.get(other):
        return kept
    peace = terms.kind_giving(view.rules, Gives.PEACE) if view.affairs.at_war(view.realm.id, other) else None
    opening = [Term(kind=peace)] if peace else []
    return Draft(parties=(view.realm.id, other), name=_usual_name(view, other), terms=opening)


def possible(view: View, draft: Draft, giver: str | None) -> Iterator[Term]:
    """What one party, or with none both, could add. An amount stands at 1, for the player to set."""
    taken, at_peace = {(term.key, term.giver) for term in draft.terms if not term.amount}, _at_peace(view, draft)
    for key, row in view.rules.deals.items():
        if row.in_treaties and row.is_mutual == (giver is None):
            lands = view.polity(giver).provinces if giver and row.gives is Gives.LAND else (None,)
            for land in lands:
                amount = int(row.takes_amount and not row.is_mutual)
                term = Term(
                    kind=key, giver=giver, amount=amount, province=land, seasons=int(row.gives is Gives.TRIBUTE)
                )
                seen = view if row.gives is Gives.PEACE else at_peace
                if (term.key, giver) not in taken and passes(terms.check, seen, Offer.of(draft, term)):
                    yield term


@deed
def add(
    play: Play,
    realm: Realm,
    other: str,
    kind: str,
    giver: str | None,
    amount: int = 0,
    province: str | None = None,
    seasons: int = 0,
) -> None:
    """Add a `Term`, in place of any of its kind."""
    term = Term(kind=kind, giver=giver, amount=amount, province=province, seasons=seasons)
    view, most = play.view(realm), play.rules.treaty_making.most_terms
    draft, row = draft_for(view, other), play.rules.deals.get(term.kind)
    if not (row and row.in_treaties and term.giver in ((None,) if row.is_mutual else draft.parties)):
        raise Refusal("That cannot be a term of this treaty.")
    terms.check(view if row.gives is Gives.PEACE else _at_peace(view, draft), Offer.of(draft, term))
    rest = [one for one in draft.terms if one.key != term.key]
    if len(rest) >= most:
        raise Refusal(f"A treaty has at most {most} terms. Take one out first.")
    _keep(play, draft).terms = [*rest, term]


@deed
def remove(play: Play, realm: Realm, other: str, key: str) -> None:
    draft = _keep(play, draft_for(play.view(realm), other))
    draft.terms = [term for term in draft.terms if term.key != key]


@deed
def word(play: Play, realm: Realm, other: str, name: str, wording: str) -> None:
    """Either may be left empty."""
    view = play.view(realm)
    draft = draft_for(view, other)
    usual = _usual_name(view, other)
    named = own_words.marked(names.new_name(name)) if names.fold(name) not in ("", names.fold(usual)) else usual
    worded = own_words.written(wording, play.rules.treaty_making.longest_wording) if names.clean(wording) else ""
    kept = _keep(play, draft)
    kept.name, kept.wording = named, worded


@deed
def set_secret(play: Play, realm: Realm, other: str, secret: bool) -> None:
    _keep(play, draft_for(play.view(realm), other)).secret = secret


@deed
def discard(play: Play, realm: Realm, other: str) -> None:
    play.game.drafts.get(realm.id, {}).pop(other, None)


@deed
def turn_round(play: Play, realm: Realm, decision_id: str) -> str:
    """Make a treaty that waits for an answer the realm's own draft. Returns whom it is for."""
    theirs = decisions.waiting(play, realm.id, decision_id).terms_as(TreatyTerms).draft
    return _keep(play, theirs.copied().altered(parties=theirs.parties[::-1])).parties[1]


def _keep(play: Play, draft: Draft) -> Draft:
    (own, other), most = draft.parties, play.rules.treaty_making.most_drafts
    drafts = play.game.drafts.setdefault(own, {})
    if other not in drafts and len(drafts) >= most:
        raise Refusal(f"A realm keeps at most {most} drafts. Discard one from /diplomacy treaty first.")
    drafts[other] = draft
    return draft


def _at_peace(view: View, draft: Draft) -> View:
    return terms.suppose_peace(view, *draft.parties)


def _usual_name(view: View, other: str) -> str:
    """After the first place that has not lent its name to an open one. To skip a secret one's would hint at it."""
    taken = {names.fold(one.name) for one in view.treaties.values() if not one.secret}
    taken |= {names.fold(one.name) for one in view.storylines.values()}
    places = (view.polity(other).capital, view.realm.capital, *view.polity(other).provinces, *view.realm.provinces)
    usual = [f"the Treaty of {view.land(place).name}" for place in places]
    return next((name for name in usual if names.fold(name) not in taken), usual[0])
