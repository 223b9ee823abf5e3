"""`/tick` and `/undo`: the GM moves the clock, forward or back."""

from typing import Literal

from bot.model.change import Change
from bot.service import attendance, ending, ticks, undo
from bot.service.channels import trouble
from bot.service.games import NoGame
from bot.text import shared_routes
from bot.text.buttons import MOVE_THE_CLOCK
from bot.text.card import Card
from bot.text.markup import bold, bullets, channel, code, count, lines
from bot.ui import Caller, Cog
from cogs.game import routes
from cogs.game.status_cards import add_readiness
from cogs.game.tick_cards import losses
from cogs.gm import routes as gm_routes
from cogs.gm.cards import in_the_inbox, inbox_button
from engine.base.calendar import Span
from engine.base.refusal import Refusal

cog = Cog("Ticks")

_REOPEN = routes.undo_reopen().button("Reopen orders")


@cog.command("tick", gm=True, span="How far: to the end of the month, the season (the default) or the game year")
@cog.action(shared_routes.tick)
async def tick(caller: Caller, span: Literal["month", "season", "year"] = "season") -> None:
    """Move the game's clock on (GM)."""
    # At the foot of the channel, where the chronicle will appear, however far up the button was.
    await caller.show(_question(caller, Span(span)), replace=False)


def _question(caller: Caller, span: Span = Span.SEASON) -> Card:
    campaign, game = caller.campaign, caller.campaign.game
    ending.check_clock(game)
    end = game.date.end_of(span)
    card = Card(f"Advance to the end of the {span}?", f"From {game.date} to {bold(end)}, in {end.season_name}.")
    add_readiness(card, campaign)
    card.buttons = [
        routes.tick_advance(span).button("Advance", style="primary"),
        gm_routes.preview(span).button("Preview"),
    ]
    _add_waiting(card, caller, "The tick does not wait.")
    attendance.offer_the_steward(card, campaign)
    if any(realm.orders_locked for realm in game.realms.values()):
        card.add("After the undo", undo.LOCKED)
        card.buttons.append(_REOPEN)
    return card


@cog.action(routes.tick_advance)
async def advance(caller: Caller, span: Span) -> Card:
    async def work(change: Change) -> None:
        await ticks.take(caller.bot.games, change, span)
        change.log(caller.id, f"advanced the clock to {change.play.game.date}")

    await caller.apply(work)
    campaign = caller.campaign
    fault = await trouble(caller.interaction.guild, campaign.channel)
    text = lines(
        f"It is now {bold(campaign.game.date)}.",
        f"The turn is saved, but I cannot post it. {fault} It will arrive once that is mended, or another channel is "
        f"named with {code('/game settings')}."
        if fault
        else f"The chronicle is in {channel(campaign.channel)}.",
        ending.clock(campaign) if campaign.schedule or campaign.game.ending.last_year else None,
    )
    return _add_waiting(Card("The clock has moved", text, tone="warning" if fault else "good"), caller)


def _add_waiting(card: Card, caller: Caller, note: str | None = None) -> Card:
    """Only a count: a GM who also plays sees the rest under /gm."""
    if waiting := in_the_inbox(caller.campaign.to_ask(), caller.campaign):
        card.add("Awaiting the GM", f"{count(waiting, 'question')} in {code('/gm inbox')}.", note)
        card.buttons.append(inbox_button(waiting))
    return card


@cog.command("undo", gm=True, reopen="Unlock the players' orders and draw fresh dice (default: no)")
async def ask_to_undo(caller: Caller, reopen: bool = False) -> Card:
    """Take back the last tick or import (GM)."""
    if caller.header is None:
        raise NoGame
    snapshot, game = await undo.last_saved(caller.bot.games, caller.campaign_id)
    is_tick = snapshot.unseated is None
    if is_tick and caller.has_game and caller.campaign.game.ending.ended:
        raise ending.Ended
    question = lines(
        f"The game goes back to {bold(game.date)}, and the posts since are marked as withdrawn.",
        undo.outlook(snapshot, reopen=reopen),
        "The schedule will pause." if caller.header.deadline else None,
    )
    card = routes.undo(reopen).confirm(question, "Undo", title=f"Undo the last {'tick' if is_tick else 'import'}?")
    done = await caller.bot.games.history.done_since(caller.header, snapshot.revision)
    if is_tick and caller.has_game:
        return card.add("What will go", bullets(losses(caller.campaign, game, done, reopen=reopen)))
    return card.add("What will go", "All that was done since.")


@cog.action(routes.undo)
async def take_back(caller: Caller, reopen: bool) -> Card:
    # Read outside the lock: whatever would make it another snapshot raises the serial, which is checked within.
    snapshot, game = await undo.last_saved(caller.bot.games, caller.campaign_id)

    async def work(change: Change) -> Card:
        change.log(caller.id, f"took the game back to {game.date}" + (", with fresh dice" if reopen else ""))
        since = await caller.bot.games.history.all_events(change.campaign, change.campaign.turn)
        return undo.rewind(change, snapshot, game.copied(), since, reopen=reopen)

    announced = await caller.apply(work, if_damaged=game)
    buttons = [] if reopen or snapshot.unseated else [MOVE_THE_CLOCK, _REOPEN]
    return Card("Undone", announced.text, buttons=buttons, tone="good")


@cog.action(routes.undo_reopen)
async def reopen_orders(caller: Caller) -> Card:
    def reopen(change: Change) -> None:
        if not any(realm.orders_locked for realm in change.play.game.realms.values()):
            raise Refusal("Orders are already open.")
        undo.reopen_orders(change.play)
        change.post(Card(text=undo.REOPENED))
        change.log(caller.id, "reopened orders, with fresh dice")

    await caller.change(reopen)
    return Card(text=undo.REOPENED, tone="good")
