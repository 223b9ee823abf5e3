"""Needs: how well grain, goods and faith are met."""

from bisect import bisect_right
from dataclasses import dataclass

from engine.core import ledger
from engine.core.characteristics import wealth
from engine.core.effects import Total, total
from engine.core.play import Play
from engine.core.view import View
from engine.economy.feed import appetite
from engine.economy.totals import Share, exact, rounded_once
from engine.rules.effects import Figure
from engine.state.economy import ABUNDANT, FULFILLED


@dataclass(frozen=True, slots=True)
class Met:
    percent: int
    band: int


def set_needs(play: Play) -> None:
    for realm in play.realms():
        for need, met in fulfilment(play.view(realm)).items():
            ledger.put(play, realm, "needs", met.band, f"{play.rules.needs[need].name} {met.percent}% met", key=need)


def fulfilment(view: View) -> dict[str, Met]:
    """Each need as things stand. Grain goes by the last Feed."""
    view = view.still()
    grain = _met(view, (view.realm.fed, 1), 100)
    if grain.band == FULFILLED and view.realm.grain >= view.rules.fulfilment.abundant_seasons * appetite(view).value:
        grain = Met(grain.percent, ABUNDANT)
    return {
        "grain": grain,
        "goods": _met(view, exact(_goods(view)), sum(province.burghers for province in view.provinces)),
        "faith": _met(view, exact(_faith(view)), sum(province.pops for province in view.provinces)),
    }


def goods(view: View) -> Total:
    return rounded_once(_goods(view))


def faith(view: View) -> Total:
    return rounded_once(_faith(view))


def _goods(view: View) -> list[Share]:
    rule, riches = view.rules.fulfilment, wealth(view).value
    return [
        (f"Wealth {riches} ÷ {rule.wealth_per_good}", riches, rule.wealth_per_good),
        *((part.label, part.amount, 1) for part in total(view, Figure.GOODS).parts),
        *((payment.name, rule.route_goods, 1) for payment in view.realm.payments if payment.route),
    ]


def _faith(view: View) -> list[Share]:
    rule = view.rules.fulfilment
    shares = []
    for province in view.provinces:
        twice = rule.faith_per_size * province.halves  # Size is counted in halves.
        if province.religion == view.realm.religion:
            shares.append((province.name, twice, 2))
        else:
            shares.append((f"{province.name} (another religion)", twice * rule.other_faith_percent, 2 * 100))
    return [*shares, *((part.label, part.amount, 1) for part in total(view, Figure.FAITH).parts)]


def _met(view: View, supply: tuple[int, int], demand: int) -> Met:
    over, under = supply
    percent = 100 * over // (under * demand) if demand else 100
    return Met(percent, bisect_right(view.rules.fulfilment.bands_from, percent))
