"""`/realm marry`, and the family page of `/realm show`."""

from bot.model.change import Change
from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import bold, signed
from bot.text.routing import CANCEL
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from bot.ui.council import echo
from bot.ui.ordering import giver
from cogs.story import routes
from cogs.story.family_cards import family_card
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.court import roster
from engine.state.officer import Officer
from engine.story import family

cog = Cog("Family")


def _free(caller: Caller) -> list[Officer]:
    return list(filter(giver(caller).commands, family.unwed(caller.view.realm)))


async def show(caller: Caller) -> Card:
    card = family_card(caller.view)
    card.buttons = [
        routes.family_match(officer.id).button(f"A match for {officer.name}") for officer in _free(caller)[:4]
    ]
    return card


@cog.command(
    "realm marry",
    officer=Autocomplete(
        "Who marries: the ruler, unless you name another",
        from_caller=lambda caller: [Choice(officer.name) for officer in _free(caller)],
    ),
)
async def marry(caller: Caller, officer: str | None = None) -> Card:
    """Make a match at home for the ruler, the heir or your own Adventurer."""
    if officer:
        return await match(caller, find_officer(caller.view, officer).id)
    if not (free := _free(caller)):
        raise Refusal("Everyone whose match is yours to make is already married. See Family in /realm show.")
    return await match(caller, free[0].id)


@cog.action(routes.family_match)
async def match(caller: Caller, officer_id: str) -> Card:
    view = caller.view
    officer = roster.serving(view.realm, officer_id)
    family.check_wedding(view, officer, giver(caller))
    text = (
        f"The wedding costs Coin {family.wedding_cost(view)} and is for life. The faction that the spouse comes from"
        f" gains Loyalty {signed(view.rules.dynasty.wedding_loyalty)}, and each year may bring a child."
        " Where will you look?"
    )
    buttons = [
        routes.family_spouse(officer.id, key).button(f"Among the {faction.name}", style="primary")
        for key, faction in view.rules.factions.items()
    ]
    return Card(f"A match for {officer.name}", text, buttons=[*buttons, CANCEL])


@cog.action(routes.family_spouse)
async def name_spouse(caller: Caller, officer: str, faction: str) -> Form:
    name = Field("The spouse's name", hint="Leave it empty, and one is found for you.", required=False, limit=60)
    return routes.family_wed(officer, faction, spouse=name).form("Hold the wedding")


@cog.action(routes.family_wed)
async def wed(caller: Caller, officer_id: str, faction: str, spouse: str = "") -> Card:
    def hold(change: Change) -> str:
        realm = caller.realm_in(change)
        officer = roster.serving(realm, officer_id)
        by = giver(caller, change.campaign)
        marriage = family.marry_at_home(change.play, realm, officer, faction, by, spouse or None)
        news = f"{bold(officer.name)} has married {bold(marriage.spouse)}, of {marriage.house}."
        echo(caller, change, "held a wedding", news)
        return news

    news = await caller.change(hold)
    card = family_card(caller.view).noting(news)
    card.buttons = [MY_REALM]
    return card
