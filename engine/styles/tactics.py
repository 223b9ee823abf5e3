"""A considered deployment: where the season's Military wins most, and the host that does best with it."""

from functools import cache

from engine.base.dice import Dice
from engine.core.characteristics import military
from engine.core.d100 import Odds
from engine.core.view import View
from engine.rules.war import Arm, Fight
from engine.state.orders import DeployDetails, Order
from engine.steward.plan import Plan
from engine.styles import strength
from engine.styles.style import Style
from engine.war import arms, command, fronts, marshal, orders
from engine.war.fight import Side, fight
from engine.war.fronts import Front

_LOTS = 12  # into which the Military is cut
_REHEARSALS = 60
_SCALE, _STEP, _MOST = 100, 10, 300  # a host is rehearsed as a percent of the enemy's, in steps
_OWN_LAND = 1.5  # times the worth of a battle for another's


def deploy(style: Style, plan: Plan) -> None:
    for order in considered(plan.view) if style.deploys else ():
        plan.order(order, "It should do better than the marshal's.")


def considered(view: View) -> list[Order]:
    """No order is given where the marshal would do as well."""
    battles = {key: front for key, front in orders.battles(view).items() if front.leads(view.realm.id)}
    if not battles:
        return []
    usual = orders.expected(view, [])
    points = _shared(view, battles, usual) if len(battles) > 1 else {key: usual[key].points for key in battles}
    divided = any(points[key] != usual[key].points for key in battles)
    chosen = {key: _arms(view, front, usual[key], points[key]) for key, front in battles.items()}
    return [_order(key, points[key] if divided else None, chosen[key]) for key in battles if divided or chosen[key]]


def _order(province: str, points: int | None, chosen: list[Arm]) -> Order:
    details = DeployDetails(arms=chosen)
    return Order(kind=marshal.DEPLOY, name=marshal.DEPLOY, target=province, amount=points, details=details)


def _arms(view: View, front: Front, usual: marshal.Host, points: int) -> list[Arm]:
    """As a player would from the card's menu: the best margin against what the enemy is likely to bring.

    Strength that a civic adds to one arm counts too, at the rate of an edge in numbers.
    """
    key, rules = front.land.id, view.rules
    likely = arms.likely(view, front.enemy_of(view.realm.id), front.land)

    def worth(chosen: list[Arm]) -> float:
        mix = marshal.plan(view, [front], [_order(key, points, chosen)])[key].mix
        margins = (chance * arms.margin(rules, front.land, mix, arms.usual_mix(rules, arm)) for arm, chance in likely)
        numbers = 100 * mix.strength / max(1, usual.strength.value) / rules.fight.edge_percent
        return sum(margins) / 100 + numbers * rules.fight.edge_bonus

    choices: list[list[Arm]] = [[], *([arm] for arm in Arm)]
    return max(choices, key=worth)


def _shared(view: View, battles: dict[str, Front], usual: dict[str, marshal.Host]) -> dict[str, int]:
    """The division that should win most battles, unless the marshal's does as well."""
    realm, leaders = view.realm.id, command.commanders(view, list(battles.values()), [])
    lent = sum(host.points for key, host in usual.items() if key not in battles)
    lot = max(0, military(view).value - lent) // _LOTS
    against = {key: _expected_enemy(view, front) for key, front in battles.items()}

    def worth(key: str, points: int) -> float:
        front, host = battles[key], usual[key].strength.value + points - usual[key].points
        share = min(_MOST, _SCALE * max(0, host) // max(1, against[key]) // _STEP * _STEP)
        home = [view.rules.fight.home_ground * front.at_home(party) for party in (realm, front.enemy_of(realm))]
        skills = leaders[key].target + home[0], view.rules.rival_means.skill + home[1]
        chance = _chance(view.rules.fight, share, *skills, front.defender != realm)
        return chance * (_OWN_LAND if front.land.owner == realm else 1)

    best: list[tuple[float, dict[str, int]]] = [(0, {})] * (_LOTS + 1)  # for each number of lots, among those so far
    for key in battles:
        worths = [worth(key, lots * lot) for lots in range(_LOTS + 1)]
        before, best = best, []
        for have in range(_LOTS + 1):
            _, lots = max((before[have - lots][0] + worths[lots], lots) for lots in range(have + 1))
            won, division = before[have - lots]
            best.append((won + worths[lots], division | {key: lots * lot}))
    as_usual = {key: usual[key].points for key in battles}
    return best[-1][1] if best[-1][0] > sum(worth(*pair) for pair in as_usual.items()) else as_usual


def _expected_enemy(view: View, front: Front) -> int:
    """All announced battles are public, and each enemy is taken to divide its forces as a marshal would."""
    due = fronts.coming(view)
    return sum(
        marshal.divide(view.rules, foe, strength.of(view, foe), fronts.facing(foe, due))[front.land.id]
        for foe in front.war.foes_of(view.realm.id)
    )


@cache
def _chance(rule: Fight, share: int, skill: int, enemy_skill: int, attacking: bool) -> float:
    """By rehearsing the fight, with dice that are not the game's."""
    won = 0
    for rehearsal in range(_REHEARSALS if share else 0):
        ours = Side(share, rule.morale, Odds.flat("", "", skill), Dice("rehearsal", rehearsal, "ours"))
        theirs = Side(_SCALE, rule.morale, Odds.flat("", "", enemy_skill), Dice("rehearsal", rehearsal, "theirs"))
        won += fight(rule, *((ours, theirs) if attacking else (theirs, ours))) is ours
    return won / _REHEARSALS
