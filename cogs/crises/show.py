"""`/crisis`: what is coming or has come, and what each realm has done about it."""

from bot.text.card import Card
from bot.ui import Caller, Cog
from cogs.crises import cards, routes
from cogs.story import routes as story_routes
from engine.crises.responses import CRISIS
from engine.crises.situation import situation

cog = Cog("Crises")


@cog.command("crisis")
@cog.action(routes.crisis)
async def show(caller: Caller) -> Card:
    """See the omens or the crisis, what it will take, and what each realm has given."""
    view = caller.view
    if not (now := situation(view)):
        calm = "There is no crisis, and no omen of one. A year of omens goes before each."
        return Card(text=calm if view.settings.crises else "Crises are switched off in this game.")
    card = cards.crisis_card(now)
    if any(decision.kind == CRISIS for decision in view.decisions.values()):
        card.buttons.append(story_routes.inbox().button("Answer in my inbox", style="primary"))
    card.buttons.append(story_routes.story(now.crisis.story).button("The story so far"))
    return card
