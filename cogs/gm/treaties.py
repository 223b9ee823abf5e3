"""`/gm treaty`: the GM reads every treaty, and declares one void."""

from bot.text.card import Card
from bot.text.markup import bold, lines, listed
from bot.text.routing import PICKED
from bot.ui import Caller, Cog
from cogs.gm import routes
from cogs.gm.desk import look, rule
from cogs.treaties import cards
from engine.treaties import keeping

cog = Cog("GM's treaties")


@cog.command("gm treaty")
async def gm_treaty(caller: Caller) -> Card:
    """Read the treaties in force, the secret ones too, or declare one void."""
    play = await look(caller, "looked behind the screen")
    view, treaties = play.onlooker(), play.game.treaties.values()
    menu = routes.treaty(PICKED).menu("Read a treaty", cards.choices(view, treaties))
    return Card("Treaties", lines(*(cards.entry(view, one) for one in treaties)) or "None is in force.", menus=[menu])


@cog.action(routes.treaty)
async def read(caller: Caller, treaty_id: str) -> Card:
    play = await look(caller, "looked behind the screen")
    view, treaty = play.onlooker(), keeping.on_record(play.game.treaties, treaty_id)
    card = cards.in_full(view, treaty).add("Found out by", listed(view.names.get(spy, "") for spy in treaty.spies))
    card.buttons = [routes.void_treaty(treaty_id).button("Declare it void", style="danger")]
    return card


@cog.action(routes.void_treaty)
async def ask_to_void(caller: Caller, treaty_id: str) -> Card:
    name = bold(keeping.on_record(caller.campaign.game.treaties, treaty_id).name)
    question = f"Declare {name} void? Its pacts and tribute end, at no cost to anyone. What has changed hands stays."
    return routes.treaty_voided(treaty_id).confirm(question, "Void it")


@cog.action(routes.treaty_voided)
async def void(caller: Caller, treaty_id: str) -> Card:
    treaty = await rule(caller, "changed something in the game", lambda play: keeping.void(play, treaty_id))
    return Card(text=f"{bold(treaty.title)} is void.", tone="good")
