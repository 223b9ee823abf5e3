"""A treaty's terms taken together: whether they can be met, what they cost, and how they read."""

from collections import Counter
from collections.abc import Iterator

from engine.base.phrases import count, listed
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.economy.authority import allowance
from engine.rules import Rules
from engine.rules.effects import Effect, Figure
from engine.rules.war import Gives
from engine.state.realm import Modifier
from engine.state.treaty import Draft, Term
from engine.war import deals, terms
from engine.war.declaring import PROPOSAL
from engine.war.terms import Offer


def of_kind(rules: Rules, draft: Draft, gives: Gives) -> list[Term]:
    return [term for term in draft.terms if rules.deals[term.kind].gives is gives]


def offers(rules: Rules, draft: Draft) -> list[Offer]:
    """In the order in which they take effect, which puts peace first."""
    in_order = sorted(draft.terms, key=lambda term: rules.deals[term.kind].gives is not Gives.PEACE)
    return [Offer.of(draft, term) for term in in_order]


def sealer(view: View, draft: Draft) -> str:
    """Whose Authority it takes: the proposer's, unless that is a rival."""
    return draft.parties[view.polity(draft.parties[0]).is_rival]


def authority(view: View, draft: Draft) -> int:
    """What the reader would spend, which is as much as proposing each pact alone would take."""
    pacts = sum(view.rules.deals[term.kind].formal for term in draft.terms)
    return pacts * view.rules.acts[PROPOSAL].authority if sealer(view, draft) == view.reader else 0


def sealing(view: View, draft: Draft) -> list[Modifier]:
    """A treaty is signed between turns, so its Authority comes out of what the next Collect gives."""
    effects = (Effect(figure=Figure.AUTHORITY, amount=-authority(view, draft)),)
    modifier = Modifier(name=f"Sealing {draft.name}", effects=effects, until=view.date.next_turn())
    return [modifier] if effects[0].amount else []


def outlay(view: View, draft: Draft) -> Counter[str]:
    """The coin and grain that the reader hands over at the signing."""
    return sum((Counter(terms.outlay(view.rules, one, view.realm.id)) for one in offers(view.rules, draft)), Counter())


def check(view: View, draft: Draft) -> None:
    """Refuse what is impossible as far as the reader knows. Each term is checked as those before it leave things."""
    rule, other = view.rules.treaty_making, draft.other(view.realm.id)
    if other not in view.polities:
        raise Refusal("A treaty needs another realm that still stands.")
    if not draft.terms:
        raise Refusal("A treaty needs at least one term.")
    if view.affairs.at_war(*draft.parties) and not of_kind(view.rules, draft, Gives.PEACE):
        raise Refusal(f"You are at war with {view.names[other]}, so peace must be one of the terms.")
    if sum(view.reader in one.parties for one in view.treaties.values()) >= rule.most_kept:
        raise Refusal(f"A realm is party to at most {rule.most_kept} treaties at once. Wait for one to end.")
    if (needs := authority(view, draft)) > (has := allowance(view).value):
        raise Refusal(f"Its pacts need Authority {needs}, and the next turn gives you {has}. Take one out.")
    for offer in offers(view.rules, draft):
        terms.check(view, offer)
        view = terms.suppose(view, offer)


def check_sending(view: View, draft: Draft) -> None:
    check(view, draft)
    deals.check_unpromised(view, outlay(view, draft), but=(None, draft.other(view.realm.id)))


def suppose(view: View, draft: Draft) -> View:
    """The reader's view once it is signed, as far as its orders are concerned."""
    after = view.supposing({"modifiers": [*view.realm.modifiers, *sealing(view, draft)]})
    for offer in offers(view.rules, draft):
        after = terms.suppose(after, offer)
    return after


def warnings(view: View, draft: Draft) -> Iterator[str]:
    """What it would cost the reader as things now stand, beyond what it says on its face."""
    ceded = [term.province for term in draft.terms if term.province]
    for offer in offers(view.rules, draft):
        yield from terms.warnings(view, offer, ceded)
        view = terms.suppose(view, offer)


def unhidden(view: View, draft: Draft) -> list[Term]:
    """The terms that the world sees carried out, however secret the treaty."""
    return [term for term in draft.terms if not view.rules.deals[term.kind].can_be_hidden]


def in_words(view: View, draft: Draft, term: Term) -> str:
    """It completes "Varn gives …" or "they agree on …"."""
    row = view.rules.deals[term.kind]
    seasons = term.seasons or row.seasons
    lasting = f" for {count(seasons, 'season')}" if seasons else ""
    match row.gives:
        case Gives.COIN | Gives.GRAIN:
            return f"{term.amount} {row.gives}"
        case Gives.LAND:
            return view.land(term.province).name if term.province and term.province in view.lands else "a lost province"
        case Gives.TRIBUTE:
            return f"a tribute of {term.amount} coin a season{lasting}"
        case Gives.SUPPLY:
            return f"{row.grain} grain a season at {row.coin} coin{lasting}"
        case Gives.PROTECTION:
            return f"its protection to {view.names[draft.other(term.giver or '')]} as a vassal"
        case Gives.MARRIAGE:
            return row.phrase
        case _:
            return row.phrase + lasting


def given_by(view: View, draft: Draft, giver: str | None) -> list[str]:
    return [in_words(view, draft, term) for term in draft.terms if term.giver == giver]


def summary(view: View, draft: Draft) -> str:
    """`peace; Aldmark to give Greyford; Varn to give 60 coin`."""
    sides = ((listed(given_by(view, draft, party)), view.names[party]) for party in draft.parties)
    parts = [listed(given_by(view, draft, None)), *(f"{name} to give {gives}" for gives, name in sides if gives)]
    return "; ".join(filter(None, parts))
