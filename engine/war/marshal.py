"""How a season's Military is shared among its battles, and the host that it makes in each."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from engine.core.characteristics import military
from engine.core.effects import Part, Total
from engine.core.view import View
from engine.rules import Rules
from engine.rules.war import Arm
from engine.state.forces import Army, Veteran
from engine.state.orders import DeployDetails, Order
from engine.story.dragons import dragon_power
from engine.war import armies, arms, hordes
from engine.war.arms import Mix, Weights
from engine.war.fronts import Front, facing
from engine.war.hordes import Quote, Roster

DEPLOY = "deploy"

Market = dict[str, Quote]


@dataclass(frozen=True)
class Host:
    """What one realm or rival brings to one battle."""

    party: str
    strength: Total
    points: int  # of its Military, or of a rival's Field Power
    hordes: Roster = field(default_factory=dict)
    veterans: tuple[Veteran, ...] = ()
    order: Order | None = None
    armies: tuple[str, ...] = ()  # the ids of those that fight in it
    spent: dict[str, int] = field(default_factory=dict)  # the Military that went on each Horde, by its name
    by_arm: Weights = field(default_factory=dict)  # of its Strength

    @property
    def mix(self) -> Mix:
        return Mix(self.strength.value, self.by_arm)


def divide(rules: Rules, party: str, points: int, battles: list[Front]) -> dict[str, int]:
    """Allies' battles share a part, and the party's own share the rest, by province."""
    rule = rules.deployment
    helped = [front for front in battles if not front.leads(party)]
    lent = points * rule.help_percent // 100 if helped else 0
    own = {
        front.land.id: rule.defence_weight if party in (front.defender, front.land.owner) else rule.attack_weight
        for front in battles
        if front.leads(party)
    }
    return _shares(points - lent, own) | _shares(lent, {front.land.id: 1 for front in helped})


def plan(
    view: View,
    fronts: list[Front],
    orders: list[Order],
    *,
    risen: Mapping[str, int] | None = None,
    enemy: Mapping[str, Mix] | None = None,
    stands: Callable[[Army], str] = lambda army: army.province,
) -> dict[str, Host]:
    """The reader's host in each of its battles, by province.

    `risen` is the Military that Incite Unrest has raised, `enemy` the hosts that spies have counted, and `stands`
    says where an army will be.
    """
    view, battles = view.still(), facing(view.realm.id, fronts)
    given = {order.target: order for order in orders if order.kind == DEPLOY}
    veterans = _veterans(view, battles, given)

    def host(front: Front, points: int) -> Host:
        key = front.land.id
        there = [army for army in view.realm.armies.values() if stands(army) == key and not army.mustering]
        present = [Part(army.name, armies.strength(view, army)) for army in there]
        present += dragon_power(view) if front is battles[0] and front.leads(view.realm.id) else []
        budget = points + hordes.free_military(view, front.land).value + (risen or {}).get(key, 0)
        market = hordes.market_at(view, front.land)
        bought = _buy(view, front, market, budget, given.get(key), (enemy or {}).get(key))
        raised = _host(view, front, market, points, bought, veterans.get(key, ()), present)
        return replace(raised, order=given.get(key), armies=tuple(army.id for army in there))

    left, points = max(0, military(view).value), {}
    for front in battles:
        if (wanted := asked_for(view, front, given.get(front.land.id))) is not None:
            points[front.land.id] = min(wanted, left)
            left -= points[front.land.id]
    open_battles = [front for front in battles if front.land.id not in points]
    points |= divide(view.rules, view.realm.id, left, open_battles)
    needs = {
        front.land.id: enemy[front.land.id].strength * view.rules.deployment.informed_percent // 100
        - host(front, 0).strength.value
        for front in open_battles
        if enemy and front.land.id in enemy and front.leads(view.realm.id)
    }
    points |= _meet_needs(sum(points[key] for key in needs), needs)
    return {front.land.id: host(front, points[front.land.id]) for front in battles}


def asked_for(view: View, front: Front, order: Order | None) -> int | None:
    """The Military that an order claims. None leaves it to the marshal."""
    if order is None:
        return None
    if order.amount is not None:
        return order.amount
    market = hordes.market_at(view, front.land)
    if not (named := roster_of(order, market)):
        return None
    return max(0, hordes.cost(market, named) - hordes.free_military(view, front.land).value)


def instructions(order: Order | None) -> DeployDetails:
    """With no order, everything is left to the marshal."""
    return order.details_as(DeployDetails) if order else DeployDetails()


def roster_of(order: Order | None, among: Mapping[str, object]) -> Roster:
    return {key: count for key, count in instructions(order).hordes.items() if key in among}


def _buy(view: View, front: Front, market: Market, budget: int, order: Order | None, seen: Mix | None) -> Roster:
    named = roster_of(order, market)
    if hordes.cost(market, named) > budget:  # Military has fallen since the order was given.
        named = {}
    more = hordes.mixed_buy(market, budget - hordes.cost(market, named), _weights(view, front, order, seen))
    return {key: named.get(key, 0) + more.get(key, 0) for key in market if key in named or key in more}


def _weights(view: View, front: Front, order: Order | None, seen: Mix | None) -> Weights:
    """Spies put a guess right, but do not make a careful host a bold one."""
    asked = instructions(order).arms
    answer = arms.answer(view.rules, front.land, seen) if seen else None
    if answer and len(asked) == 1:
        return {answer: 1}
    if answer or not asked:
        return arms.leading(view.rules, answer or arms.favoured(view.rules, front.land))
    return dict.fromkeys(asked, 1)


def _host(
    view: View,
    front: Front,
    market: Market,
    points: int,
    bought: Roster,
    veterans: tuple[Veteran, ...],
    present: list[Part],
) -> Host:
    # A token of help is not a battle of the realm's own, so it raises no free Hordes.
    free = hordes.free_hordes(view, market) if front.leads(view.realm.id) else []
    troops = [
        (key, Part(f"{count} × {market[key].name}{f' ({label})' if label else ''}", market[key].strength(count)))
        for label, roster in (("", bought), *free)
        for key, count in roster.items()
    ]
    troops += [(veteran.horde, Part(veteran.name, hordes.veteran_strength(view, veteran))) for veteran in veterans]
    by_arm = Counter[Arm]()
    for key, part in troops:
        if arm := view.rules.hordes[key].arm:
            by_arm[arm] += part.amount
    strength = Total.of(*(part for _, part in troops), *present)
    fielded = bought | {key: count for _, roster in free for key, count in roster.items() if key not in bought}
    spent = {market[key].name: market[key].cost * count for key, count in bought.items()}
    return Host(view.realm.id, strength, points, fielded, veterans, spent=spent, by_arm=by_arm)


def _veterans(view: View, battles: list[Front], given: Mapping[str | None, Order]) -> dict[str, tuple[Veteran, ...]]:
    """Each fights where an order calls for the veterans, or else in the most pressing battle that it can."""

    if not view.realm.veterans:
        return {}

    def wanted(front: Front) -> bool | None:
        return instructions(given.get(front.land.id)).veterans

    called = [front for front in battles if wanted(front)]
    others = [front for front in battles if wanted(front) is None and front.leads(view.realm.id)]
    placed: dict[str, tuple[Veteran, ...]] = {}
    for veteran in view.realm.veterans:
        coastal = view.rules.hordes[veteran.horde].coastal
        if land := next((front.land for front in (*called, *others) if front.land.coastal or not coastal), None):
            placed[land.id] = (*placed.get(land.id, ()), veteran)
    return placed


def _meet_needs(points: int, needs: dict[str, int]) -> dict[str, int]:
    """Secure the cheapest battles first. What is left goes to those that could not be secured, or else to all."""
    secured = {}
    for key, need in sorted(needs.items(), key=lambda pair: pair[1]):
        if need <= points:
            secured[key] = max(0, need)
            points -= secured[key]
    rest = _shares(points, dict.fromkeys([key for key in needs if key not in secured] or needs, 1))
    return {key: secured.get(key, 0) + rest.get(key, 0) for key in needs}


def _shares(points: int, weights: dict[str, int]) -> dict[str, int]:
    """The first takes what the rounding leaves."""
    shares = {key: points * weight // sum(weights.values()) for key, weight in weights.items()}
    for first in list(shares)[:1]:
        shares[first] += points - sum(shares.values())
    return shares
