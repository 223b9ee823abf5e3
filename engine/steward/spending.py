"""What idle coin is spent on, once everything that takes Authority has had its share."""

from collections.abc import Callable, Sequence

from engine.core.effects import applies
from engine.economy import governing
from engine.spending import retinues
from engine.spending.monuments import RaiseMonument
from engine.spending.public_works import FundPublicWorks
from engine.state.orders import Order
from engine.steward.plan import Plan

Use = Callable[[Plan], None]

_POOR = 45  # the Prosperity under which public works repay their price soonest
_JOBS_HELPED = 2  # A retinue that would help fewer is not worth its pay.


def monument(plan: Plan) -> None:
    """If it cannot be had now, the coin for it is put by, unless that is more than the court leaves alone."""
    key, realm = RaiseMonument.key, plan.realm
    if realm.loans or plan.has_ordered(key):
        return
    price = RaiseMonument().price(plan.view, Order(kind=key, name=key)).coin
    if price > plan.rules.stipends.hoard_collects * plan.income:
        return
    if not plan.act(key, f"Coin is lying idle, and it wins Renown {plan.rules.monuments.renown}."):
        due = realm.last_monument and realm.last_monument.next_month(plan.rules.acts[key].months_between)
        waits = max(0, due.seasons - plan.view.date.next_turn().seasons) if due else 0
        plan.reserve += max(0, price - waits * max(0, plan.surplus))


def retinue(plan: Plan) -> None:
    """The one that would help most of this season's work."""
    projects = plan.rules.projects
    jobs = [[one.kind, one.name, *([projects[one.name].group] if one.name in projects else [])] for one in _led(plan)]
    helped = {
        key: sum(any(applies(effect, tags) for effect in row.effects) for tags in jobs)
        for key, row in plan.rules.retinues.items()
    }
    best = max(helped, key=helped.__getitem__, default=None)
    if best and helped[best] >= _JOBS_HELPED and not retinues.kept(plan.view):
        plan.act(retinues.KeepRetinue.key, f"{plan.rules.retinues[best].about} We have such work in hand.", best)


def public_works(plan: Plan) -> None:
    _fund_works(plan, governing.level(plan.view).value, "Coin is lying idle, and Prosperity lasts.")


def relief(plan: Plan) -> None:
    _fund_works(
        plan,
        min(_POOR, governing.level(plan.view).value),
        f"Prosperity is only {plan.realm.prosperity}, so they will soon repay their price.",
    )


USUAL: tuple[Use, ...] = (relief, monument, retinue, public_works)


def spend(plan: Plan, uses: Sequence[Use] = USUAL) -> None:
    """The earlier a use comes, the better its claim. A realm at war keeps a Collect in hand."""
    reserve = plan.reserve
    plan.reserve += plan.income if plan.view.affairs.wars_of(plan.realm.id) else plan.income // 2
    for use in uses:
        use(plan)
    plan.reserve = reserve


def _led(plan: Plan) -> list[Order]:
    return [order for order in plan.realm.orders if order.officer]


def _fund_works(plan: Plan, under: int, why: str) -> None:
    open_land = [one for one in plan.view.provinces if not (one.occupier or one.besieger)]
    if plan.realm.prosperity < under and open_land and not plan.has_ordered(FundPublicWorks.key):
        plan.act(FundPublicWorks.key, why, max(open_land, key=lambda one: one.unrest).id)
