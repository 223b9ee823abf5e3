"""Choosing ambitions, and giving the orders that lead toward them."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice

from engine.ambitions import means, oaths, offers
from engine.ambitions.progress import progress, row_of
from engine.base.model import members_of
from engine.base.optional import required
from engine.core.aspirations import sought
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.economy import governing, settling
from engine.economy.authority import Act
from engine.house.action import HouseOrder
from engine.house.actions import QUEUE
from engine.state.ambitions import Aim, Ambition
from engine.state.orders import Order
from engine.steward import abroad
from engine.steward.plan import Plan
from engine.war import approval, orders
from engine.war.terms import Offer

_WORTH_AN_OATH = 5  # The modest ones are those that it is likeliest to meet.
_RARE_CHANCE = 40  # The rules give so much weight only to what seldom fits.
SAVINGS = ("coin", "clear-coin")


def choose(plan: Plan) -> None:
    """One at a time, since the next offers are drawn only when it has chosen."""
    view = plan.view
    open_now = [aim for aim in offers.on_offer(view) if _suits(plan, aim) and offers.stands(view, aim)]
    # The first offer is of the realm's chief sphere, and loses ties for the sake of variety.
    aim = max(reversed(open_now), key=partial(_appeal, plan), default=None)
    if aim and (row := row_of(plan.rules, aim)):
        sworn = oaths.may_swear(view, aim) and (row.hostile or row.renown <= _WORTH_AN_OATH)
        why = f"It is within our means, and worth Renown {aim.renown}" + (", or more if sworn." if sworn else ".")
        what = f"{'Swear' if sworn else 'Resolve in secret'} to {aim.aim}"
        plan.at_once(what, why, partial(oaths.choose, aim_id=aim.id, sworn=sworn))
        # The rest of its advice can then serve it.
        taken = Ambition(**members_of(aim), realm=plan.realm.id, began=view.date)
        plan.realm.ambitions = plan.realm.ambitions | {taken.id: taken}


def pursue(plan: Plan) -> None:
    """With what takes no officer. Those that do are among the `jobs`."""
    for ambition in plan.realm.ambitions.values():
        if (row := row_of(plan.rules, ambition)) and row.goal and row.goal.measure in SAVINGS:
            plan.reserve += ambition.goal
    for choices, why in _wanted(plan, lambda kind: not isinstance(kind, CrewedKind | HouseOrder)):
        if not any(_give(plan, order, why) for order in choices):
            plan.reserve += means.KINDS[choices[0].kind].price(plan.view, choices[0]).coin  # It saves up for it.


def pursue_with_the_house(plan: Plan) -> None:
    """Its first means takes every month that is left in the season."""
    for choices, why in islice(_wanted(plan, lambda kind: isinstance(kind, HouseOrder)), 1):
        for _ in range(QUEUE.free_months(plan.view)):
            any(plan.order(order, why) for order in choices)


def jobs(plan: Plan) -> Iterator[tuple[Order, str]]:
    return ((choices[0], why) for choices, why in _wanted(plan, lambda kind: isinstance(kind, CrewedKind)))


def needs_its_ratings(plan: Plan) -> bool:
    """Whether spending Prosperity and Enthusiasm on anything else would set an ambition back."""
    return not sought(plan.view).isdisjoint(("prosperity", "enthusiasm"))


def against_peace(plan: Plan, offer: Offer) -> str | None:
    """Why an ambition needs the war to go on, if one does."""
    view, scenes = plan.view, [one.scene for one in plan.realm.ambitions.values()]
    for land in (view.land(scene.province) for scene in scenes if scene.province):
        if land.owner == offer.giver and land.id != offer.province and plan.realm.id in (land.occupier, land.besieger):
            return f"We mean to have {land.name}, and peace would give it back."
    named = any(scene.other == offer.giver for scene in scenes)
    if plan.charge.bold and named and not sought(view).isdisjoint(("victories", "other.our-victories", "other.vassal")):
        return "We have battles yet to win."
    return None


def _appeal(plan: Plan, aim: Aim) -> tuple[int, int]:
    """A chance that may not come again, or else the sphere that the realm has tried least."""
    rows, weight = plan.rules.ambitions, plan.rules.ambitions[required(aim.row)].weight
    tried = sum(rows[past.row].sphere == aim.sphere for past in plan.realm.past_ambitions if past.row in rows)
    return weight if weight >= _RARE_CHANCE else 0, -tried


def _suits(plan: Plan, aim: Aim) -> bool:
    """It picks no quarrel for a player who is away, and seeks no land while it has more than it can govern."""
    row = row_of(plan.rules, aim)
    if row and any(each.order == settling.Settle.key for each in row.means) and governing.ungoverned(plan.view):
        return False
    if not (row and row.hostile):
        return True
    needs_war = any(each.order == approval.ORDER for each in row.means)
    return plan.charge.bold and not (needs_war and approval.is_needed(plan.view, aim.scene.other or ""))


def _wanted(plan: Plan, sort: Callable[[OrderKind], bool]) -> Iterator[tuple[list[Order], str]]:
    """For each means that no order serves yet, the orders that would."""
    for ambition in plan.realm.ambitions.values():
        there = bool((far := progress(plan.view, ambition)) and far.there)
        for each, ways in groupby(means.ways(plan.view, ambition, sort), lambda way: way.means):
            choices = [way.order for way in ways]
            given = {(order.kind, order.name, order.target) for order in plan.realm.orders}
            served = any((order.kind, order.name, order.target) in given for order in choices)
            if not served and not (there and (each.amount or each.order == settling.Settle.key)):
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
