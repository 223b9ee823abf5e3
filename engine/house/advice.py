"""Sensible House Actions for the coming months, from one player's view alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.house import assets, books
from engine.house.actions import abroad, holdings, lands, manage, troops, wealth
from engine.house.actions.holdings import PROVINCE
from engine.house.queue import HOUSE_ACTIONS, queued, schedule, trial_of
from engine.refusal import Refusal
from engine.state.house import DEFENSE, LANDS, POWER, WEALTH, House, Stronghold
from engine.state.orders import Order
from engine.view import View

WEALTH_KEPT = 5  # free points that are not spent on what can wait
COIN_WANTED = 60
LEGITIMACY_WANTED = 60
WORTH_TRYING = 0.5  # the least chance of success


@dataclass(frozen=True, slots=True)
class Counsel:
    order: Order
    why: str


def advise(view: View) -> list[Counsel]:
    """An action for each month left in the season that has none yet. They can all be placed, in this order.

    It never starts a war, takes land, or spends a point that an action before it may need.
    """
    if not (books.has_house(view) and view.realm.standing):
        return []
    orders, turn = queued(view), view.date.next_turn()
    advice: list[Counsel] = []
    for counsel, months in _ideas(view, books.house_of(view)):
        if any((order.name, order.target) == (counsel.order.name, counsel.order.target) for order in orders):
            continue
        for _ in range(months if _promising(view, counsel.order) else 0):
            order = counsel.order.model_copy(deep=True)
            month = schedule(view, [*orders, order])[-1]
            if month and month <= turn and len(orders) < view.rules.noble_house.months_queued:
                orders.append(order)
                advice.append(Counsel(order, counsel.why))
    return advice


def _promising(view: View, order: Order) -> bool:
    try:
        HOUSE_ACTIONS.check(view, order)
    except Refusal:
        return False
    trial = trial_of(view, order)
    return trial is None or trial.chance() >= WORTH_TRYING


def _counsel(name: str, target: str | None, why: str, amount: int | None = None, **details: int | str) -> Counsel:
    return Counsel(Order(kind=HOUSE_ACTIONS.key, name=name, target=target, amount=amount, details=details), why)


def _ideas(view: View, house: House) -> Iterator[tuple[Counsel, int]]:
    """The most pressing first, each with the months that it is worth."""
    if view.affairs.wars_of(view.realm.id):
        yield _counsel(abroad.WageWars.key, abroad.LEAD, "You are at war, and the lord's presence helps in battle."), 1
    spare = house.free(WEALTH) - sum(site.lacking for site in house.investments)
    if view.realm.coin < COIN_WANTED and spare > 0:
        yield _counsel(wealth.GenerateCoin.key, None, "The treasury is low, and the House has Wealth to spare."), 1
    yield from _unfinished(view, house)
    yield from _beginnings(view, house)
    cheapest = min(view.rules.tournaments, key=lambda key: view.rules.tournaments[key].wealth, default=None)
    if cheapest and view.realm.legitimacy < LEGITIMACY_WANTED and spare > WEALTH_KEPT:
        yield _counsel(wealth.HostTournaments.key, cheapest, "A small tournament is a cheap way to Legitimacy."), 1
    yield from _for_fortunes(view, house)


def _months(view: View, lacking: int, free: int) -> int:
    """As many as are likely to be needed, so that few lapse for want of anything to do."""
    return -(-min(lacking, free) // max(1, view.rules.house_tests.most_degrees - 1))


def _unfinished(view: View, house: House) -> Iterator[tuple[Counsel, int]]:
    for site in house.sites:
        name = holdings.BuildDefenses.key if isinstance(site, Stronghold) else holdings.EstablishInvestment.key
        counsel = _counsel(name, site.kind, f"The {site.name} is begun, and does nothing until it is paid for.")
        counsel.order.details[PROVINCE] = site.province
        yield counsel, _months(view, site.lacking, house.free(site.resource))
    for troop in house.troops:
        why = f"The {troop.name} cannot fight until their training is done."
        yield _counsel(troops.TrainTroops.key, troop.kind, why), _months(view, troop.lacking, house.free(POWER))


def _beginnings(view: View, house: House) -> Iterator[tuple[Counsel, int]]:
    """Only what the House can pay for in full, and one of a kind at a time."""
    rules, busy = view.rules, {work.resource for work in house.works if work.lacking}
    drill = rules.unit_training[rules.train_troops.usual_training].cost
    plain = {
        key: row.cost + drill
        for key, row in rules.unit_types.items()
        if not (row.hired or row.population or row.coastal)
    }
    if POWER not in busy and (unit := next((key for key, cost in plain.items() if cost <= house.free(POWER)), None)):
        why = "Free Power does nothing, and the House's troops draw no pay."
        yield _counsel(troops.TrainTroops.key, unit, why), _months(view, plain[unit], house.free(POWER))
    lucky = sorted(rules.wealth_holdings.items(), key=lambda one: (-one[1].fortunes, one[1].months))
    affordable = (
        (
            _counsel(holdings.EstablishInvestment.key, key, f"The {row.name} would better House Fortunes for good."),
            row.cost,
        )
        for key, row in lucky
        if WEALTH not in busy and row.fortunes > 0 and row.cost + WEALTH_KEPT <= house.free(WEALTH)
    )
    for counsel, cost in [one for one in affordable if _promising(view, one[0].order)][:1]:
        yield counsel, _months(view, cost, house.free(WEALTH))
    for key, walls in sorted(rules.defense_holdings.items(), key=lambda one: one[1].cost)[:1]:
        if DEFENSE not in busy and walls.cost <= house.free(DEFENSE):
            why = f"A {walls.name} is the quickest way to turn free Defense into free Military."
            yield _counsel(holdings.BuildDefenses.key, key, why), _months(view, walls.cost, house.free(DEFENSE))
    seat = view.realm.capital
    coming, community = assets.sizes(rules, house, seat)[1], assets.at(house.communities, seat)
    lacking = coming.cost - (community.points if community else 0) if coming else 0
    if coming and LANDS not in busy and lacking <= house.free(LANDS):
        why = f"A {coming.name} at {view.province(seat).name} would bring Population, and in time more holdings."
        yield _counsel(lands.EncourageGrowth.key, seat, why), _months(view, lacking, house.free(LANDS))


def _for_fortunes(view: View, house: House) -> Iterator[tuple[Counsel, int]]:
    """Raise a Resource that drags Fortunes down, from one that nothing is invested in and that Fortunes ignores."""
    rows, wanted = view.rules.house_resources, 2
    for key, row in rows.items():
        behind = [band.modifier for band in row.fortunes if band.from_score <= house.score(key)][-1:]
        ahead = [band.modifier for band in row.fortunes if band.from_score > house.score(key)][:1]
        idle = [s for s in manage.sources(view, key) if s not in (WEALTH, POWER) and not rows[s].fortunes]
        if behind < ahead and idle and house.free(idle[0]) >= wanted + WEALTH_KEPT:
            why = f"More {row.name} would better House Fortunes, and {rows[idle[0]].name} can be spared."
            yield _counsel(manage.ManageResources.key, key, why, wanted, source=idle[0]), 1
