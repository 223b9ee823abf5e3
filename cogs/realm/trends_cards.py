"""A realm's figures over the years, in words beside their chart."""

from collections.abc import Callable, Mapping

from bot.pictures.trends import chart
from bot.store.ledgers import Figures
from bot.text.card import Card, File
from bot.text.markup import bold, lines, plain, signed
from engine.base.calendar import Date
from engine.economy.ledgers import LedgersClosed

_CHARTED: dict[str, Callable[[LedgersClosed], int]] = {
    "Prosperity": lambda closed: closed.prosperity,
    "Enthusiasm": lambda closed: closed.enthusiasm,
    "Wealth": lambda closed: closed.wealth,
    "Military": lambda closed: closed.military,
    "Legitimacy": lambda closed: closed.legitimacy,
    "Coin": lambda closed: closed.coin,
    "Grain": lambda closed: closed.grain,
    "Pops": lambda closed: closed.pops,
}


def trends_card(realm: str, figures: Figures, say: Callable[[str], str] = str) -> Card:
    card = Card(f"Trends of {realm}")
    if not figures:
        card.text = "There are no figures to chart. They are written down at each seasonal turn."
        return card
    first, last = min(figures), max(figures)
    series = {label: {date: of(closed) for date, closed in figures.items()} for label, of in _CHARTED.items()}
    period = first.season_name + ("" if first == last else f" to {last.season_name}")
    card.text = lines(*(_course(label, values) for label, values in series.items()))
    card.footer = f"{period}, as each season's ledgers closed"
    alt = f"Charts of {realm}, {period}. " + plain(card.text).replace("\n", ". ")
    card.picture = File("trends.png", chart(realm, series, period, say), alt)
    return card


def _course(label: str, values: Mapping[Date, int]) -> str:
    figures = list(values.values())
    first, last, low, high = figures[0], figures[-1], min(figures), max(figures)
    now = bold(f"{label} {last}")
    if low == high:
        return now if len(figures) == 1 else f"{now} · unchanged"
    extremes = (f"{word} {value}" for word, value in (("low", low), ("high", high)) if value not in (first, last))
    return " · ".join([now, f"{signed(last - first)} from {first}", *extremes])
