"""How realms stand toward each other, in words."""

from collections.abc import Iterator

from bot.text.card import Card, Choice
from bot.text.choices import possible_first
from bot.text.markup import bold, code, lines, listed, signed
from bot.text.orders import upsets
from cogs.war.army_cards import sides
from engine.base import names
from engine.base.phrases import capitalised
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.handlers import ORDERS
from engine.rules.war import Gives
from engine.state.war import VASSALAGE, Pact
from engine.war import acts, deals, pacts, terms, wars


def relations(view: View) -> Card:
    """The reader's own ties with everyone who matters to it, and the wars of the world."""
    realm = view.realm
    card = Card(f"Diplomacy of {realm.name}", footer=str(view.date))
    card.text = f"Make a deal with {code('/diplomacy offer')}, or send an envoy with {code('/act')}."
    strangers = []
    for key, name in deals.others(view).items():
        ties, feeling = list(_ties(view, key)), realm.relations.get(key, 0)
        if ties or feeling or key in view.neighbours:
            marks = ["rival" if view.polity(key).is_rival else "players", *(["neighbour"] * (key in view.neighbours))]
            card.add(f"{name} ({', '.join(marks)})", f"Relationship {signed(feeling)}", *ties)
        else:
            strangers.append(name)
    card.add("Your offers", *(f"{offer_name(view, deals.offer_in(one))}, until {one.due}" for one in view.offers_sent))
    card.add("No dealings yet", listed(strangers))
    return card.add(
        "Wars", *(f"{bold(capitalised(war.name))}: {sides(view, war)}" for war in view.affairs.wars.values())
    )


def standing(view: View, party: str) -> list[str]:
    """Any realm's wars, pacts, truces, claims and coalitions, as the reader knows them."""
    affairs, names = view.affairs, view.names
    truces = ((truce, [key for key in truce.parties if key != party]) for truce in affairs.truces)
    return [
        *(f"At war with {listed(names[foe] for foe in war.foes_of(party))}" for war in affairs.wars_of(party)),
        *(_pact(view, party, pact, names[pact.other(party)]) for pact in affairs.pacts_of(party)),
        *(f"Truce with {names[rest[0]]}, until {truce.until}" for truce, rest in truces if len(rest) == 1),
        *(f"A claim on {names[c.against]}, over {c.reason}" for c in affairs.claims if c.holder == party),
        *(f"In a coalition against {names[key]}" for key, one in affairs.coalitions.items() if party in one.members),
    ]


def offer_name(view: View, offer: terms.Offer) -> str:
    return f"To {view.names[offer.receiver]}: {terms.in_words(view, offer)}"


def before_offering(view: View, offer: terms.Offer) -> str | None:
    """The question for an offer that costs more than it says, or on which a rival's yes moves coin or land at once."""
    at_once, (_, deal) = view.polity(offer.receiver).is_rival, offer.deal(view.rules)
    binds = offer.province or offer.amount or deal.gives is Gives.LOAN or deal.coin or deal.grain or deal.percent
    warnings = list(terms.warnings(view, offer))
    if not (warnings or (at_once and binds)):
        return None
    return lines(
        f"Offer {bold(view.names[offer.receiver])} {terms.in_words(view, offer)}?"
        + " If it accepts, it is done at once." * at_once,
        terms.what_it_means(view, offer),
        *map(bold, warnings),
        f"To keep one, name it as the {code('province')}."
        if terms.handed_back(view, offer, offer.giver) and deal.takes_province and not offer.province
        else None,
        *upsets(ORDERS.reckon(view), ORDERS.reckon(terms.suppose(view, offer)), "would then"),
    )


def pact_name(view: View, pact: Pact) -> str:
    return f"{view.rules.deals[pact.kind].name} with {view.names[pact.other(view.realm.id)]}"


def _ties(view: View, other: str) -> Iterator[str]:
    affairs, realm = view.affairs, view.realm.id
    if affairs.at_war(realm, other):
        yield bold("At war with you")
    if other in affairs.comrades(realm):
        yield "Fighting on your side"
    yield from (_pact(view, other, pact, "you") for pact in affairs.between(realm, other))
    if fealty := view.fealties.get(other):
        yield f"Loyalty {signed(fealty.loyalty)}"
    if truce := affairs.truce(realm, other):
        yield f"Truce until {truce.until}"
    for whose, claim in (("Your", affairs.claim(realm, other)), ("Its", affairs.claim(other, realm))):
        if claim:
            yield f"{whose} claim: {claim.reason}, until {claim.until}"
    if other in affairs.coalition_against(realm):
        yield f"In a coalition against you, until {affairs.coalitions[realm].until}"


def _pact(view: View, party: str, pact: Pact, other: str) -> str:
    if pact.kind == VASSALAGE:
        return f"Liege to {other}" if pact.parties[0] == party else f"Vassal to {other}"
    treaty = pacts.treaty_of(view.treaties, pact)
    by = f", by {treaty.name}{' (secret)' * treaty.secret}" if treaty else ""
    what = pacts.tribute(view, pact).name if pact.coin else f"{view.rules.deals[pact.kind].name} with {other}"
    return what + (f", until {pact.until}" if pact.until else "") + by


def realm_choices(view: View) -> list[Choice]:
    return [Choice(choice.name, note=choice.note) for choice in acts.DECLARE.targets(view, "")]


def foe_choices(view: View) -> list[Choice]:
    def note(other: str) -> str:
        wars.check_declaration(view, view.realm.id, other)
        return "you have a claim" if view.affairs.claim(view.realm.id, other) else "no claim"

    return possible_first(deals.others(view).items(), note)


def deal_choices(view: View, other: str | None) -> list[Choice]:
    """Those that could be offered to `other` come first."""

    def note(key: str) -> str:
        if other:
            terms.check_standing(view, terms.Offer(key, view.realm.id, other))
        row, price = view.rules.deals[key], view.rules.acts[acts.Propose.key].authority
        return f"{price} Authority · {row.about}" if row.formal else row.about

    alone = ((key, row.name) for key, row in view.rules.deals.items() if row.gives is not Gives.TRIBUTE)
    return possible_first(alone, note)


def land_choices(view: View) -> list[Choice]:
    """What could be signed over."""
    owners = [view.realm.id, *view.affairs.enemies(view.realm.id)]
    return [
        Choice(view.land(key).name, note="give it" if owner == view.reader else f"demand it of {view.names[owner]}")
        for owner in owners
        for key in view.polity(owner).provinces
        if key != view.polity(owner).capital
    ]


def other_realm(view: View, typed: str) -> str:
    if names.fold(typed) == names.fold(view.realm.name):
        raise Refusal("That is your own realm. Name another.")
    return names.match(typed, deals.others(view), "realm")
