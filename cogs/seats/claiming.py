"""`/realm claim`: a newcomer, or the player of a fallen realm, asks for a realm that is already on the map."""

from bot.model.change import Change
from bot.service import joining
from bot.text import shared_routes
from bot.text.buttons import FOUND_A_REALM
from bot.text.card import Card
from bot.text.choices import standing_names
from bot.text.markup import bold, channel, code, lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog
from cogs.seats import routes
from cogs.seats.cards import free_choices
from engine.base import names

cog = Cog("Claims")


@cog.command(
    "realm claim",
    realm=Autocomplete(
        "A rival or an empty seat; leave it out to see what is free",
        from_caller=lambda caller: free_choices(caller.campaign),
    ),
)
async def claim(caller: Caller, realm: str | None = None) -> Card:
    """Ask the GM for a rival, or for a realm that has no player."""
    if realm is None:
        return await way_in(caller)
    return await ask_for(caller, names.match(realm, standing_names(caller.view), "realm or rival"))


@cog.action(shared_routes.way_in)
async def way_in(caller: Caller) -> Card:
    campaign = caller.campaign
    joining.check_may_join(campaign, caller.id)
    free = free_choices(campaign, by_id=True)
    text = lines(
        "Ask the GM for a realm below. A rival becomes yours with its land, strength, pacts and wars."
        if free
        else None,
        "Found a realm of your own" + ("." if campaign.joining == "open" else ", with the GM's leave."),
        f"Or share a realm: any of its players can {code('/realm invite')} you.",
        f"Waiting: {joining.asking(campaign, caller.id)}." if caller.id in campaign.requests else None,
    )
    card = Card("Ways to play", text, buttons=[FOUND_A_REALM], menus=[routes.claim(PICKED).menu("Ask for…", free)])
    card.buttons += [routes.unclaim().button("Withdraw my request")] if caller.id in campaign.requests else []
    return card


@cog.action(routes.claim)
async def ask_for(caller: Caller, polity_id: str) -> Card:
    await caller.change(lambda change: joining.ask(change, caller.id, polity_id))
    wanted, where = bold(caller.view.names[polity_id]), channel(caller.campaign.channel)
    text = f"You have asked for {wanted}, in {where}. You are pinged when a GM answers."
    return Card(text=text, buttons=[routes.unclaim().button("Withdraw it")], tone="good")


@cog.action(routes.unclaim)
async def withdraw(caller: Caller) -> Card:
    withdrawn = await caller.change(lambda change: change.campaign.requests.pop(caller.id, None))
    return Card(text="Your request is withdrawn." if withdrawn else "You have no request waiting.")


@cog.action(shared_routes.answer_request)
async def answer(caller: Caller, player: int, number: int, allow: bool, instead: str | None = None) -> Card:
    def settle(change: Change) -> str:
        change.log(caller.id, "answered a request for a seat")
        return joining.answer(change, player, number, allow=allow, instead=instead)

    if allow and not instead and joining.needs_land(caller.campaign, player):  # It has filled since they asked.
        return joining.request_card(caller.campaign, player)
    return Card(text=await caller.change(settle), tone="good")
