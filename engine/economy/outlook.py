"""What the coming seasons hold for the treasury and the store, if nothing changes."""

from collections.abc import Callable, Iterable

from engine.base.calendar import HARVEST_MONTH, Date
from engine.core.effects import Total
from engine.core.view import View
from engine.economy.authority import allowance
from engine.economy.collect import harvest, income
from engine.economy.feed import Meal, meal
from engine.economy.loans import interest
from engine.economy.payments import coin_due, grain_due
from engine.state.economy import Loan
from engine.state.province import Province

SEASONS = 4


def coin_for_feed(view: View) -> int:
    """The treasury once the next Collect and the payments between realms are in."""
    takings = income(view).value
    return max(0, view.realm.coin + takings + sum(coin_due(view, one, takings) for one in view.realm.payments))


def next_meal(view: View) -> Meal:
    return _meal(view, coin_for_feed(view))


def _meal(view: View, coin: int) -> Meal:
    return meal(view, max(0, view.realm.grain + _grain_in(view, view.date.next_turn())), coin)


def after_upkeep(view: View, bills: Iterable[Callable[[View], Total]]) -> View:
    """The realm as the Act step will find it: its clocks run on, Collect in, and Feed and Upkeep paid."""
    months = view.date.months_to_turn
    later = [_later(one, months) for one in view.provinces if one.building or one.integration]
    then = view.supposing(provinces=later) if later else view.still()
    coin = coin_for_feed(then)
    coin -= _meal(then, coin).spent + sum(bill(then).value for bill in bills)
    return then.supposing({"coin": max(0, coin), "authority": allowance(then).value, "loans": _in_arrears(then, -coin)})


def _in_arrears(view: View, short: int) -> dict[str, Loan]:
    """Interest is the last bill, so it is the first to go unpaid and be added to the debt."""
    loans = dict(view.realm.loans)
    for key, loan in reversed(view.realm.loans.items()):
        if (unpaid := min(short, interest(view, loan), view.rules.loans.most_owed - loan.owed)) > 0:
            loans[key], short = loan.altered(owed=loan.owed + unpaid), short - unpaid
    return loans


def _later(province: Province, months: int) -> Province:
    done = [key for key, left in province.building.items() if left <= months and key not in province.holdings]
    building = {key: left - months for key, left in province.building.items() if left > months}
    integration = max(0, province.integration - months)
    return province.altered(holdings=[*province.holdings, *done], building=building, integration=integration)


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
