"""`/map`: the world, as far as the reader knows it."""

from collections.abc import Mapping
from functools import partial

from bot.chronicle import map_changes
from bot.model.outlines import unpack
from bot.pictures import maps
from bot.pictures.map_state import Colour, MapState
from bot.pictures.map_words import fighting, holdings
from bot.service import geography, images
from bot.text import shared_routes
from bot.text.buttons import MY_REALM
from bot.text.card import MENU_HOLDS, Card, Choice
from bot.text.choices import standing_names
from bot.text.markup import bullets, listed
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.pages import leads_back
from engine.base import names
from engine.core.view import View
from engine.rules import load_rules
from engine.state.game import Game

cog = Cog("Map")

_FEW_PROVINCES = 100


@cog.command(
    "map", realm=Autocomplete("Look closer at this realm or rival", lambda view: standing_names(view).values())
)
@leads_back(MY_REALM)
async def show(caller: Caller, realm: str | None = None) -> Card:
    """See the world: its realms, fortresses, armies and wars."""
    view = caller.view
    if realm:
        return await look(caller, names.match(realm, standing_names(view), "realm"))
    return await _draw(caller, None, for_a_phone=True)


@cog.action(shared_routes.world_map)
async def look(caller: Caller, realm: str | None = None) -> Card:
    return await _draw(caller, realm if realm in caller.view.polities else None)


async def _draw(caller: Caller, focus: str | None, *, for_a_phone: bool = False) -> Card:
    view, games = caller.view, caller.bot.games
    latest = await games.history.passages(caller.campaign, limit=map_changes.PASSAGES_A_YEAR, newest_first=True)
    worn, outlines = map_changes.colours_worn(latest[::-1]), await geography.asset(games, caller.campaign)
    game, emblems = caller.campaign.game, await images.emblems(games.assets, caller.campaign)
    draw = games.luxuries.apart if len(game.provinces) > _FEW_PROVINCES else games.luxuries.briefly
    return await draw(caller.guild_id, partial(_card, game, view.reader, outlines, emblems, worn, focus, for_a_phone))


def _card(
    game: Game,
    reader: str | None,
    asset: bytes | None,
    emblems: dict[str, bytes],
    worn: Mapping[str, Colour],
    focus: str | None,
    for_a_phone: bool,
) -> Card:
    """For a phone, it shows the most that can be read unzoomed: the world, all its realms, or the reader's own."""
    view, outlines = View(game, load_rules(game.overrides), reader), unpack(asset)
    survey = MapState.of(view, worn)
    sheet = whole = maps.of_the_world(view, outlines, survey)
    if for_a_phone and not whole.frame.is_close:
        if maps.is_small(view):
            sheet = maps.of_provinces(view, outlines, survey, survey.of_note)
        elif view.reader in view.polities:
            focus = view.reader
    if focus:
        sheet = maps.around_realm(view, outlines, survey, focus)
    shown = sheet.shown
    card = Card(sheet.title, picture=sheet.bearing(emblems).picture(), footer=str(view.date))
    card.add("Realms", listed(holdings(survey, shown, rivals=False)))
    card.add("Rivals", listed(holdings(survey, shown, rivals=True)) if focus or maps.is_small(view) else None)
    card.add("Wars and armies", bullets(fighting(sheet.province_names, survey, shown)))
    if sheet != whole:
        card.buttons.append(shared_routes.world_map().button("The whole world"))
    if view.reader in view.polities and focus != view.reader:
        card.buttons.append(shared_routes.world_map(view.reader).button("My lands"))
    others = [power for power in survey.powers if power.id != focus and shown.intersection(power.provinces)]
    card.menus = [
        shared_routes.world_map(PICKED).menu(
            "Look closer at…", [Choice(power.name, power.id) for power in others[:MENU_HOLDS]]
        )
    ]
    return card
