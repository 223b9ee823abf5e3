"""Raising an army, starting wars, pressing them and ending them."""

from engine.rules.war import Gives
from engine.state.decisions import Decision
from engine.state.orders import Order
from engine.steward import abroad, answers, frontier
from engine.steward.plan import Plan
from engine.styles import strength
from engine.styles.style import Style
from engine.war import acts, deals, declaring, fronts, judgement, orders, pacts, pay, recruiting

_EVEN = 100  # a lead, in percent
_ENTHUSIASM_KEPT, _ATTACKS_AHEAD = 25, 3  # the Enthusiasm that it wants left after so many attacks
_ALARMED_ARMY = 40  # percent of its income


def raise_an_army(style: Style, plan: Plan) -> None:
    key, rule = recruiting.RaiseCompanies.key, plan.rules.companies
    share = max(style.army, _ALARMED_ARMY if strength.menace(plan) in plan.view.neighbours else 0)
    budget = min(plan.income * share // 100 - pay.upkeep(plan.view).value, plan.surplus // 2)
    count = min(budget // rule.upkeep, plan.spare // plan.rules.acts[key].coin, rule.most_raised)
    if count > 1 and not plan.hungry and not plan.has_ordered(key):
        plan.act(key, "We can bear the upkeep.", amount=count)


def band_together(style: Style, plan: Plan) -> None:
    """With any other player, against the one who has outgrown them."""
    view, realm = plan.view, plan.realm
    if not (style.answers and (menace := strength.menace(plan))):
        return
    sworn = {realm.id, menace, *pacts.allies(view, realm.id), *view.affairs.enemies(realm.id)}
    others = [key for key in view.renowns if key in view.polities and key not in sworn]
    kinds = [key for key, row in plan.rules.deals.items() if row.gives is Gives.PROMISE and row.defends]
    why = f"{view.names[menace]} has outgrown us both."
    any(plan.act(acts.Propose.key, why, other, kinds[0]) for other in others if kinds)


def declare_war(style: Style, plan: Plan) -> None:
    """One a season: where it has a claim if it can, then on a rival, whose defeats count each year, and the weakest."""
    view, realm = plan.view, plan.realm
    if style.lead is None or plan.has_ordered(acts.DECLARE.key) or frontier.room_to_govern(plan) + style.overreach <= 0:
        return
    if _is_spent(plan):
        return
    kin = {*view.affairs.vassals_of(realm.id), view.affairs.liege_of(realm.id), *view.affairs.enemies(realm.id)}
    prey = []
    for other in (key for key in view.neighbours if key not in kin and strength.would_fight(style, plan, key)):
        shame = declaring.follows(view, other).get("legitimacy", 0)
        if not shame or max(0, realm.legitimacy + shame) >= style.fights_above:
            prey.append((-shame, not view.is_rival(other), strength.with_friends(view, other), other))
    any(plan.act(acts.DECLARE.key, "We are the stronger.", other) for *_, other in sorted(prey))


def press_the_war(style: Style, plan: Plan) -> None:
    """First where an ambition points. It opens no more fronts than its lead over the enemy will bear."""
    view, realm, key = plan.view, plan.realm, orders.ATTACK.key
    taken = {one.province for one in view.affairs.attacks if one.attacker == realm.id}
    wanted = {one.scene.province for one in realm.ambitions.values()}
    for land in sorted(fronts.objectives(view, realm.id), key=lambda land: land.id not in wanted):
        if land.id not in taken and land.owner and land.owner != realm.id and _is_winning(style, plan, land.owner):
            fronts_open = sum(order.kind == key for order in realm.orders)
            if fronts_open < min(style.attacks, 2 * strength.lead_over(plan, land.owner) // _EVEN - 1):
                plan.order(Order(kind=key, name=key, target=land.id), "We mean to have it.")


def seek_peace(style: Style, plan: Plan) -> None:
    """With rivals and players alike, wherever there is nothing more to win."""
    for war in plan.view.affairs.wars_of(plan.realm.id):
        foe = war.foes_of(plan.realm.id)[0]
        if war.defeats and not _fights_on(style, plan, foe):
            abroad.offer_peace(plan, foe, "There is nothing more to win.")


def to_an_offer(style: Style, plan: Plan, decision: Decision) -> answers.Answer | None:
    offer = deals.offer_in(decision)
    deal = offer.deal(plan.rules)[1]
    if deal.gives is Gives.PEACE and _fights_on(style, plan, offer.giver):
        return "decline", "The war is going our way."
    if deal.gives is Gives.PROTECTION and offer.roles(plan.rules)[0] == plan.realm.id:
        return "accept", "A vassal pays, and fights for us."
    if deal.gives is Gives.PROMISE and deal.defends and offer.giver in plan.view.renowns:
        menace = strength.menace(plan)
        return ("accept", "We have the same neighbour to fear.") if menace not in (None, offer.giver) else None
    if deal.binds and style.fights_above <= plan.realm.legitimacy and strength.would_fight(style, plan, offer.giver):
        return "decline", "It would tie our hands."
    return answers.to_an_offer(plan, decision)


def _is_winning(style: Style, plan: Plan, foe: str) -> bool:
    """A realm that starts no wars still makes an attacker pay, if it is much the stronger."""
    war = plan.view.affairs.war_between(plan.realm.id, foe)
    if war is None or war.defeats.get(plan.realm.id, 0) >= war.defeats.get(foe, 0) + plan.rules.peace.defeats:
        return False
    return not _is_spent(plan) and strength.lead_over(plan, foe) >= (2 * _EVEN if style.lead is None else _EVEN)


def _is_spent(plan: Plan) -> bool:
    """Whether a few more attacks would cost more Enthusiasm than its people can spare."""
    return plan.realm.enthusiasm - _ATTACKS_AHEAD * plan.realm.weariness < _ENTHUSIASM_KEPT


def _fights_on(style: Style, plan: Plan, foe: str) -> bool:
    view, realm = plan.view, plan.realm.id
    if judgement.holds_land(view, realm, foe):
        return True
    return _is_winning(style, plan, foe) and bool(fronts.within_reach(view, realm, foe))
