"""`/map`: the world, as far as the reader knows it."""

from bot.chronicle import map_changes
from bot.pictures import maps
from bot.pictures.map_state import MapState
from bot.pictures.map_words import fighting, holdings
from bot.text.card import Button, Card, Choice, Menu
from bot.text.markup import bullets, listed
from bot.ui import Autocomplete, Caller, Cog, action
from bot.ui.pages import page
from engine.base import names
from engine.core.view import View

cog = Cog("Map")

_NEAREST = 25  # One menu's worth.


@cog.command("map", realm=Autocomplete("Look closer at this realm or rival", lambda view: _standing(view).values()))
@page("Map")
async def show(caller: Caller, realm: str | None = None) -> Card:
    """See the world: its realms, fortresses, armies and wars."""
    view = caller.view
    if realm:
        return await look(caller, names.match(realm, _standing(view), "realm"))
    return await look(caller, "" if maps.is_small(view) else view.reader or "")


@action("map")
async def look(caller: Caller, realm: str = "") -> Card:
    view, games = caller.view, caller.bot.games
    latest = await games.history.passages(caller.campaign, limit=map_changes.PASSAGES_A_YEAR, newest_first=True)
    worn = map_changes.colours_worn(latest[::-1])
    return await games.compute(lambda: _card(view, MapState.of(view, worn), realm if realm in view.polities else None))


def _standing(view: View) -> dict[str, str]:
    return {key: polity.name for key, polity in view.polities.items()}


def _card(view: View, survey: MapState, focus: str | None) -> Card:
    sheet = maps.around_realm(view, survey, focus) if focus else maps.of_the_world(view, survey)
    shown = sheet.shown
    card = Card(sheet.title, picture=sheet.picture(), footer=str(view.date))
    card.add("Realms", listed(holdings(survey, shown, rivals=False)))
    card.add("Rivals", listed(holdings(survey, shown, rivals=True)) if focus or maps.is_small(view) else None)
    card.add("Wars and armies", bullets(fighting(sheet.ground, survey, shown)))
    if focus:
        card.buttons.append(Button("The whole world", "map"))
    if view.reader in view.polities and focus != view.reader:
        card.buttons.append(Button("My lands", "map", view.reader))
    others = [power for power in survey.powers if power.id != focus and shown.intersection(power.provinces)]
    card.menus = [Menu("Look closer at…", "map", [Choice(power.name, power.id) for power in others[:_NEAREST]])]
    return card


setup = cog.setup
