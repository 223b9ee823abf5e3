"""`/realm province`: a new name for one of the realm's own."""

from bot.model.change import Change
from bot.text.buttons import MAP, MY_REALM
from bot.text.card import Card
from bot.text.markup import bold
from bot.ui import Autocomplete, Caller, Cog, Field, Form
from cogs.voice import routes
from engine.base import names
from engine.voice import place_names

cog = Cog("Names of provinces")


@cog.command(
    "realm province",
    province=Autocomplete("One of your own", lambda view: [one.name for one in view.provinces]),
    name="Its new name",
)
async def rename(caller: Caller, province: str, name: str) -> Card:
    """Give one of your provinces a new name."""
    own = {one.id: one.name for one in caller.view.provinces}
    return await _rename(caller, names.match(province, own, "province of yours"), name)


@cog.action(routes.name_province)
async def ask(caller: Caller, province_id: str) -> Form:
    now = caller.view.province(province_id).name
    return routes.province_named(province_id, name=Field("Its new name", now, limit=names.NAME_LIMIT)).form(
        f"Rename {now}"
    )


@cog.action(routes.province_named)
async def named(caller: Caller, province_id: str, name: str) -> Card:
    return await _rename(caller, province_id, name)


async def _rename(caller: Caller, province_id: str, name: str) -> Card:
    def save(change: Change) -> str:
        play, realm = change.play, caller.realm_in(change)
        was = play.view(realm).province(province_id).name
        place_names.rename_province(play, realm, province_id, name)
        now = play.game.provinces[province_id].name
        news = f"{bold(was)}, in {realm.name}, is now called {bold(now)}."
        change.post(Card(text=news, colour=realm.colour))
        return news

    return Card(text=f"{await caller.change(save)} The table has been told.", buttons=[MAP, MY_REALM], tone="good")
