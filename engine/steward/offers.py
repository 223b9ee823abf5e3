"""The steward's answer to a deal or a treaty, and why. With none, it is left for the players, or to its default."""

from engine.base.refusal import passes
from engine.rules.war import Gives
from engine.state.decisions import Decision, TreatyTerms
from engine.state.treaty import Draft
from engine.steward import ambitions, worth
from engine.steward.plan import Plan
from engine.treaties import bundle
from engine.war import judgement
from engine.war.terms import Offer

_GOODS = (Gives.COIN, Gives.GRAIN, Gives.TRIBUTE)
_PEACE_WORTH = 3  # seasons of income, where the war is being lost


def to_a_treaty(plan: Plan, decision: Decision) -> tuple[str, str] | None:
    """It must be able to take each pact as if that were offered alone, and must lose nothing on the rest."""
    view, draft = plan.view, decision.terms_as(TreatyTerms).draft
    if not passes(bundle.check, view, draft):
        return "decline", "Its terms cannot all be met as things stand."
    pacts = [one for one in bundle.offers(plan.rules, draft) if plan.rules.deals[one.kind].gives not in _GOODS]
    answers = [to_a_deal(plan, one.put_by(plan.rules, draft.parties[0])) for one in pacts]
    if refusal := next((one for one in answers if one and one[0] != "accept"), None):
        return refusal
    if None in answers:
        return None
    spent = bundle.outlay(view, draft)
    if spent["coin"] > max(0, plan.spare) or (spent["grain"] and plan.hungry):
        return "decline", "We cannot spare what it asks."
    losing = judgement.is_beaten(view, plan.realm.id, draft.parties[0])
    if _gain(plan, draft) + _PEACE_WORTH * plan.income * losing < 0:
        return "decline", "It asks more than it gives."
    plan.realm.coin, plan.realm.grain = plan.realm.coin - spent["coin"], plan.realm.grain - spent["grain"]
    return "accept", "It buys peace for less than the war would cost." if losing else "It gives as much as it asks."


def _gain(plan: Plan, draft: Draft) -> float:
    """In coin. Tribute that the realm is promised counts for nothing, since it may never come."""
    gain = 0.0
    for term in draft.terms:
        gives, sign = plan.rules.deals[term.kind].gives, -1 if term.giver == plan.realm.id else 1
        if gives is not Gives.TRIBUTE or sign < 0:
            gain += sign * term.amount * (term.seasons or worth.FIGURES.get(gives, 0))
    return gain


def to_a_deal(plan: Plan, offer: Offer) -> tuple[str, str] | None:
    view = plan.view
    deal, we_provide = offer.deal(plan.rules)[1], offer.roles(plan.rules)[0] == plan.realm.id
    if offer.province and offer.province in plan.realm.provinces:
        return "decline", "It would cost us a province."
    if deal.gives is Gives.PEACE and (why := ambitions.against_peace(plan, offer)):
        return "decline", why
    if deal.gives is Gives.PEACE:
        return "accept", "Peace costs us no land, and the war costs us every season."
    if deal.gives in (Gives.COIN, Gives.GRAIN):
        return "accept", "It is a gift, and binds us to nothing."
    if deal.gives is Gives.ROUTE:
        return "accept", "A trade route brings coin and goods for nothing."
    if deal.gives is Gives.PROMISE and not deal.defends:
        return "accept", "We mean them no harm, so their promise is all gain."
    if not view.polity(offer.giver).is_rival or deal.gives in (Gives.LAND, Gives.PROTECTION):
        return None  # A steward does not bind the realm to another player, or change its borders or its lord.
    if deal.gives is Gives.SUPPLY:
        wanted = plan.hungry and not we_provide
        return ("accept", "Our grain will not last the year.") if wanted else ("decline", "It is no use to our store.")
    if deal.gives is Gives.LOAN:
        wanted = plan.spare < 0 and not we_provide and not plan.realm.loans
        return ("accept", "The treasury is short.") if wanted else ("decline", "We have no need of a debt.")
    if deal.defends and view.affairs.wars_of(offer.giver):
        return "decline", "They are at war, and would draw us into it."
    return "accept", "It gives us a friend, and a refusal would be remembered."
