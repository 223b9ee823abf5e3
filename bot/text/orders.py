"""Orders and odds in words."""

from bot.text.card import Card
from bot.text.markup import bold, figure, lines, listed, signed, small
from engine.core.d100 import Odds
from engine.core.orders.book import Placed
from engine.core.orders.kind import Preview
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
    return lines(bold(description) + chance + when, small(terms(view, order)))


def placed_card(view: View, placed: Placed) -> Card:
    preview = placed.preview
    replaced = f"It replaces the earlier order, {placed.replaced}." if placed.replaced else None
    card = Card(
        f"Ordered: {placed.description}", lines(terms(view, placed.order), replaced, *preview.lines), tone="good"
    )
    if preview.odds:
        card.add(f"Chance {preview.odds.chance}%", odds_lines(preview.odds))
    return card.add("Before and after", *(f"{label} {before} → {after}" for label, before, after in preview.changes))
