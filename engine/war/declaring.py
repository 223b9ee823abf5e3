"""The whole price of declaring war, whether an act or a House does it."""

from collections.abc import Iterator

from engine.base import phrases
from engine.base.calendar import Span
from engine.core.orders.kind import Earlier
from engine.core.view import View
from engine.economy import governing, payments, rank
from engine.state.war import War
from engine.war import pacts

PROPOSAL = "proposal"
_TO_COME = "to come"  # begins the id of a war that is only supposed


def follows(view: View, other: str) -> dict[str, int]:
    realm, rules = view.realm.id, view.rules
    unjust = 0 if view.affairs.claim(realm, other) else rules.declaration.unjust_legitimacy
    faithless = rules.pacts.broken_legitimacy if pacts.at_stake(view.treaties, view, realm, other) else 0
    return {"legitimacy": unjust + faithless} if unjust + faithless else {}


def suppose(view: View, other: str) -> View:
    realm, affairs, date = view.realm, view.affairs, view.date
    war = War(id=f"{_TO_COME} {other}", name="", attackers=[realm.id], defenders=[other], began=date, stirred=date)
    broken, ended = affairs.between(realm.id, other), payments.between(realm, other)
    return view.supposing(
        {"payments": [payment for payment in realm.payments if payment not in ended]},
        affairs={"wars": affairs.wars | {war.id: war}, "pacts": [pact for pact in affairs.pacts if pact not in broken]},
    )


def consequences(view: View, other: str) -> Iterator[str]:
    """On the view in which it is declared."""
    realm, rules = view.realm, view.rules
    claim, broken = view.affairs.claim(realm.id, other), pacts.at_stake(view.treaties, view, realm.id, other)
    yield f"Your claim is {claim.reason}." if claim else "You have no claim, which costs Legitimacy."
    if broken:
        named = pacts.named(view, broken)
        yield f"It breaks {named}, which costs Legitimacy and gives {view.names[other]} a claim on you."
    if ended := _ended(view, other):
        yield f"It ends: {ended}."
    feeling = rules.declaration.relationship + (rules.pacts.broken_relationship if broken else 0)
    yield f"Relationship {phrases.signed(feeling)}."
    left, row = realm.legitimacy + follows(view, other).get("legitimacy", 0), rules.ranks[realm.rank]
    if left < row.legitimacy <= realm.legitimacy and (below := rank.beside(view, -1)):
        yield (
            f"The rank of {row.name} needs Legitimacy {row.legitimacy}. Unless you win that back, you fall to "
            f"{rules.ranks[below].name} on {view.date.end_of(Span.YEAR)}."
        )
        if (most := governing.reach(view, below).value) < len(realm.provinces):
            yield f"You could then govern only {most} of your provinces."
    if len(realm.provinces) >= governing.reach(view).value:
        yield "You hold all that your rank can govern, so more land would be ungoverned."
    if friends := [view.names[key] for key in pacts.allies(view, other) if key != realm.id]:
        yield f"Sworn to defend it: {', '.join(friends)}."


def drawn_in(view: View, other: str) -> str | None:
    """A warning for an order that is aimed at someone whom a war, ordered before it, may bring into the field."""
    for war in view.affairs.wars.values():
        if war.id.startswith(_TO_COME):
            foe = war.defenders[0]
            sworn = (*pacts.allies(view, foe), *pacts.allies(view, view.realm.id, attacking=True))
            if other in (*sworn, *view.affairs.coalition_against(view.realm.id), *view.affairs.coalition_against(foe)):
                return f"It lapses if {view.names[other]} joins your war on {view.names[foe]}."
    return None


def doubt(view: View, other: str, earlier: Earlier) -> str | None:
    if any((order.kind, order.target) == (PROPOSAL, other) for _, order in earlier):
        return f"If {view.names[other]} accepts your proposal first, this breaks it, and may cost more Legitimacy."
    return drawn_in(view, other)


def _ended(view: View, other: str) -> str:
    """The payments that stop, and the pacts that are neither binding nor among them."""
    deals, paid = view.rules.deals, payments.between(view.realm, other)
    idle = (deals[pact.kind] for pact in view.affairs.between(view.realm.id, other) if not pact.coin)
    rest = (row.name for row in idle if not (row.binds or row.coin or row.grain or row.gives == payments.ROUTE))
    return "; ".join([*(payment.name for payment in paid), *rest])
