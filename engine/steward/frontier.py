"""New land: when to settle, where, and how to reach more."""

from engine.core.view import KnownProvince
from engine.economy import governing, holdings, provinces, settling
from engine.steward import ambitions
from engine.steward.plan import Plan

_RATINGS_KEPT = 33  # it settles no land that would leave Prosperity or Enthusiasm lower


def settle(plan: Plan) -> None:
    """In peace, and no further than the realm's rank can govern."""
    view, key = plan.view, settling.Settle.key
    busy = ambitions.needs_its_ratings(plan) or view.affairs.wars_of(plan.realm.id) or plan.has_ordered(key)
    if busy or room_to_govern(plan) <= 0:
        return
    open_a_port(plan)
    if sites := [land for land in best_first(plan) if bears(plan, land, _RATINGS_KEPT)]:
        plan.act(key, "More land raises both Wealth and Military, and we can govern it.", sites[0].id)


def room_to_govern(plan: Plan) -> int:
    return governing.reach(plan.view).value - len(plan.realm.provinces)


def best_first(plan: Plan) -> list[KnownProvince]:
    """Land that gives nobody a claim, then the richest, the cheapest and what offends the fewest."""
    view = plan.view
    if settling.in_the_way(view):
        return []

    def drawbacks(land: KnownProvince) -> tuple[int, ...]:
        others = settling.offended(view, land)
        claims = sum(settling.would_claim(view, other) for other in others)
        return claims, -len(land.resources), settling.cost(view, land).value, len(others)

    return sorted(settling.sites(view), key=drawbacks)


def bears(plan: Plan, land: KnownProvince, kept: int) -> bool:
    strain = provinces.strain(plan.view, land.halves)
    return all(by >= 0 or max(0, getattr(plan.realm, rating) + by) >= kept for rating, by in strain.items())


def open_a_port(plan: Plan) -> None:
    """For a realm that is hemmed in."""
    view, key = plan.view, holdings.BuildHolding.key
    ports = [name for name, row in plan.rules.holdings.items() if row.coastal]
    begun = any(name in province.building for province in view.provinces for name in ports)
    if begun or not ports or settling.sites(view) or settling.has_a_port(view) or not settling.free_coasts(view):
        return
    why = "There is no free land on our border, and from a Port we can settle any coast."
    any(plan.act(key, why, province.id, ports[0]) for province in view.provinces if province.coastal)
