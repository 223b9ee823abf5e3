"""The orders that lead toward an ambition: for its card, for the steward, and so that none on offer is hopeless."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.ambitions.progress import row_of
from engine.base.refusal import passes
from engine.core import d100
from engine.core.orders.kind import CrewedKind, OrderKind
from engine.core.view import View
from engine.court import manifest as court
from engine.economy import manifest as economy
from engine.estate import manifest as estate
from engine.house import manifest as house
from engine.rules.ambitions import Means
from engine.state.ambitions import Aim
from engine.state.orders import Order
from engine.story import manifest as story
from engine.war import manifest as war

KINDS = {kind.key: kind for each in (court, economy, story, war, estate, house) for kind in each.FEATURE.orders}


class Way(NamedTuple):
    means: Means
    order: Order


def ways(view: View, aim: Aim, wanted: Callable[[OrderKind], bool] = bool) -> Iterator[Way]:
    """Those that are open now, but perhaps for their price or a free officer, in the order of the row."""
    row = row_of(view.rules, aim)
    for means in row.means if row else ():
        kind = KINDS[means.order]
        if wanted(kind) and kind.offered(view) and view.holds(means.when, aim.scene):
            yield from (Way(means, order) for order in _orders(view, kind, means, aim) if _is_open(view, kind, order))


def _orders(view: View, kind: OrderKind, means: Means, aim: Aim) -> Iterator[Order]:
    cast = {"$work": aim.scene.work, "$province": aim.scene.province, "$other": aim.scene.other}
    wanted_name, wanted_target = cast.get(means.name, means.name), cast.get(means.target, means.target)
    for name in _names(view, kind, wanted_name):
        for target in _targets(view, kind, name, wanted_target):
            yield Order(kind=kind.key, name=name, target=target, amount=means.amount)


def _names(view: View, kind: OrderKind, wanted: str | None) -> list[str]:
    if wanted == "":
        return [choice.id for choice in kind.choices(view)]
    return [wanted] if wanted and kind.called(view, wanted) else []


def _targets(view: View, kind: OrderKind, name: str, wanted: str | None) -> list[str | None]:
    if wanted and kind.target_called(view, name, wanted):
        return [wanted]
    targets = kind.targets(view, name)
    return [None] if targets is None else [one.id for one in targets if wanted in ("", one.id)]


def _is_open(view: View, kind: OrderKind, order: Order) -> bool:
    if isinstance(kind, CrewedKind) and kind.needs_training:
        skills = kind.skills(view, order)
        if not any(d100.trained(officer, skills) for officer in view.realm.officers.values()):
            return False
    return passes(kind.check, view, order)
