"""New land: when to settle, and where."""

from engine.core.known import KnownProvince
from engine.core.view import View
from engine.economy import governing, provinces, settling
from engine.steward import ambitions
from engine.steward.plan import Plan
from engine.war import fronts

_FULL = 100
_SLIP_BORNE = 3  # points of Prosperity and Enthusiasm in the first season
_RATINGS_KEPT = 30  # it settles no land that would leave Prosperity or Enthusiasm lower


def settle(plan: Plan) -> None:
    """While no enemy is on its land or coming, and to one province more than its rank can govern."""
    view, key = plan.view, settling.Settle.key
    invaded = any(front.land.owner == plan.realm.id for front in fronts.coming(view))
    invaded = invaded or any(province.occupier or province.besieger for province in view.provinces)
    if invaded or plan.has_ordered(key) or room_to_govern(plan) < 0:
        return
    kept = _FULL if ambitions.needs_its_ratings(plan) else _RATINGS_KEPT
    land = next((land for land in best_first(plan) if bears(plan, land, kept)), None)
    if land and not _costs_too_much(governing.having_gained(view, land)):
        why = "More land raises both Wealth and Military, and we can bear the strain."
        if not plan.act(key, why, land.id):
            _save_for(plan, settling.cost(view, land).value)


def _save_for(plan: Plan, coin: int) -> None:
    """Keep it from the lesser uses that come later in the agenda."""
    if plan.surplus > 0 and not plan.view.affairs.wars_of(plan.realm.id):
        plan.reserve += coin


def _costs_too_much(after: View) -> bool:
    return sum(governing.slippage(after).values()) > _SLIP_BORNE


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
