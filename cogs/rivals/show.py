"""`/rivals`: the realms that no player runs, as far as the reader knows them."""

from bot.text.card import Card
from bot.ui import Autocomplete, Caller, Cog, deeds
from cogs.rivals import cards, design_cards, routes
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.known import KnownRealm
from engine.core.view import View
from engine.rivals.designs import meddling
from engine.state.design import Way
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
    view, history, known = caller.view, caller.bot.games.history, _standing(caller.view, rival)
    reasons = (
        await history.changes(caller.campaign, view.reader, f"relations:{rival}", view.reader) if view.reader else []
    )
    return cards.dossier(view, known, await _news(caller), reasons)


@cog.action(routes.design)
async def design(caller: Caller, rival: str) -> Card:
    return design_cards.choice(caller.view, _standing(caller.view, rival))


@cog.action(routes.meddle)
async def meddle(caller: Caller, rival: str, way: Way) -> Card:
    name = _standing(caller.view, rival).name
    news = await deeds.do(
        caller, f"took a hand in the design of {name}", lambda play, realm: meddling.meddle(play, realm, rival, way)
    )
    return Card(name, news, buttons=[routes.one_rival(rival).button(name), routes.every_rival().button("All rivals")])


def _standing(view: View, rival: str) -> KnownRealm:
    if rival not in view.polities or not view.polities[rival].is_rival:
        raise Refusal("That rival is no more. See /rivals for those that stand.")
    return view.polities[rival]


async def _news(caller: Caller) -> list[Event]:
    campaign, history, reader = caller.campaign, caller.bot.games.history, caller.view.reader
    turns = range(max(campaign.first_turn, campaign.turn - TICKS_RECALLED), campaign.turn + 1)
    return [event for turn in turns for event in await history.events(campaign, turn, reader)]
