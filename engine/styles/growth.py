"""Settling, and putting idle coin to work."""

from engine.economy import holdings, settling
from engine.state.orders import Order
from engine.steward import frontier, worth
from engine.steward.plan import Plan
from engine.styles.style import NEVER, Style


def settle(style: Style, plan: Plan) -> None:
    """Where an ambition points, or else on the richest land. It may hold a little more than its rank governs."""
    key = settling.Settle.key
    if style.settles_above == NEVER or plan.has_ordered(key) or frontier.room_to_govern(plan) + style.overreach <= 0:
        return
    wanted = {one.scene.province for one in plan.realm.ambitions.values()}
    sites = [land for land in frontier.best_first(plan) if frontier.bears(plan, land, style.settles_above)]
    if land := min(sites, key=lambda one: (one.id not in wanted, -len(one.resources)), default=None):
        if style.settles_above:
            plan.act(key, "We can bear the strain.", land.id)
        else:  # It keeps no reserve either.
            plan.order(Order(kind=key, name=key, target=land.id), "There is land to be had.")


def spend_the_hoard(style: Style, plan: Plan) -> None:
    """Any holding counts toward rank, so one that would never repay its price still beats idle coin."""
    if style.hoard is None or plan.surplus <= plan.rules.upkeep.holding:
        return
    for key, row in sorted(plan.rules.holdings.items(), key=lambda pair: -worth.of_effects(plan, pair[1].effects)):
        for province in plan.view.provinces:
            if plan.spare - row.coin < style.hoard * plan.income:
                break
            if key not in (*province.holdings, *province.building):
                plan.act(holdings.BuildHolding.key, "Coin is lying idle.", province.id, key)
