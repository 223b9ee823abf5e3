"""The steward's part in a crisis: a fair share while that is of use and can be spared."""

from engine.crises import courses
from engine.crises.situation import situation
from engine.rules.crises import Stance
from engine.state.decisions import Decision
from engine.steward.plan import Plan

_PLENTY = 3  # times the price of a large gift


def to_a_crisis(plan: Plan, decision: Decision) -> tuple[str, str] | None:
    now = situation(plan.view)
    if not now or plan.realm.id not in now.parts:
        return None
    responses, useful = now.row.responses, courses.of_use(now, plan.realm.id)
    gifts = [option for option in decision.options if option.key in useful and plan.affords(option)]
    gifts.sort(key=lambda option: responses[option.key].shares)
    if gifts and (now.is_last or now.parts[plan.realm.id].stricken or plan.affords(gifts[-1], _PLENTY)):
        return gifts[-1].key, "It is needed, we can bear it, and it will be remembered."
    if gifts:
        return gifts[0].key, "It is our fair share, and all will see that we gave it."
    profits = (
        one.key for one in decision.options if one.key in responses and responses[one.key].stance is Stance.PROFIT
    )
    if plan.spare < 0 and not plan.realm.coin and (profit := next(profits, None)):
        return profit, "The treasury is empty, and shame is cheaper than a loan."
    return decision.default, "We cannot spare what it asks." if useful else "Nothing that we could give is needed now."
