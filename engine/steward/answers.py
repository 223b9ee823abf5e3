"""Answers to the decisions that wait. The steward weighs what their cards show a player, and no more."""

from collections.abc import Callable, Mapping
from functools import partial

from engine import handlers
from engine.base.optional import required
from engine.base.phrases import signed
from engine.base.refusal import passes
from engine.core.aspirations import sought
from engine.core.decisions import refuses_late
from engine.core.play import Play
from engine.core.view import View
from engine.crises.responses import CRISIS
from engine.rivals import grievances
from engine.rivals.designs import approach
from engine.rivals.move import decision_kind
from engine.rules.rivals import Does
from engine.state.decisions import Decision, Option
from engine.state.realm import Realm
from engine.steward import abroad, crises, designs, household, offers, worth
from engine.steward.plan import Plan
from engine.story import factions, scenes
from engine.treaties.signing import TREATY
from engine.war import allies, deals, submission, terms

Answer = tuple[str, str]  # an option's key, and why
Weigh = Callable[[Plan, Decision], Answer | None]

_PLENTY = 3  # coin is plentiful when the spare covers a price so many times
_LATER = 1.1  # times its price


def answer_all(plan: Plan, other_ways: Mapping[str, Weigh] | None = None) -> None:
    ways = _WAYS | dict(other_ways or {})
    for decision in plan.view.decisions.values():
        weigh = ways.get(decision.kind)
        if decision.revealed and weigh in (None, _event, _demand) and any(one.stakes for one in decision.options):
            weigh = _by_its_stakes
        if not weigh or not (answer := weigh(plan, decision)):
            continue
        option = next(option for option in decision.options if option.key == answer[0])
        for figure, amount in option.price.items():
            setattr(plan.realm, figure, getattr(plan.realm, figure) - amount)
        plan.at_once(f"{decision.title}: “{option.label}”", answer[1], partial(_give, decision, option.key))


def last_to_demand(view: View) -> str:
    return list(view.rules.factions)[(view.realm.demands_heard - 1) % len(view.rules.factions)]


def _give(decision: Decision, key: str, play: Play, realm: Realm) -> None:
    """A handler that refuses can leave the game half changed, so its answer is tried on a copy first."""
    if key != decision.default and refuses_late(handlers.DECISIONS[decision.kind]):
        trial = Play(play.game.copied(), play.rules)
        handlers.answer(trial, trial.game.realms[realm.id], decision.id, key)
    handlers.answer(play, realm, decision.id, key)


def _cost(option: Option) -> float:
    return worth.of_figures(option.price.items())


def _cheapest_paid(decision: Decision) -> Option | None:
    return min((option for option in decision.options if option.price), key=_cost, default=None)


def _by_its_stakes(plan: Plan, decision: Decision) -> Answer:
    best = max((option for option in decision.options if plan.affords(option)), key=partial(worth.of_option, plan))
    return best.key, "Of the outcomes that Secret Intel has shown, this is the best that we can afford."


def _event(plan: Plan, decision: Decision) -> Answer:
    shown = {option.key: plan.view.foreseen(decision.id, option.key) for option in decision.options}
    if not any(shown.values()):
        return _by_its_price(plan, decision)

    def gain(option: Option) -> tuple[float, bool]:
        seen = worth.of_option(plan, option.altered(stakes=shown[option.key]))
        # A price that shows nothing for itself buys something that comes later.
        hoped = _cost(option) * _LATER if option.price and seen <= -_cost(option) else 0
        return seen + hoped, option.key != decision.default

    best = max((one for one in decision.options if one.key == decision.default or plan.affords(one)), key=gain)
    return best.key, "Of the answers that we can afford, it gains most by what can be foreseen."


def _by_its_price(plan: Plan, decision: Decision) -> Answer:
    if (paid := _cheapest_paid(decision)) and plan.affords(paid):
        return paid.key, "We can spare the price, and a price buys something."
    place = next((one for one in plan.view.provinces if one.id == decision.scene.province), None)
    if place and place.unrest >= household.too_restless(plan):
        return decision.default, f"{place.name} is too restless for a gamble."
    if free := next((one for one in decision.options if not one.price and one.key != decision.default), None):
        return free.key, "It meets the matter and asks no price."
    return decision.default, "We cannot spare the price of anything better."


def _demand(plan: Plan, decision: Decision) -> Answer:
    asking = last_to_demand(plan.view)
    name, loyalty = plan.rules.factions[asking].name, plan.realm.factions.get(asking, 0)
    if not (paid := _cheapest_paid(decision)) or not plan.affords(paid):
        return decision.default, "We cannot spare the coin."
    if loyalty < 0:
        return paid.key, f"The {name} are at loyalty {signed(loyalty)} already, and a refusal would push them further."
    if f"loyalty:{asking}" in sought(plan.view):
        return paid.key, f"Our ambition needs the goodwill of the {name}."
    if plan.affords(paid, _PLENTY):
        return paid.key, f"We can well afford to keep the {name} content."
    return decision.default, f"The {name} are loyal enough to bear a refusal, and the coin has better uses."


def to_an_offer(plan: Plan, decision: Decision) -> Answer | None:
    view, offer = plan.view, deals.offer_in(decision)
    if not passes(terms.check, view, offer):
        return "decline", "It cannot be done as things stand."
    return offers.to_a_deal(plan, offer)


def _border_demand(plan: Plan, decision: Decision) -> Answer:
    if abroad.outmatched_by(plan, required(decision.scene.other)):
        return "toll", "They look too strong to defy, and a toll buys a truce for less than a war would cost."
    return decision.default, "We look strong enough to hold what is ours."


def _alms(plan: Plan, decision: Decision) -> Answer:
    if (paid := _cheapest_paid(decision)) and plan.affords(paid, _PLENTY):
        return paid.key, "We can well afford their goodwill."
    return decision.default, "The coin has better uses at home."


def _challenge(plan: Plan, decision: Decision) -> Answer:
    if (paid := _cheapest_paid(decision)) and plan.affords(paid):
        return paid.key, "Coin ends the quarrel with nobody hurt."
    return "apologise", "An apology costs less than a just cause for war, and risks nobody's neck."


def _mediation(plan: Plan, decision: Decision) -> Answer:
    return "accept", "It costs nothing, and may leave us one enemy fewer."


def _call_to_arms(plan: Plan, decision: Decision) -> Answer:
    return decision.default, "It does all that our pact binds us to, and no more."


def _submission(plan: Plan, decision: Decision) -> Answer:
    view, victor = plan.view, required(decision.scene.other)
    relief = any(
        (one.attacker, one.province) == (plan.realm.id, decision.scene.province) for one in view.affairs.attacks
    )
    if relief and view.is_rival(victor) and not abroad.outmatched_by(plan, victor):
        return decision.default, "We look the stronger and may yet free it, and would kneel only to save the capital."
    return submission.KNEEL, "An oath can be thrown off in a better year, and lost land seldom comes back."


_WAYS: dict[str, Weigh] = {
    scenes.EVENT: _event,
    factions.DEMAND: _demand,
    approach.APPROACH: designs.to_an_approach,
    grievances.GRIEVANCE: designs.to_a_grievance,
    CRISIS: crises.to_a_crisis,
    deals.OFFER: to_an_offer,
    TREATY: offers.to_a_treaty,
    allies.CALL_TO_ARMS: _call_to_arms,
    submission.SUBMISSION: _submission,
    decision_kind(Does.DEMAND): _border_demand,
    decision_kind(Does.ASK_ALMS): _alms,
    decision_kind(Does.CHALLENGE): _challenge,
    decision_kind(Does.MEDIATE): _mediation,
}
