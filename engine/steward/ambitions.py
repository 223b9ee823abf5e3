"""Choosing ambitions, and giving the orders that lead toward them."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from engine.ambitions import means, oaths, offers
from engine.ambitions.progress import progress, row_of
from engine.base.optional import required
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.economy.authority import Act
from engine.house.action import HouseOrder
from engine.state.ambitions import Aim
from engine.state.orders import Order
from engine.steward import abroad
from engine.steward.plan import Plan
from engine.war import approval, orders

_WORTH_AN_OATH = 5  # The modest ones are those that it is likeliest to meet.
_SAVINGS = ("coin", "clear-coin")


def choose(plan: Plan) -> None:
    """One at a time, since the next offers are drawn only when it has chosen."""
    view = plan.view
    open_now = [aim for aim in offers.on_offer(view) if _suits(plan, aim) and offers.stands(view, aim)]
    # The rules give most weight to what answers the moment. The first offer is in the realm's rut, so it loses ties.
    aim = max(reversed(open_now), key=lambda aim: plan.rules.ambitions[required(aim.row)].weight, default=None)
    if aim and (row := row_of(plan.rules, aim)):
        sworn = oaths.may_swear(view, aim) and (row.hostile or row.renown <= _WORTH_AN_OATH)
        why = f"It is within our means, and worth Renown {aim.renown}" + (", or more if sworn." if sworn else ".")
        what = f"{'Swear' if sworn else 'Resolve in secret'} to {aim.aim}"
        plan.at_once(what, why, partial(oaths.choose, aim_id=aim.id, sworn=sworn))


def pursue(plan: Plan) -> None:
    """With what takes no officer. Those that do are among the `jobs`."""
    for ambition in plan.realm.ambitions.values():
        if (row := row_of(plan.rules, ambition)) and row.goal and row.goal.measure in _SAVINGS:
            plan.reserve += ambition.goal
    for choices, why in _wanted(plan, lambda kind: not isinstance(kind, CrewedKind | HouseOrder)):
        any(_give(plan, order, why) for order in choices)


def pursue_with_the_house(plan: Plan) -> None:
    for choices, why in _wanted(plan, lambda kind: isinstance(kind, HouseOrder)):
        any(plan.order(order, why) for order in choices)


def jobs(plan: Plan) -> Iterator[tuple[Order, str]]:
    return ((choices[0], why) for choices, why in _wanted(plan, lambda kind: isinstance(kind, CrewedKind)))


def in_hand(plan: Plan, enemy: str) -> str | None:
    """A province of the enemy's that an ambition names, and that the realm besieges or occupies."""
    lands = (plan.view.land(one.scene.province) for one in plan.realm.ambitions.values() if one.scene.province)
    return next((one.id for one in lands if one.owner == enemy and plan.realm.id in (one.occupier, one.besieger)), None)


def _suits(plan: Plan, aim: Aim) -> bool:
    """It picks no quarrel for a player who is away."""
    row = row_of(plan.rules, aim)
    if not (row and row.hostile):
        return True
    needs_war = any(each.order == approval.ORDER for each in row.means)
    return plan.charge.bold and not (needs_war and approval.is_needed(plan.view, aim.scene.other or ""))


def _wanted(plan: Plan, sort: Callable[[OrderKind], bool]) -> Iterator[tuple[list[Order], str]]:
    """For each means that no order serves yet, the orders that would."""
    for ambition in plan.realm.ambitions.values():
        reached = bool((far := progress(plan.view, ambition)) and far.reached)
        for each, ways in groupby(means.ways(plan.view, ambition, sort), lambda way: way.means):
            choices = [way.order for way in ways]
            given = {(order.kind, order.name, order.target) for order in plan.realm.orders}
            served = any((order.kind, order.name, order.target) in given for order in choices)
            if not served and not (reached and each.amount):
                yield choices, f"It serves our ambition to {ambition.aim}."


def _give(plan: Plan, order: Order, why: str) -> bool:
    view = plan.view
    if order.kind == approval.ORDER:
        ready = not (view.affairs.wars_of(plan.realm.id) or abroad.outmatched_by(plan, order.target_id))
        if not (plan.charge.bold and ready) or approval.is_needed(view, order.target_id):
            return False
    if order.kind == orders.ATTACK.key and any(one.attacker == plan.realm.id for one in view.affairs.attacks):
        return False  # One battle at a time gets all that there is.
    if isinstance(means.KINDS[order.kind], Act):
        return plan.act(order.kind, why, order.target, order.name, order.amount)
    return plan.order(order, why) is not None
