"""`/rivals`: the realms that no player runs, as far as the reader knows them."""

from bot.text.card import Card
from bot.ui import Autocomplete, Caller, Cog
from cogs.rivals import cards, routes
from engine.base import names
from engine.base.refusal import Refusal
from engine.state.events import Event

cog = Cog("Rivals")

TICKS_RECALLED = 6


@cog.command("rivals", name=Autocomplete("One rival, to see all that you know of it", cards.choices))
async def show(caller: Caller, name: str | None = None) -> Card:
    """The rivals, as far as you know them."""
    if not name:
        return await every_rival(caller)
    return await one_rival(
        caller, names.match(name, {one.id: one.name for one in cards.in_order(caller.view)}, "rival")
    )


@cog.action(routes.every_rival)
async def every_rival(caller: Caller) -> Card:
    return cards.overview(caller.view, await _news(caller))


@cog.action(routes.one_rival)
async def one_rival(caller: Caller, rival: str) -> Card:
    view, history = caller.view, caller.bot.games.history
    if rival not in view.polities:
        raise Refusal("That rival is no more. See /rivals for those that stand.")
    reasons = (
        await history.changes(caller.campaign, view.reader, f"relations:{rival}", view.reader) if view.reader else []
    )
    return cards.dossier(view, view.polities[rival], await _news(caller), reasons)


async def _news(caller: Caller) -> list[Event]:
    campaign, history, reader = caller.campaign, caller.bot.games.history, caller.view.reader
    turns = range(max(campaign.first_turn, campaign.turn - TICKS_RECALLED), campaign.turn + 1)
    return [event for turn in turns for event in await history.events(campaign, turn, reader)]
