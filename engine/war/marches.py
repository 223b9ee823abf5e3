"""Armies on the map: where they may go, the order to march, and where the marshal sends the rest."""

from collections import deque
from collections.abc import Iterator

from engine.base.optional import look_up
from engine.base.phrases import count
from engine.base.refusal import Refusal
from engine.core.gate import deed
from engine.core.known import KnownProvince
from engine.core.orders.kind import Candidate, OrderKind, Phase, Preview
from engine.core.orders.steps import carry_out, waiting
from engine.core.play import Play
from engine.core.view import View, remembered
from engine.state.events import Fact, only
from engine.state.forces import Army
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.war import armies, fronts, pacts


class ArmyMarched(Fact):
    army: str
    province: str
    why: str


def routes(view: View, army: Army, goal: str | None = None) -> dict[str, list[str]]:
    """The shortest way to each province that it can reach, a month to a step. It stops in the first hostile one.

    With a `goal`, it looks no further once that is found.
    """
    view = view.still()
    friends, found, frontier = _friends(view), {army.province: list[str]()}, deque([view.land(army.province)])
    while frontier and goal not in found and len(found[frontier[0].id]) < view.rules.companies.longest_march:
        here = frontier.popleft()
        for key in _next_to(view, here):
            if key in found:
                continue
            there, way = view.land(key), [*found[here.id], key]
            if _open(there, friends):
                found[there.id] = way
                frontier.append(there)
            elif _open(here, friends) and fronts.contested(view, view.realm.id, there):
                found[there.id] = way
    return found


class March(OrderKind):
    key = "march"
    label = "March"
    about = "Send an army to another province."
    target_label = "province"
    phase = Phase.MONTHS

    def choices(self, view: View) -> list[Candidate]:
        return [
            Candidate(army.id, army.name, f"in {view.land(army.province).name}") for army in view.realm.armies.values()
        ]

    def targets(self, view: View, name: str) -> list[Candidate]:
        ways = routes(view, view.realm.armies[name]) if name in view.realm.armies else {}
        return [Candidate(key, view.land(key).name, _takes(way)) for key, way in ways.items()]

    def check(self, view: View, order: Order) -> None:
        army = armies.get(view.realm, order.name)
        if army.mustering:
            raise Refusal(f"{army.name} is still mustering.")
        if order.target not in routes(view, army, order.target):
            raise Refusal(
                f"{army.name} has no way there within {view.rules.companies.longest_march} months. An army crosses "
                "its own, allied and unclaimed land, and stops in the first province of an enemy's."
            )

    def preview(self, view: View, order: Order) -> Preview:
        if (army := view.realm.armies.get(order.name)) is None:
            return Preview()
        way = routes(view, army).get(order.target_id)
        stays = "It then stays until you move it, or hand it back to the marshal in /army list."
        if not way:
            return Preview((f"It holds {view.land(army.province).name}.", stays))
        names = " → ".join(view.land(key).name for key in (army.province, *way))
        return Preview((f"{names}, arriving on {view.date.next_month(len(way))}.", stays))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        army = realm.armies[order.name]
        army.posted = True
        _step(play, army, routes(play.view(realm), army, order.target)[order.target_id], "as ordered")

    def continues(self, view: View, order: Order) -> bool:
        return view.realm.armies[order.name].province != order.target

    def describe(self, view: View, order: Order) -> str:
        army = view.realm.armies.get(order.name)
        goal = look_up(view.lands, order.target)
        return f"March {army.name if army else 'an army'}" + (f" to {goal.name}" if goal else "")


MARCH = March()


def move(play: Play) -> None:
    for realm in play.realms():
        if not realm.armies:
            continue
        view = play.view(realm).still()  # Where one army stands does not bear on where another may go.
        ordered = {order.name for order in waiting(realm, MARCH)}
        for army in realm.armies.values():
            if army.fielded and not _may_stay(view, view.land(army.province)):
                army.posted = False
                _step(play, army, [army.home], "under safe conduct")
            elif not (army.posted or army.mustering or army.id in ordered):
                _step(play, army, _marshals_way(view, army), "on the marshal's word")
    carry_out(play, MARCH)


@deed
def release(play: Play, realm: Realm) -> None:
    """Let the marshal move every army that has no order to march."""
    for army in realm.armies.values():
        army.posted = False


def expected_at(view: View, army: Army) -> str:
    """Where it should be at the next seasonal turn, as things stand."""
    order = next(iter(waiting(view.realm, MARCH, army.id)), None)
    if order:
        way = routes(view, army).get(order.target_id, [])
    else:
        way = [] if army.posted or army.mustering else _marshals_way(view, army)
    return [army.province, *way[: view.date.months_to_turn]][-1]


def _marshals_way(view: View, army: Army) -> list[str]:
    """To the most pressing of the realm's own battles that it can reach, or else home."""
    if not ((battles := _own_battles(view)) or army.fielded):
        return []
    goals = [*battles, army.home]
    ways = routes(view, army, goals[0])
    return next((ways[goal] for goal in goals if goal in ways), [])


@remembered
def _own_battles(view: View) -> list[str]:
    realm = view.realm.id
    if not view.affairs.wars_of(realm):
        return []
    due = view.date if _due_now(view) else None
    return [front.land.id for front in fronts.facing(realm, fronts.coming(view, due)) if front.leads(realm)]


def _due_now(view: View) -> bool:
    """The last march of a season comes before that season's battles."""
    return any(attack.due <= view.date for attack in view.affairs.attacks)


def _step(play: Play, army: Army, way: list[str], why: str) -> None:
    if way:
        army.province = way[0]
        play.tell(ArmyMarched(army=army.name, province=play.game.provinces[way[0]].name, why=why), only(army.realm))


@remembered
def _friends(view: View) -> set[str]:
    realm = view.realm.id
    return {realm, *pacts.on_its_side(view, realm)}


def _open(land: KnownProvince, friends: set[str]) -> bool:
    holder = fronts.holder(land)
    return holder is None or holder in friends


def _may_stay(view: View, land: KnownProvince) -> bool:
    return _open(land, _friends(view)) or fronts.contested(view, view.realm.id, land) is not None


def _next_to(view: View, land: KnownProvince) -> Iterator[str]:
    yield from land.neighbours
    if land.owner == view.reader and _is_port(view, land):
        yield from (key for key in view.realm.provinces if _is_port(view, view.land(key)))
        if fronts.sea_port(view, land):
            yield from (goal.id for goal in fronts.objectives(view, view.realm.id) if goal.coastal)


def _is_port(view: View, land: KnownProvince) -> bool:
    return fronts.sea_port(view, land) or any(view.rules.holdings[key].coastal for key in land.holdings)


def _takes(way: list[str]) -> str:
    return count(len(way), "month") if way else "hold here"
