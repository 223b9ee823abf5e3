"""Collect: taxes, trade and the harvest."""

from math import prod

from engine.base.calendar import HARVEST_MONTH
from engine.base.phrases import signed
from engine.core import ledger
from engine.core.effects import Part, Total, applying, pairs, total
from engine.core.play import Play
from engine.core.view import View
from engine.economy.governing import ungoverned
from engine.economy.totals import Share, rounded_once
from engine.rules.effects import Figure
from engine.state.events import Fact, only
from engine.state.province import Province


class Collected(Fact):
    coin: int
    parts: list[tuple[str, int]]


def collect(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm)
        takings = income(view)
        cause = play.tell(Collected(coin=takings.value, parts=pairs(takings.parts)), only(realm.id))
        realm.last_collect = takings.value
        ledger.change(play, realm, "coin", takings.value, "Collect", cause=cause)
        if play.date.month == HARVEST_MONTH:
            ledger.change(play, realm, "grain", harvest(view).value, "Harvest")


def income(view: View) -> Total:
    """The coin that Collect brings as things stand."""
    view = view.still()
    tax = max(0, view.rules.tax_levels[view.realm.tax].percent + total(view, Figure.TAX_PERCENT).value)
    trade = max(0, 100 + total(view, Figure.TRADE_PERCENT).value)
    routes = [Part(payment.name, view.rules.collect.route_trade) for payment in view.realm.payments if payment.route]
    return rounded_once(
        [_takings(view, province, tax, trade) for province in view.provinces]
        + [(part.label, part.amount * trade, 100) for part in (*total(view, Figure.TRADE).parts, *routes)]
    )


def harvest(view: View) -> Total:
    """The grain that the harvest brings as things stand."""
    view, crops = view.still(), []
    for province in view.provinces:
        bonus = total(view, Figure.HARVEST_PERCENT, province=province).value
        crop = province.commoners * view.rules.collect.harvest * max(0, 100 + bonus)
        if province.occupier:
            crops.append((f"{province.name} (occupied)", 0, 1))
        else:
            crops.append((f"{province.name} ({bonus:+}%)" if bonus else province.name, crop, 100))
    return rounded_once(crops)


def local_stability(view: View, province: Province) -> int:
    """The percentage that a province's unrest adds to what it pays."""
    reached = [band for band in view.rules.collect.local_stability if province.unrest >= band.from_unrest]
    return max(reached, key=lambda band: band.from_unrest).percent if reached else 0


def payers(view: View, province: Province) -> int:
    """Its pops, weighed by what they pay."""
    return province.commoners + view.rules.collect.burgher_weight * province.burghers


def _takings(view: View, province: Province, tax: int, trade: int) -> Share:
    """`tax` and `trade` are percentages."""
    if province.occupier:
        return f"{province.name} (occupied)", 0, 1
    divisor, percents = view.rules.collect.prosperity_divisor, []
    stalls = sum([one.amount for one in applying(view, Figure.TRADE, province=province) if one.effect.local])
    notes = [f"trade {stalls}"] if stalls else []
    if stability := local_stability(view, province):
        percents.append(max(0, 100 + stability))
        notes.append(f"local Stability {signed(stability)}%")
    if province.integration:
        percents.append(view.rules.territory.integrating_percent)
        notes.append("not yet integrated")
    elif province.id in ungoverned(view):
        percents.append(view.rules.governing.pays_percent)
        notes.append("ungoverned")
    full = payers(view, province) * view.realm.prosperity * tax + stalls * trade * divisor
    label = f"{province.name} ({', '.join(notes)})" if notes else province.name
    return label, full * prod(percents), 100 * divisor * 100 ** len(percents)
