"""What Authority and coin are spent on at home."""

from collections import Counter

from engine.economy import acts, holdings, rank, research
from engine.economy.stability import resting_unrest
from engine.rules.economy import Holding
from engine.steward import abroad, patience, worth
from engine.steward.plan import Plan

_UNREST_MARGIN = 30  # how far under the level of revolt the steward likes to keep every province
_PAYBACK = 30  # the seasons within which a holding must repay its price
_LEGITIMACY_MARGIN = 6


def too_restless(plan: Plan) -> int:
    return plan.rules.revolt.opens_at - _UNREST_MARGIN


def mend_the_treasury(plan: Plan) -> None:
    realm = plan.realm
    if loan := min(realm.loans.values(), key=lambda loan: loan.owed, default=None):
        plan.act(acts.Repay.key, "We can spare it, and the interest stops.", loan.id)
    elif plan.hungry and realm.coin + plan.surplus < 0 and not plan.has_ordered(acts.Borrow.key):
        plan.act(acts.Borrow.key, "Neither the store nor the treasury will feed the realm.")
    if plan.surplus < 0 and plan.spare < 0 and realm.studying:
        plan.act(research.HaltResearch.key, "We spend more than we take in, and it can wait.", realm.studying[-1])


def calm(plan: Plan) -> None:
    for province in sorted(plan.view.provinces, key=lambda province: -province.unrest):
        if province.unrest >= too_restless(plan):
            why = f"Its unrest is {province.unrest}, and a revolt opens at {plan.rules.revolt.opens_at}."
            plan.act(acts.Calm.key, why, province.id)


def soothe(plan: Plan) -> None:
    """With Authority left over."""
    for province in sorted(plan.view.provinces, key=lambda province: -province.unrest):
        if province.unrest >= plan.rules.growth.promotion_unrest:
            why = f"Its unrest is {province.unrest}. Under {plan.rules.growth.promotion_unrest} a province thrives."
            plan.act(acts.Calm.key, why, province.id)


def set_taxes(plan: Plan) -> None:
    """Heavy while coin is short and the provinces will bear it, and otherwise the nearest to the full rate."""
    view, levels = plan.view, plan.rules.tax_levels
    now, limit = levels[plan.realm.tax], too_restless(plan)
    untaxed = max(resting_unrest(view, province).value for province in view.provinces) - now.unrest
    # The present level gets some slack, so that taxes do not swing from one season to the next.
    borne = [key for key, row in levels.items() if untaxed + row.unrest <= limit + (10 if row is now else 0)]
    if plan.has_ordered(acts.SetTaxes.key) or (plan.realm.tax in borne and patience.taxes_are_new(plan.view)):
        return
    heavy = now.percent > 100
    needy = plan.surplus < plan.income // (3 if heavy else 4) or (heavy and plan.spare < 0)
    if not borne:
        best, why = min(levels, key=lambda key: levels[key].unrest), "The provinces are too restless to bear more."
    elif needy:
        best, why = max(borne, key=lambda key: levels[key].percent), "Coin is short, and this is all they will bear."
    else:
        best = min(borne, key=lambda key: abs(levels[key].percent - 100))
        why = "It pays our way and leaves the provinces room to thrive."
    if levels[best] is not now:
        plan.act(acts.SetTaxes.key, why, best)


def build(plan: Plan) -> None:
    view, rules = plan.view, plan.rules
    under_way = Counter(key for province in view.provinces for key in province.building)
    if plan.has_ordered(holdings.BuildHolding.key):
        return
    above = rank.beside(view, 1)
    wanted = rules.ranks[above].holdings - rank.holdings(view).value - under_way.total() if above else 0
    for_rank = wanted > 0 and plan.surplus > plan.income // 3

    def gain(row: Holding) -> float:
        seasons = worth.of_effects(plan, row.effects) - rules.upkeep.holding + (3 if for_rank else 0)
        return (seasons * _PAYBACK + row.legitimacy * worth.FIGURES["legitimacy"]) / max(1, row.coin)

    exposed = {near for other in abroad.threats(plan) for near in view.polity(other).provinces}
    safest = sorted(view.provinces, key=lambda one: (bool(exposed.intersection(one.neighbours)), one.unrest))
    for key, row in sorted(rules.holdings.items(), key=lambda pair: -gain(pair[1])):
        if gain(row) < 1 or under_way[key]:
            continue
        why = f"{row.about} It {'counts toward the next rank' if for_rank else 'will repay its price'}."
        if any(plan.act(holdings.BuildHolding.key, why, province.id, key) for province in safest):
            return


def study(plan: Plan) -> None:
    view, realm = plan.view, plan.realm
    busy = len(realm.studying) + plan.has_ordered(research.Research.key) >= research.capacity(view).value
    if busy or plan.surplus < 3 * plan.rules.upkeep.research or plan.spare < 0:
        return
    left = {key: row.steps[realm.research.get(key, 0) :] for key, row in plan.rules.research.items()}
    each = {
        key: sum(worth.of_effects(plan, step.effects) for step in steps) / len(steps)
        for key, steps in left.items()
        if steps and key not in realm.studying
    }
    if each:
        best = max(each, key=each.__getitem__)
        plan.act(research.Research.key, f"The scholars are idle. Next: {left[best][0].about}", best)


def feast(plan: Plan) -> None:
    ranks, realm, above = plan.rules.ranks, plan.realm, rank.beside(plan.view, 1)
    if realm.legitimacy < ranks[realm.rank].legitimacy + _LEGITIMACY_MARGIN:
        plan.act(acts.Festival.key, f"Legitimacy {realm.legitimacy} is close to costing us our rank.")
    elif plan.spare > plan.income + plan.rules.acts[acts.Festival.key].coin:
        rising = above and realm.legitimacy < ranks[above].legitimacy
        why = "The next rank needs more Legitimacy." if rising else "Coin is lying idle, and it calms every province."
        plan.act(acts.Festival.key, why)
