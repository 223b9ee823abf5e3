"""Sensible House Actions for the coming months, from one player's view alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from engine.base.refusal import passes
from engine.core.orders import steps
from engine.core.view import View
from engine.house import assets, books
from engine.house.actions import QUEUE, abroad, growth, holdings, manage, troops, wealth
from engine.state.house import DEFENSE, LANDS, POWER, WEALTH, House, Stronghold
from engine.state.orders import Details, Order, ResourceDetails, SiteDetails

# A lord's own habits, not rules of the game.
_WEALTH_KEPT = 5  # free points that are not spent on what can wait
_COIN_WANTED = 60
_LEGITIMACY_WANTED = 60
_WORTH_TRYING = 0.5  # the least chance of success


@dataclass(frozen=True, slots=True)
class HouseAdvice:
    order: Order
    why: str


Ideas = Iterator[tuple[HouseAdvice, int]]  # each with the months that it is worth


def advise(view: View) -> list[HouseAdvice]:
    """An action for each month left in the season that has none yet. They can all be placed, in this order.

    It never starts a war, takes land, or spends a point that an action before it may need.
    """
    if not (books.has_house(view) and view.realm.standing):
        return []
    orders, turn = QUEUE.queued(view), view.date.next_turn()
    advised: list[HouseAdvice] = []
    for advice, months in _ideas(view, books.house_of(view)):
        if any((order.name, order.target) == (advice.order.name, advice.order.target) for order in orders):
            continue
        for _ in range(months if _promising(view, advice.order) else 0):
            order = advice.order.copied()
            month = QUEUE.schedule(view, [*orders, order])[-1]
            if month and month <= turn and len(orders) < view.rules.noble_house.months_queued:
                orders.append(order)
                advised.append(HouseAdvice(order, advice.why))
    return advised


def _promising(view: View, order: Order) -> bool:
    if not passes(steps.check, view, QUEUE.actions[order.kind], order):
        return False
    trial = QUEUE.trial_of(view, order)
    return trial is None or trial.chance() >= _WORTH_TRYING


def _advice(
    kind: str, target: str | None, why: str, amount: int | None = None, details: Details | None = None
) -> HouseAdvice:
    return HouseAdvice(Order(kind=kind, name=kind, target=target, amount=amount, details=details), why)


def _ideas(view: View, house: House) -> Ideas:
    """The most pressing first."""
    if view.affairs.wars_of(view.realm.id):
        yield _advice(abroad.WageWars.key, abroad.LEAD, "You are at war, and the lord's presence helps in battle."), 1
    spare = house.free(WEALTH) - sum(site.lacking for site in house.investments)
    if view.realm.coin < _COIN_WANTED and spare > 0:
        yield _advice(wealth.GenerateCoin.key, None, "The treasury is low, and the House has Wealth to spare."), 1
    yield from _unfinished(view, house)
    yield from _beginnings(view, house)
    cheapest = min(view.rules.tournaments, key=lambda key: view.rules.tournaments[key].wealth, default=None)
    if cheapest and view.realm.legitimacy < _LEGITIMACY_WANTED and spare > _WEALTH_KEPT:
        yield _advice(wealth.HostTournaments.key, cheapest, "A small tournament is a cheap way to Legitimacy."), 1
    yield from _for_fortunes(view, house)


def _months(view: View, lacking: int, free: int) -> int:
    """As many as are likely to be needed, so that few lapse for want of anything to do."""
    return -(-min(lacking, free) // max(1, view.rules.house_tests.most_degrees - 1))


def _unfinished(view: View, house: House) -> Ideas:
    for site in house.sites:
        name = holdings.BuildDefenses.key if isinstance(site, Stronghold) else holdings.EstablishInvestment.key
        advice = _advice(name, site.kind, f"The {site.name} is begun, and does nothing until it is paid for.")
        advice.order.details = SiteDetails(province=site.province)
        yield advice, _months(view, site.lacking, house.free(site.resource))
    for troop in house.troops:
        why = f"The {troop.name} cannot fight until their training is done."
        yield _advice(troops.TrainTroops.key, troop.kind, why), _months(view, troop.lacking, house.free(POWER))


def _beginnings(view: View, house: House) -> Ideas:
    """Only what the House can pay for in full, and one of a kind at a time."""
    busy = {work.resource for work in house.works if work.lacking}
    uses = {POWER: _new_troops, WEALTH: _new_investments, DEFENSE: _new_walls, LANDS: _new_growth}
    for resource, ideas in uses.items():
        if resource not in busy:
            yield from islice(ideas(view, house), 1)


def _new_troops(view: View, house: House) -> Ideas:
    drill = view.rules.unit_training[view.rules.train_troops.usual_training].cost
    for key, row in view.rules.unit_types.items():
        if not (row.hired or row.population or row.coastal) and row.cost + drill <= house.free(POWER):
            why = "Free Power does nothing, and the House's troops draw no pay."
            yield _advice(troops.TrainTroops.key, key, why), _months(view, row.cost + drill, house.free(POWER))


def _new_investments(view: View, house: House) -> Ideas:
    for key, row in sorted(view.rules.wealth_holdings.items(), key=lambda one: (-one[1].fortunes, one[1].months)):
        advice = _advice(holdings.EstablishInvestment.key, key, f"The {row.name} would better House Fortunes for good.")
        if row.fortunes > 0 and row.cost + _WEALTH_KEPT <= house.free(WEALTH) and _promising(view, advice.order):
            yield advice, _months(view, row.cost, house.free(WEALTH))


def _new_walls(view: View, house: House) -> Ideas:
    for key, row in sorted(view.rules.defense_holdings.items(), key=lambda one: one[1].cost):
        if row.cost <= house.free(DEFENSE):
            why = f"A {row.name} is the quickest way to turn free Defense into free Military."
            yield _advice(holdings.BuildDefenses.key, key, why), _months(view, row.cost, house.free(DEFENSE))


def _new_growth(view: View, house: House) -> Ideas:
    seat = view.realm.capital
    coming = assets.next_size(view.rules, house, seat)
    if coming and (lacking := coming.cost - assets.community_points(house, seat)) <= house.free(LANDS):
        why = f"A {coming.name} at {view.province(seat).name} would bring Population, and in time more holdings."
        yield _advice(growth.EncourageGrowth.key, seat, why), _months(view, lacking, house.free(LANDS))


def _for_fortunes(view: View, house: House) -> Ideas:
    """Raise a Resource that drags Fortunes down, from one that nothing is invested in and that Fortunes ignores."""
    rows, wanted = view.rules.house_resources, 2
    for key, row in rows.items():
        behind = [band.modifier for band in row.fortunes if band.from_score <= house.score(key)][-1:]
        ahead = [band.modifier for band in row.fortunes if band.from_score > house.score(key)][:1]
        idle = [s for s in manage.sources(view, key) if s not in (WEALTH, POWER) and not rows[s].fortunes]
        if behind < ahead and idle and house.free(idle[0]) >= wanted + _WEALTH_KEPT:
            why = f"More {row.name} would better House Fortunes, and {rows[idle[0]].name} can be spared."
            yield _advice(manage.ManageResources.key, key, why, wanted, ResourceDetails(source=idle[0])), 1
