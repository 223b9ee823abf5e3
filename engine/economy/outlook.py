"""What the coming seasons hold for the treasury and the store, if nothing changes."""

from engine.base.calendar import HARVEST_MONTH, Date
from engine.core.view import View
from engine.economy.collect import harvest, income
from engine.economy.feed import Meal, meal
from engine.economy.payments import coin_due, grain_due

SEASONS = 4


def coin_for_feed(view: View) -> int:
    """The treasury once the next Collect and the payments between realms are in."""
    takings = income(view).value
    return max(0, view.realm.coin + takings + sum(coin_due(view, one, takings) for one in view.realm.payments))


def next_meal(view: View) -> Meal:
    return meal(view, max(0, view.realm.grain + _grain_in(view, view.date.next_turn())), coin_for_feed(view))


def grain_runs_out(view: View) -> Date | None:
    """The first seasonal turn of the coming year at which the store does not feed everyone."""
    grain = view.realm.grain
    for turn in (view.date.next_turn(count) for count in range(1, SEASONS + 1)):
        grain = max(0, grain + _grain_in(view, turn))
        served = meal(view, grain, 0)
        if served.eaten < served.needed:
            return turn
        grain -= served.eaten + served.spoilt
    return None


def _grain_in(view: View, turn: Date) -> int:
    pacts = sum(grain_due(view, one) for one in view.realm.payments if one.until is None or turn <= one.until)
    return pacts + (harvest(view).value if turn.month == HARVEST_MONTH else 0)
