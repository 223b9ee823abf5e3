"""`/downtime`: an Adventurer's Free Time."""

from typing import Literal

from discord import app_commands

from bot.text.card import Card
from bot.text.choices import by_name
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.ordering import Ordering
from cogs.court.officer_cards import free_time_lines
from cogs.orders import routes as orders_routes
from engine.court.free_time import FREE_TIME
from engine.state.orders import FreeTimeDetails

cog = Cog("Free Time")
free_time = Ordering(FREE_TIME)

AIDE = Autocomplete("An Aide who assists, for +10", lambda view: by_name(aide for aide in view.realm.aides if aide.fit))


@cog.command(
    "downtime",
    name=free_time.names("What to do; leave this out to see what is planned"),
    target=free_time.targets("The characteristic, skill, item, Disorder or person"),
    assistant=AIDE,
    second_assistant=AIDE,
    reroll="The point to spend on a reroll, if the test fails",
    point="Which point of Free Time to change, if the GM has given more than one",
    officer=Autocomplete("Whose time it is, if not your own", lambda view: [a.name for a in view.realm.adventurers]),
)
async def downtime(
    caller: Caller,
    name: str | None = None,
    target: str | None = None,
    assistant: str | None = None,
    second_assistant: str | None = None,
    reroll: Literal["prestige", "fate"] | None = None,
    point: app_commands.Range[int, 1, 10] | None = None,
    officer: str | None = None,
) -> Card:
    """Spend your Adventurer's Free Time: train, craft, rest or help. It comes on top of their other work."""
    if name:
        helpers, details = (assistant, second_assistant), FreeTimeDetails(point=point)
        return await free_time.give(
            caller, name, target, officer=officer, assistants=helpers, reroll=reroll, details=details
        )
    card = Card("Free Time", footer="For anything that is not on the list, use /petition.")
    for adventurer in caller.view.realm.adventurers:
        card.add(adventurer.name, *free_time_lines(caller.view, adventurer) or ["Nothing is planned."])
    card.buttons = [orders_routes.names(FREE_TIME.label).button("Choose an action", style="primary")]
    return card
