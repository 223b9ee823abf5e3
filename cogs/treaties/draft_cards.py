"""A draft with its controls, and its review before it is proposed."""

from collections.abc import Iterator

from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import bold, listed, signed, small
from bot.text.orders import upsets
from bot.text.routing import PICKED, checksum
from bot.text.treaties import price, sheet
from cogs.treaties import routes
from engine.base.optional import required
from engine.base.phrases import capitalised
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.handlers import ORDERS
from engine.rules.war import Gives
from engine.state.decisions import TreatyTerms
from engine.state.learnt import Learnt
from engine.state.treaty import Draft
from engine.treaties import bundle, drafting, signing, weighing

# In the order of the menus. A deal that is not here has its own name and description.
_LABELS = {
    Gives.PEACE: ("Peace", "Ends the war"),
    Gives.COIN: ("Coin", "Paid at the signing"),
    Gives.GRAIN: ("Grain", "Sent at the signing"),
    Gives.LAND: ("A province", "Any but the capital"),
    Gives.TRIBUTE: ("Tribute", "Coin each season, for a term"),
    Gives.SUPPLY: ("", "Grain sold each season, at a set price"),
    Gives.PROTECTION: ("Protection", "The other side becomes the giver's vassal"),
}


def editor(view: View, other: str) -> Card:
    draft = drafting.draft_for(view, other)
    card, name = sheet(view, draft), view.names[other]
    card.footer = "A draft. Only your realm sees it, and it is kept."
    if draft.terms:
        try:
            check_ready(view, draft)
        except Refusal as refusal:
            card.add("Not yet possible", str(refusal))
        else:
            card.add(f"How {name} may see it", *_guide(view, draft))
    added = [
        Choice(capitalised(bundle.in_words(view, draft, one)), one.key, _whose(view, one.giver)) for one in draft.terms
    ]
    card.menus = [
        _additions(view, draft, view.realm.id, "Add what you give"),
        _additions(view, draft, other, f"Add what {name} gives"),
        _additions(view, draft, None, "Add a pact, a marriage or peace"),
        routes.remove(other, PICKED).menu("Take a term out", added),
    ]
    card.buttons = [
        *([routes.review(other).button("Propose it", style="primary")] if draft.terms else []),
        routes.words(other).button("Name and wording"),
        routes.secret(other, not draft.secret).button("Make it open" if draft.secret else "Make it secret"),
        *([routes.discard(other).button("Discard")] if other in view.drafts else []),
        routes.listing().button("Treaties"),
    ]
    return card


def check_ready(view: View, draft: Draft) -> None:
    bundle.check_sending(view, draft)
    if view.polity(draft.parties[1]).is_rival:
        signing.check_hearing(view, draft.parties[1])


def lands(view: View, other: str, giver: str, kind: str) -> Card:
    terms = drafting.possible(view, drafting.draft_for(view, other), giver)
    known = [view.land(required(term.province)) for term in terms if term.kind == kind]
    taker = other if giver == view.realm.id else view.realm.id
    choices = [
        Choice(
            land.name,
            land.id,
            f"Borders {view.names[taker]}" * any(view.land(near).owner == taker for near in land.neighbours),
        )
        for land in known
    ]
    menu = routes.land(other, giver, kind, PICKED).menu(
        "Choose a province", sorted(choices, key=lambda one: not one.note)
    )
    return Card(text=f"Which province does {bold(view.names[giver])} give?", menus=[menu], buttons=[_back(other)])


def review(view: View, other: str) -> Card:
    draft = drafting.draft_for(view, other)
    check_ready(view, draft)
    card, name = sheet(view, draft), view.names[other]
    orders = upsets(ORDERS.reckon(view), ORDERS.reckon(bundle.suppose(view, draft)), "would then")
    card.add("If it is signed", *price(view, draft), *orders)
    waiting = [one.terms.draft for one in view.decisions.values() if isinstance(one.terms, TreatyTerms)]
    replaced = any(other in one.parties for one in (*waiting, *view.treaties_sent))
    answer = (
        "answers at once, and a yes is binding" if view.polity(other).is_rival else "can accept, counter or decline"
    )
    card.footer = f"{name} {answer}." + " It takes the place of the treaty that waits between you." * replaced
    card.buttons, card.tone = (
        [routes.send(other, checksum(draft.to_json())).button("Send it", style="success"), _back(other)],
        "warning",
    )
    return card


def _back(other: str) -> Button:
    return routes.draft(other).button("Back to the draft")


def _whose(view: View, giver: str | None) -> str:
    return f"From {view.names[giver]}" if giver else ""


def _additions(view: View, draft: Draft, giver: str | None, placeholder: str) -> Menu:
    rows = {term.kind: view.rules.deals[term.kind] for term in drafting.possible(view, draft, giver)}
    choices = [
        Choice(label or row.name, kind, note or row.about)
        for gives, (label, note) in (_LABELS | {gives: ("", "") for gives in Gives if gives not in _LABELS}).items()
        for kind, row in rows.items()
        if row.gives is gives
    ]
    return routes.add(draft.parties[1], giver, PICKED).menu(placeholder, choices)


def _guide(view: View, draft: Draft) -> Iterator[str]:
    """A rival's sum, made only from what the reader knows."""
    other = draft.parties[1]
    if not view.polity(other).is_rival:
        return
    found = weighing.weigh(view, weighing.as_it_seems(view, other), draft)
    if found.bar:
        yield f"{bold('It would refuse')}: “{found.bar}”"
    elif found.overdrawn:
        yield bold(f"About {found.overdrawn} coin more than it is likely to spend.")
    elif found.balance < 0:
        yield bold(f"About {-found.balance} coin short.")
    else:
        yield bold(f"Enough, by about {found.balance} coin." if found.balance else "Just enough.")
    yield " · ".join(f"{one.what} {signed(one.coin)}" for one in found.weights)
    if found.on_credit and found.balance < 0:
        yield "Tribute and goodwill count only toward pacts and peace."
    learnt = view.realm.learnt.get(other, Learnt())
    unknown = [*["its temperament"] * (not learnt.temperament), *["its purse", "its strength"] * (not learnt.rival)]
    yield small(f"A guess: you do not know {listed([*unknown, 'all its designs'], 'or')}.")
