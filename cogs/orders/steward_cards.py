"""The steward's advice and forecasts in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.text.buttons import MY_ORDERS
from bot.text.card import Card
from bot.text.markup import bold, code, count, lines, small
from cogs.orders import routes
from engine.core.orders.price import Price
from engine.core.view import View
from engine.handlers import ORDERS
from engine.steward.forecast import Forecast, Range
from engine.steward.plan import Counsel

CHIEF_RISKS = 6


def advice_card(view: View, advice: list[Counsel]) -> Card:
    text = "Your own orders stand, and these fit around them." if advice else "The steward has nothing to add."
    card = Card("The steward's advice", text, footer="The steward knows only what you know.")
    card.add("At once, and for good", *_said(one for one in advice if one.at_once))
    orders = [one.order for one in advice if one.order]
    season = ORDERS.reckon(view, [*ORDERS.listed(view), *orders])
    price = Price.of_all(season.of(order).price for order in orders).in_words(view)
    said = _said(one for one in advice if not one.at_once)
    return card.add("Orders, which you can still change", *said, price and f"In all, that {price}.")


def _said(advice: Iterable[Counsel]) -> Iterator[str]:
    """A House may be told the same for each of its months, which is said once."""
    for (what, why), times in Counter((one.what, one.why) for one in advice).items():
        yield lines(bold(what) + (f" × {times}" if times > 1 else ""), small(why))


def going_away(*, shares_the_realm: bool) -> str:
    return lines(
        "Until you are back you count as ready, and ticks do not ping you.",
        "Before each tick the steward answers decisions and gives orders for the realm, and for your estate and House."
        " It keeps the orders that you have given, and starts no war.",
        "While another of the realm's players is here, it only finds work for your Adventurer."
        if shares_the_realm
        else None,
        f"All that it does is in {code('/report')}.",
    )


def forecast_card(view: View, told: Forecast) -> Card:
    card = Card(
        f"{view.realm.name} by {told.until.season_name}",
        "If your present orders run their course, you give no more, and every decision takes its default.",
        footer=f"{told.runs} runs, with fresh dice and guesses for all that is hidden from you.",
        buttons=[routes.steward().button("Ask the steward", style="primary"), MY_ORDERS],
    )
    risks = [
        f"{bold(risk.what)} by {risk.by.season_name} in {count(risk.in_ten, 'run')} of 10."
        for risk in told.risks[:CHIEF_RISKS]
    ]
    card.add("The chief risks", *risks or ["Nothing goes badly wrong in as many as 1 run of 10."])
    return card.add("The figures", *map(_range, told.ranges), small("Eight runs of ten end within each range."))


def _range(one: Range) -> str:
    spread = f" ({one.low} to {one.high})" if one.low < one.high else ""
    return f"{one.label} {one.now} → {bold(one.middle)}{spread}"
