"""Orders and odds in words."""

from collections.abc import Iterator

from bot.text.card import Card
from bot.text.markup import bold, figure, lines, listed, signed, small
from engine.core.d100 import Odds
from engine.core.orders.book import Placed
from engine.core.orders.kind import Phase, Preview
from engine.core.orders.reckoning import Entry, Reckoning
from engine.core.view import View
from engine.state.orders import Order

LOCKED = "The last tick was undone, so orders are locked until it is taken again."


def odds_lines(odds: Odds) -> str:
    """A test's target, part by part."""
    first, *rest = odds.parts
    return lines(
        f"{first.label} {figure(first.amount)}",
        *(f"{part.label} {signed(part.amount)}" for part in rest),
        f"{bold(f'Target {figure(odds.target)}')}: roll that or less on a d100",
    )


def terms(view: View, order: Order) -> str:
    """`By Steward Oswin, with Marshal Ida · repeats`."""
    officers = view.realm.officers
    crew = [officers[officer].styled for officer in order.crew if officer in officers]
    parts = [
        f"By {crew[0]}, with {listed(crew[1:])}" if len(crew) > 1 else f"By {crew[0]}" if crew else "",
        f"rerolls a failure with a {order.reroll.title()} Point" if order.reroll else "",
        "repeats" if order.repeat else "",
    ]
    return " · ".join(part for part in parts if part)


def order_line(view: View, order: Order, description: str, preview: Preview) -> str:
    chance = f" · {preview.odds.chance}%" if preview.odds else ""
    when = f" · {preview.when}" if preview.when else ""
    price = preview.price.in_words(view)
    notes = " · ".join(filter(None, [terms(view, order), price and f"It {price}"]))
    return lines(bold(description) + chance + when, small(notes), _own_line(order), preview.warning)


def _own_line(order: Order) -> str:
    return order.line and f"“{order.line}”"


def standing_line(season: Reckoning, order: Order) -> str:
    """An order that waits, as `/orders` lists it."""
    view, entry = season.view, season.of(order)
    if entry.lapse:
        return will_lapse(view, entry)
    return order_line(view, order, entry.kind.describe(view, order), season.preview(order))


def will_lapse(view: View, entry: Entry) -> str:
    return f"{bold(entry.kind.describe(view, entry.order))} will lapse as things stand. {entry.lapse}"


def lapsing(season: Reckoning, phase: Phase | None = None) -> Iterator[str]:
    """Every order that will lapse, or those of one phase."""
    return (will_lapse(season.view, one) for one in season.entries if one.lapse and phase in (None, one.kind.phase))


def upsets(before: Reckoning, after: Reckoning, will: str = "will now") -> Iterator[str]:
    """What a deed or an answer does to the orders that wait."""
    view = after.view
    for upset in after.upsets(before):
        what = bold(upset.now.kind.describe(view, upset.now.order))
        if upset.now.lapse:
            yield f"Your order {what} {will} lapse. {upset.now.lapse}"
        else:
            yield f"Your order {what} {will} cost {upset.now.price.beyond(upset.was.price)} more."


def placed_card(view: View, placed: Placed) -> Card:
    preview = placed.preview
    replaced = f"It replaces the earlier order, {placed.replaced}." if placed.replaced else None
    text = lines(
        preview.warning and bold(preview.warning),
        terms(view, placed.order),
        replaced,
        *preview.lines,
        _own_line(placed.order),
    )
    card = Card(f"Ordered: {placed.description}", text, tone="warning" if preview.warning else "good")
    if preview.odds:
        card.add(f"Chance {preview.odds.chance}%", odds_lines(preview.odds))
    return card.add("Before and after", *(f"{label} {before} → {after}" for label, before, after in preview.changes))
