"""Defence, peace and pacts. The steward never starts a war."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from engine.core.aspirations import sought
from engine.core.play import Play
from engine.rivals.estimates import supposed_power
from engine.rules.war import Deal, Gives, Interest
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.steward.plan import Plan
from engine.war import acts, armies, deals, fronts, orders, pacts, pay, recruiting
from engine.war.terms import Offer, kind_giving

T = TypeVar("T")

_COMPANIES = 2  # raised at a time
_BATTLES = {"victories", "defences"}  # An ambition for these needs the war to go on.


def outmatched_by(plan: Plan, other: str) -> bool:
    return supposed_power(plan.view, other) > armies.field_power(plan.view).value


def threats(plan: Plan) -> list[str]:
    """Enemies, and neighbours with a grudge or a claim."""
    view, realm, hostile = plan.view, plan.realm, plan.rules.rival_picking.hostile
    sore = (o for o in view.neighbours if realm.relations.get(o, 0) <= hostile or view.affairs.claim(o, realm.id))
    return list(dict.fromkeys([*view.affairs.enemies(realm.id), *sore]))


def defend(plan: Plan) -> None:
    """The marshal deploys without being told, so this is about what there is to deploy."""
    view, realm, rules = plan.view, plan.realm, plan.rules
    hire = recruiting.HireMercenaries.key
    for front in fronts.coming(view):
        if front.defender == front.land.owner == realm.id and not plan.has_ordered(hire):
            each = rules.acts[hire].coin + rules.mercenaries.upkeep * -(
                -rules.mercenaries.months // armies.MONTHS_A_SEASON
            )
            room = rules.mercenaries.most - sum(army.companies for army in realm.armies.values() if army.hired)
            if (count := min(room, rules.companies.most_raised, plan.spare // max(1, each))) > 0:
                why = f"{view.names[front.attackers[0]]} attacks there this season, and mercenaries fight at once."
                plan.act(hire, why, front.land.id, amount=count)
    announced = {attack.province for attack in view.affairs.attacks if attack.attacker == realm.id}
    for province in view.provinces:
        if (province.occupier or province.besieger) and province.id not in announced:
            attack = Order(kind=orders.ATTACK.key, name=orders.ATTACK.key, target=province.id)
            plan.order(attack, "The province will be lost unless the enemy is driven out.")


def arm(plan: Plan) -> None:
    raise_them = recruiting.RaiseCompanies.key
    bearable = plan.surplus - _COMPANIES * plan.rules.companies.upkeep > plan.income // 3
    if bearable and not plan.hungry and not plan.has_ordered(raise_them) and (why := _reason_to_arm(plan)):
        plan.act(raise_them, f"{why}, and we can bear the upkeep.", amount=_COMPANIES)


def sue_for_peace(plan: Plan) -> None:
    """Only with rivals, who answer at once: whether to make peace with a player is for players."""
    view, realm = plan.view, plan.realm
    for war in [] if sought(view) & _BATTLES else view.affairs.wars_of(realm.id):
        foe = war.foes_of(realm.id)[0]
        if war.defeats and realm.id == war.defenders[0] and view.polity(foe).is_rival:
            offer_peace(plan, foe, "Blood has been shed, and we have nothing to gain by more. Asking costs nothing.")


def offer_peace(plan: Plan, foe: str, why: str) -> None:
    if peace := kind_giving(plan.rules, Gives.PEACE):
        plan.at_once(f"Offer peace to {plan.view.names[foe]}", why, partial(send, Offer(peace, plan.realm.id, foe)))


def propose_a_pact(plan: Plan) -> None:
    """One a season, in turn, since a rival's leanings are hidden and it may well say no."""
    if plan.has_ordered(acts.Propose.key):
        return
    for deal, other, why in in_turn(plan, list(_hopes(plan))):
        if plan.act(acts.Propose.key, why, other, deal):
            return


def in_turn(plan: Plan, requests: list[T]) -> list[T]:
    """A different one comes first each season, since a rival that has said no will say it again."""
    first = plan.view.date.next_turn().seasons % max(1, len(requests))
    return requests[first:] + requests[:first]


def send_an_envoy(plan: Plan) -> None:
    """To keep a friend, or to make one. One envoy does not turn a neighbour who wants the land."""
    feelings, rule = plan.realm.relations, plan.rules.rival_picking
    open_minded = [key for key in _rivals_next_door(plan) if rule.hostile < feelings.get(key, 0) < rule.friendly]
    if open_minded and not plan.has_ordered(acts.Envoy.key):
        other = max(open_minded, key=lambda key: feelings.get(key, 0))
        plan.act(acts.Envoy.key, "Authority does not keep, and a warmer neighbour signs more pacts.", other)


def send(offer: Offer, play: Play, realm: Realm) -> None:
    deals.send(play, realm, offer)


def _reason_to_arm(plan: Plan) -> str | None:
    for other in threats(plan):
        if outmatched_by(plan, other) and not _keeps_pace(plan, other):
            return f"{plan.view.names[other]} means us ill and looks stronger"
    hoarding = plan.spare > plan.rules.stipends.hoard_collects * plan.income
    if hoarding and pay.upkeep(plan.view).value < plan.income // 4:
        return "The court would only use up so large a treasury"
    return None


def _keeps_pace(plan: Plan, other: str) -> bool:
    """In peace, a rival that is arming against the realm would only match whatever it raised."""
    fear = plan.view.fear_of(other)
    return fear is not None and fear.of == plan.realm.id and not plan.view.affairs.at_war(plan.realm.id, other)


def _rivals_next_door(plan: Plan) -> list[str]:
    view = plan.view
    return [key for key in view.neighbours if view.polity(key).is_rival and not view.affairs.at_war(plan.realm.id, key)]


def _hopes(plan: Plan) -> Iterator[tuple[str, str, str]]:
    view, realm, feared = plan.view, plan.realm, threats(plan)
    allies = pacts.allies(view, realm.id)
    for other in _rivals_next_door(plan):
        signed = {pact.kind for pact in view.affairs.between(realm.id, other)}
        for key, row in plan.rules.deals.items():
            if not row.formal or (row.reverses or key) in signed or not might_accept(plan, other, row):
                continue
            if row.gives is Gives.ROUTE and f"other.pact:{key}" not in sought(view):  # or it keeps room for that one
                yield key, other, "A trade route brings coin and goods for nothing."
            elif row.gives is Gives.SUPPLY and row.reverses and plan.hungry:
                yield key, other, "Our grain will not last the year, and this is cheaper than the market."
            elif row.gives is not Gives.PROMISE or row.attacks:
                continue
            elif not row.defends and other in feared and not pacts.binding(view, realm.id, other):
                yield key, other, "They bear us ill will, and a promise of peace would hold them."
            elif row.defends and feared and not allies and other not in feared and not view.affairs.wars_of(other):
                yield key, other, f"We may need a friend against {view.names[feared[0]]}."


def might_accept(plan: Plan, other: str, deal: Deal) -> bool:
    grudge = deal.interests.get(Interest.CLAIM, 0) if plan.view.affairs.claim(other, plan.realm.id) else 0
    return deal.appeal + grudge + plan.realm.relations.get(other, 0) * deal.feeling_percent // 100 >= -1
