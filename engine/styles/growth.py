"""Settling, and putting idle coin to work."""

from engine.economy import acts, holdings, provinces
from engine.state.orders import Order
from engine.steward import worth
from engine.steward.plan import Plan
from engine.styles.style import Style


def settle(style: Style, plan: Plan) -> None:
    """As often as Authority allows: first the land that others could take, then the richest."""
    view, key, realm = plan.view, acts.Settle.key, plan.realm
    lands = [view.land(choice.id) for choice in acts.Settle().targets(view, key)]
    wanted = {one.scene.province for one in realm.ambitions.values()}
    contested = {
        one.id for one in lands if any(view.land(near).owner not in (None, realm.id) for near in one.neighbours)
    }
    left = {"prosperity": realm.prosperity, "enthusiasm": realm.enthusiasm}
    for land in sorted(lands, key=lambda one: (one.id not in wanted, -len(one.resources), one.id not in contested)):
        strain = provinces.strain(view, land.halves)
        after = {figure: has + strain.get(figure, 0) for figure, has in left.items()}
        if not style.settles_above:  # It keeps no reserve either.
            plan.order(Order(kind=key, name=key, target=land.id), "There is land to be had.")
        elif min(after.values()) >= style.settles_above and plan.act(key, "We can bear the strain.", land.id):
            left = after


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
