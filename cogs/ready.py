"""/ready: a player says that their orders are in."""

from bot import deadlines
from bot.campaign import AT_ONCE
from bot.change import Change
from bot.text.card import Button, Card
from bot.text.markup import count, lines
from bot.ui import Caller, Cog, action

cog = Cog("Ready")


@cog.command("ready")
async def ready(caller: Caller) -> None:
    """Say that you are ready for the next tick, or take that back."""
    await mark(caller, not caller.seat.ready)


@action("ready")
async def mark(caller: Caller, ready: bool) -> None:
    def set_ready(change: Change) -> Card:
        campaign = change.campaign
        caller.seat_in(campaign).ready = ready
        if campaign.ticks_at == AT_ONCE:
            return Card("You are ready", "So is everyone else, and the clock moves now.", tone="good")
        waiting = sum(not seat.ready for seat in campaign.seats.values())
        text = lines(
            f"Waiting for {count(waiting, 'player')}." if waiting else "So is everyone else.",
            deadlines.next_tick(campaign),
        )
        back = Button("I am not ready" if ready else "I am ready", "ready", int(not ready))
        return Card(
            "You are ready" if ready else "You are not ready", text, buttons=[back], tone="good" if ready else "plain"
        )

    card = await caller.change(set_ready)
    await caller.show(card)
    if caller.campaign.ticks_at == AT_ONCE:
        await caller.bot.scheduler.attend(caller.guild_id, caller.bot.clock())


setup = cog.setup
