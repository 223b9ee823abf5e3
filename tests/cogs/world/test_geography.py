from pathlib import Path

from bot.model.seating import Founding, Request
from bot.service.founding import new_campaign
from bot.service.joining import request_card
from bot.text.card import MENU_HOLDS
from engine.realms.founding import found
from engine.world import homeland
from tests.support.service import export_of, outlines_of
from tests.support.worlds import world

AMBER_COAST = Path(__file__).parents[3] / "docs/examples/amber-coast.toml"


def fill(play):
    while homeland.has_room(play):
        found(play, f"Latecomer {len(play.game.realms)}")


async def test_outlines_come_back_with_an_undo_and_travel_in_an_export(table):
    continent, export = await outlines_of(table), await export_of(table)
    assert continent.rivers and len(continent.shapes) > 50
    await (await table.gm("game import", file=("amber.toml", AMBER_COAST.read_bytes()))).press("Import")
    assert len((await outlines_of(table)).shapes) == 20
    await (await table.gm("undo")).press("Undo")
    assert await outlines_of(table) == continent

    await (await table.gm("game delete")).press("Delete")
    await (await table.gm("game import", file=("game.json", export))).press("Import")
    assert await outlines_of(table) == continent


async def test_setup_sizes_the_continent_for_the_table(server):
    await server.gm("game setup", realms=1)
    assert len((await server.game()).homelands) == 3


async def test_in_a_full_world_the_gm_chooses_between_new_land_and_a_seat(table):
    await table.edit(fill)
    cat, dan, before = table.join("Cat"), table.join("Dan"), await table.game()
    assert "The world is full" in await cat("realm found", name="Corrow")
    first = table.posts()[-1]
    await dan("realm found", name="Dunhollow")
    second = table.posts()[-1]
    assert first.pinged == [table.gm.id] and await table.game() == before

    rival = before.rivals["v1"].name
    await second.pick(rival)
    assert (await dan.realm()).name == rival
    await first.press("New land overseas")
    assert not set((await cat.realm()).provinces) & before.provinces.keys()
    assert "Corrow (3 provinces)" in await cat("map")


def test_the_gm_is_offered_every_free_seat_however_many():
    play = world(realms=12)
    fill(play)
    campaign = new_campaign(play.game, guild_id=10, founder=20, channel=30)
    campaign.requests[40] = Request(number=1, wants=Founding(name="Corrow"))
    (menu,) = request_card(campaign, 40).menus
    assert [choice.value for choice in menu.choices] == [*play.game.realms, *play.game.rivals]
    assert len(menu.choices) > MENU_HOLDS


async def test_leave_that_is_given_after_the_world_has_filled_raises_no_land_unasked(table):
    await table.gm("game settings", joining="by leave")
    cat = table.join("Cat")
    await cat("realm found", name="Corrow")
    asked = await table.gm("gm inbox")
    assert "leave to found Corrow" in asked
    await table.edit(fill)
    before = await table.game()
    again = await asked.press("Allow")
    assert "The world is full" in again and await table.game() == before
    await again.press("New land overseas")
    assert (await cat.realm()).name == "Corrow" and "Nothing awaits" in await table.gm("gm inbox")
