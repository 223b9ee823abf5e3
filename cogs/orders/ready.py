"""`/ready`: a player says that their orders are in."""

from bot.model.campaign import AT_ONCE
from bot.model.change import Change
from bot.model.seating import Seat
from bot.service import deadlines, ending
from bot.text import shared_routes
from bot.text.battles import DEPLOY, to_deploy
from bot.text.buttons import MY_REALM, MY_TURN
from bot.text.card import Card
from bot.text.markup import count, lines, listed, mention
from bot.ui import Caller, Cog
from bot.ui.council import echo
from bot.ui.turn import tick_if_all_ready
from cogs.orders.cards import barred
from cogs.orders.introductions import introduce
from cogs.story import routes as story_routes
from engine.core.gate import check_may_act
from engine.core.view import View

cog = Cog("Ready")


@cog.command("ready")
async def ready(caller: Caller) -> None:
    """Say that you are ready for the next tick, or take that back."""
    await mark(caller, not caller.seat.ready)


@cog.action(shared_routes.ready)
async def mark(caller: Caller, ready: bool) -> None:
    def set_ready(change: Change) -> Card:
        campaign = change.campaign
        ending.check_clock(campaign.game)
        seat = caller.seat_in(campaign)
        if seat.away and not ready:
            check_may_act(caller.realm_in(change))
            echo(caller, change, "is back")
        was, seat.ready = seat.ready, ready
        campaign.roll_called_at = None
        view = change.play.view(caller.realm_in(change))
        if campaign.ticks_at == AT_ONCE:
            return _clock_moves(view, seat)
        fellows = [user for user in campaign.players(seat.realm) if user != caller.id]
        late = listed(mention(user) for user in fellows if not campaign.seats[user].ready)
        if fellows and was != ready:
            echo(caller, change, "is ready" if ready else "is not ready after all")
        waiting = len(campaign.awaited)
        unanswered = len(view.decisions)
        text = lines(
            f"Waiting for {count(waiting, 'player')}." if waiting else "So is everyone else.",
            f"In your own realm: {late}." if late else None,
            deadlines.next_tick(campaign),
            f"Your inbox still holds {count(unanswered, 'decision')}." if unanswered else None,
        )
        buttons = [
            *([story_routes.inbox().button(f"Inbox ({unanswered})", style="primary")] if unanswered else []),
            shared_routes.ready(not ready).button("I am not ready" if ready else "I am ready"),
            MY_REALM,
        ]
        if not ready:
            return Card("You are not ready", text, buttons=buttons)
        return _meanwhile(Card("You are ready", text, buttons=buttons, tone="good"), view, seat)

    card = await caller.change(set_ready)
    await caller.show(card)
    await tick_if_all_ready(caller)


def _clock_moves(view: View, seat: Seat) -> Card:
    card = Card("You are ready", "So is everyone else, and the clock moves now.", buttons=[MY_TURN], tone="good")
    if not barred(view):
        introduce(card, view, seat, "For your next turn")
    return card


def _meanwhile(card: Card, view: View, seat: Seat) -> Card:
    """A battle that has no order yet or, failing that, something new to try."""
    if barred(view):
        return card
    if battles := to_deploy(view):
        card.buttons.insert(0, DEPLOY)
        return card.add("Before the clock moves", *battles)
    introduce(card, view, seat, "While you wait")
    return card
