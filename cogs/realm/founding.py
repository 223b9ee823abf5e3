"""`/realm found`, and the first steps in a realm however a player came by it."""

from bot.model.change import Change
from bot.model.seating import Founding
from bot.service import joining
from bot.text import shared_routes
from bot.text.buttons import WAYS_TO_PLAY
from bot.text.card import Card
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from bot.ui.actions import follow
from bot.ui.pages import page_menu
from bot.ui.wiring import Response
from cogs.realm import routes
from cogs.realm.civics_cards import government_choices, government_named
from cogs.realm.founding_cards import first_steps_card
from engine.base import names

cog = Cog("Founding")


@cog.action(shared_routes.found_realm)
async def ask_for_a_name(caller: Caller) -> Form:
    joining.check_may_found(caller.campaign, caller.id, is_gm=caller.is_gm)
    return routes.found_named(name=Field("What is your realm called?", limit=names.NAME_LIMIT)).form("Found a realm")


@cog.command(
    "realm found",
    name="What your realm is called",
    government=Autocomplete("How it is ruled; a Monarchy if you leave this out", government_choices),
    culture=Autocomplete("Its people's culture: pick one or make one up", lambda view: view.rules.names.cultures),
    religion=Autocomplete("Its faith: pick one or make one up", lambda view: view.rules.names.religions),
)
@cog.action(routes.found_named)
async def found(
    caller: Caller, name: str, government: str | None = None, culture: str | None = None, religion: str | None = None
) -> Card:
    """Found a realm of your own, ready to play."""
    wanted = Founding(
        name=name, government=government_named(caller.view, government), culture=culture, religion=religion
    )

    def settle(change: Change) -> None:
        joining.check_may_found(change.campaign, caller.id, is_gm=caller.is_gm)
        if (caller.is_gm or not joining.needs_leave(change.campaign, caller.id)) and joining.has_room(change.campaign):
            joining.found(change, caller.id, wanted)
        else:
            joining.ask(change, caller.id, wanted, is_gm=caller.is_gm)

    await caller.change(settle)
    if caller.id in caller.campaign.requests:
        why = "Founding a realm here is by the GM's leave, so I have asked for it."
        full = "The world is full, so I have asked the GM for new land overseas or a rival's seat."
        text = f"{why if joining.has_room(caller.campaign) else full} You are pinged when a GM answers."
        return Card(text=text, buttons=[WAYS_TO_PLAY], tone="good")
    return _first_steps(caller, "Your realm is founded.")


@cog.action(shared_routes.first_steps)
async def first_steps(caller: Caller) -> Response:
    if not caller.view.realm.standing:
        return await follow(caller, shared_routes.realm())
    return _first_steps(caller, "This is your realm.")


def _first_steps(caller: Caller, news: str) -> Card:
    view, campaign = caller.view, caller.campaign
    card = first_steps_card(view, news, late=campaign.turn > campaign.first_turn or bool(view.affairs.wars))
    card.menus = [page_menu(caller)]
    return card
