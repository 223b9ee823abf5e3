"""A treaty in words: its terms side by side, and its whole price."""

from collections.abc import Iterator

from bot.text.card import Card
from bot.text.markup import bold, bullets, lines, listed, signed
from engine.core.view import View
from engine.economy.provinces import strain
from engine.rules.war import Gives
from engine.state.treaty import Draft
from engine.treaties import bundle
from engine.war import terms

_EXPLAINED = (Gives.PEACE, Gives.PROTECTION)  # whose names do not say all that they bring


def sheet(view: View, draft: Draft) -> Card:
    """It reads the same to both sides, and to anyone else who knows of it."""
    parties = listed(view.names[party] for party in draft.parties)
    between = f"{'A secret' if draft.secret else 'An open'} treaty between {parties}."
    card = Card(draft.title, lines(between, draft.wording and f"“{draft.wording}”"))
    only_mutual = draft.terms and not any(term.giver for term in draft.terms)
    for party in () if only_mutual else draft.parties:
        card.add(f"{view.names[party]} gives", bullets(bundle.given_by(view, draft, party)) or "Nothing")
    return card.add("Both agree on", bullets(bundle.given_by(view, draft, None)))


def price(view: View, draft: Draft) -> Iterator[str]:
    """All that signing would cost the reader, and bind it to."""
    realm, rules = view.realm, view.rules
    offers = bundle.offers(rules, draft)
    for figure, amount in bundle.outlay(view, draft).items():
        has = getattr(realm, figure)
        yield (
            f"{figure.title()} {has} → {has - amount}."
            if amount <= has
            else bold(f"It needs {figure.title()} {amount}; you have {has}.")
        )
    for term in bundle.of_kind(rules, draft, Gives.TRIBUTE):
        if term.giver == realm.id:
            yield f"Tribute of {term.amount * term.seasons} coin in all. A missed payment breaks the treaty."
    if authority := bundle.authority(view, draft):
        yield f"Authority {authority}, at the turn after it is signed."
    for term in bundle.of_kind(rules, draft, Gives.LAND):
        if term.giver != realm.id and (land := view.lands.get(term.province or "")):
            moves = listed(f"{figure.title()} {signed(by)}" for figure, by in strain(view, land.halves).items())
            yield f"Taking in {land.name}: {moves}."
    yield from (terms.what_it_means(view, one) for one in offers if rules.deals[one.kind].gives in _EXPLAINED)
    yield from map(bold, bundle.warnings(view, draft))
    if any(rules.deals[term.kind].is_pact for term in draft.terms):
        yield f"To break it {cost_of_breaking(view, grave=True)}."
    if draft.secret and (seen := bundle.unhidden(view, draft)):
        shown = listed(bundle.in_words(view, draft, term) for term in seen)
        yield f"What cannot be hidden is told without the treaty: {shown}."


def cost_of_breaking(view: View, *, grave: bool) -> str:
    rule = view.rules.pacts
    more = f" and Legitimacy {-rule.broken_legitimacy}, and gives them a claim on you"
    return f"costs relationship {-rule.broken_relationship}{more * grave}"
