"""Answers to a rival's design, and to being wronged twice."""

from engine.base.optional import required
from engine.rivals import grievances
from engine.rivals.designs.approach import GRANT, REFUSE
from engine.rules.designs import Stroke, Upshot
from engine.state.decisions import Decision, Option
from engine.state.design import Way
from engine.state.war import VASSALAGE
from engine.steward import abroad, worth
from engine.steward.plan import Plan

# What each is worth to the realm that it is done to, in coin.
_STROKES = {
    Stroke.WAR: -120,
    Stroke.HOLY_WAR: -120,
    Stroke.CLAIM: -15,
    Stroke.COALITION: -40,
    Stroke.SETTLE: -20,
    Stroke.CONVERT: -90,
    Stroke.TOLL: -50,
    Stroke.PACT: 15,
    Stroke.BREAK_AWAY: -150,
    Stroke.RECONCILE: 25,
}
_NOT_A_STEWARDS_TO_GIVE = (Stroke.SEIZE, Stroke.BUY)
_OUTMATCHED = 3  # times the harm, of a war with a stronger rival


def to_an_approach(plan: Plan, decision: Decision) -> tuple[str, str]:
    rival = required(decision.scene.other)
    design = plan.view.design_of(rival)
    if not (design and design.aim and design.open):
        trusted = not design and plan.realm.relations.get(rival, 0) > 0
        gift = next(option for option in decision.options if option.key == GRANT)
        if trusted and plan.affords(gift):
            return GRANT, "It is a handsome offer, from a friend."
        return REFUSE, "We have no cause to trust its gifts."
    row = plan.rules.designs[design.aim.kind]
    against_us = not design.friendly or row.deed.does is not Stroke.COALITION
    deed = (_of_stroke(row.deed) * against_us + worth.of_outcome(plan, row.deed.outcome)) * design.aim.chance / 100
    if row.deed.does in (Stroke.WAR, Stroke.HOLY_WAR) and abroad.outmatched_by(plan, rival):
        deed *= _OUTMATCHED

    def gain(option: Option) -> float:
        if option.key == GRANT:
            return worth.of_option(plan, option) + _of_stroke(row.granted)
        return worth.of_option(plan, option) + deed * (1 if option.key == REFUSE else 1 - _chance(plan, option))

    kneels = row.granted.deal == VASSALAGE or row.granted.does in _NOT_A_STEWARDS_TO_GIVE
    entangles = row.granted.does is Stroke.PACT and plan.view.affairs.wars_of(rival)
    open_to_us = (one for one in decision.options if one.key != GRANT or not (kneels or entangles))
    best = max((one for one in open_to_us if one.key == REFUSE or plan.affords(one)), key=gain)
    return best.key, _WHY[best.key]


def to_a_grievance(plan: Plan, decision: Decision) -> tuple[str, str]:
    """A steward picks no quarrel with another player."""
    if not plan.view.polity(required(decision.scene.other)).is_rival:
        return grievances.BEAR, "A quarrel with another player's realm is for the ruler to pick."
    affordable = (one for one in decision.options if one.key == grievances.BEAR or plan.affords(one))
    return max(
        affordable, key=lambda one: worth.of_option(plan, one)
    ).key, "Of the answers that we can afford, it gains most."


def _of_stroke(upshot: Upshot) -> int:
    return _STROKES.get(upshot.does, 0) if upshot.does else 0


def _chance(plan: Plan, option: Option) -> float:
    return worth.chance_of(plan, option.stakes) if option.stakes else 1


_WHY: dict[str, str] = {
    GRANT: "What it asks is worth more to us, or costs us less, than what it would do instead.",
    REFUSE: "What it would do instead costs us less than any other answer.",
    Way.BUY_OFF: "Its price is less than the harm that it means us.",
    Way.FOIL: "We have a fair chance to stop it, for less than the harm that it means us.",
}
