"""`/steward`: advice to accept with a button, and leaving the realm in the steward's hands."""

from bot.chronicle.report import outcome
from bot.model.change import Change
from bot.model.seating import Seat
from bot.text import shared_routes
from bot.text.buttons import MY_ORDERS, MY_REALM, MY_TURN, WHAT_I_MISSED
from bot.text.card import Card
from bot.text.markup import bold, bullets, code, count
from bot.text.routing import checksum
from bot.ui import Caller, Cog
from bot.ui.council import echo
from bot.ui.pages import leads_back
from bot.ui.turn import noting_away, tick_if_all_ready
from cogs.orders import routes
from cogs.orders.steward_cards import advice_card, going_away
from engine.core.gate import check_may_act
from engine.core.view import View
from engine.steward.advice import StewardActed, advise, follow
from engine.steward.plan import Charge, Counsel

cog = Cog("Steward")


def _advice(view: View, seat: Seat) -> list[Counsel]:
    check_may_act(view.realm)
    return advise(view, Charge(seat.realm, (seat.adventurer,) if seat.adventurer else ()))


def _checksum(advice: list[Counsel]) -> int:
    return checksum(*(counsel.what for counsel in advice))


def _card(caller: Caller) -> Card:
    advice, away = _advice(caller.view, caller.seat), caller.seat.away
    card, mixed = advice_card(caller.view, advice), len({one.at_once for one in advice}) > 1
    card.buttons = [
        *([routes.steward_accept(_checksum(advice), True).button("Accept", style="success")] if advice else []),
        *([routes.steward_accept(_checksum(advice), False).button("Only the orders")] if mixed else []),
        shared_routes.steward_away(False).button("I am back")
        if away
        else routes.steward_leave().button("I am going away"),
        MY_ORDERS,
    ]
    return noting_away(caller, card)


@cog.command("steward")
@leads_back(MY_ORDERS)
@cog.action(routes.steward)
async def steward(caller: Caller) -> Card:
    """Ask the steward for a full set of orders, or leave the realm in its hands."""
    return _card(caller)


@cog.action(routes.steward_accept, stale=_card)
async def accept(caller: Caller, mark: int, everything: bool) -> Card:
    def take(change: Change) -> Card | None:
        play, realm = change.play, caller.realm_in(change)
        advice = _advice(play.view(realm), caller.seat_in(change.campaign))
        if _checksum(advice) != mark:
            return None
        wanted = [counsel for counsel in advice if everything or not counsel.at_once]
        refused = dict(follow(play, realm, wanted, asked=True))
        done = [counsel for counsel in wanted if counsel not in refused]
        if done:
            echo(caller, change, "took the steward's advice", bullets(counsel.what for counsel in done))
        orders = sum(not counsel.at_once for counsel in done)
        card = Card("The steward's advice is taken", f"{count(orders, 'order')} given." if orders else "", tone="good")
        results = (event for event in play.events if event.kind != StewardActed.kind)
        card.add("What came of it", *outcome(results, play.view(realm)))
        return card.add("Not possible after all", *(f"{bold(one.what)}: {why}" for one, why in refused.items()))

    if (card := await caller.change(take)) is None:
        return _card(caller).noting("Things have changed since then, so nothing was done. This is the advice now.")
    card.buttons = [
        shared_routes.orders().button("Orders", style="primary"),
        routes.steward().button("Anything more?"),
        shared_routes.ready(True).button("I am ready", style="success"),
    ]
    return card


@cog.action(routes.steward_leave)
async def leave(caller: Caller) -> Card:
    question = going_away(shares_the_realm=len(caller.campaign.players(caller.seat.realm)) > 1)
    return shared_routes.steward_away(True).confirm(
        question, "Leave it to the steward", title="Going away?", style="primary"
    )


@cog.action(shared_routes.steward_away)
async def go_away(caller: Caller, away: bool) -> None:
    def hand_over(change: Change) -> None:
        # After an undo the dice are known, and this would be a way to change the orders.
        check_may_act(caller.realm_in(change))
        seat = caller.seat_in(change.campaign)
        if seat.away != away:
            echo(caller, change, "is away, and the steward stands in" if away else "is back")
            seat.away = seat.ready = away

    was = caller.seat.model_copy()
    await caller.change(hand_over)
    if away:
        text = f"When you return, use {code('/steward')} and press {bold('I am back')}, or just give an order."
        card = Card("The steward stands in", text, buttons=[shared_routes.steward_away(False).button("I am back")])
    else:
        card = Card("Welcome back", "The realm is in your own hands again.", buttons=[MY_TURN, MY_REALM])
        if was.was_absent:
            card.buttons[0] = shared_routes.missed(was.missed).button(WHAT_I_MISSED.label, style="primary")
    await caller.show(card)
    await tick_if_all_ready(caller)
