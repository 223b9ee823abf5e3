"""The rows of docs/faults.md that belong to no one command."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.support.reports import whole_report
from tests.support.service import date_of, deadline_in, seasons_posted

TESTS = Path(__file__).parent
LOS_ANGELES = ZoneInfo("America/Los_Angeles")


def test_each_row_names_tests_that_exist():
    written = {
        name for file in TESTS.rglob("test_*.py") for name in re.findall(r"def (test_\w+)", file.read_text("utf-8"))
    }
    rows = re.findall(r"^\| .*", (TESTS.parent / "docs/faults.md").read_text("utf-8"), re.MULTILINE)[1:]
    assert rows
    for row in rows:
        named = set(re.findall(r"`(test_\w+)`", row))
        assert named and named <= written, row


@pytest.mark.parametrize("time", ["00:00", "01:30", "02:30"])
async def test_each_local_date_ticks_once_over_a_clock_change(server, time):
    await server.gm("game setup", rivals=0)
    for change in (datetime(2026, 3, 8, tzinfo=LOS_ANGELES), datetime(2026, 11, 1, tzinfo=LOS_ANGELES)):
        server.clock.now = (change - timedelta(hours=1)).astimezone(UTC)
        await server.gm("game schedule", days="daily", time=time, timezone="America/Los_Angeles", span="month")
        days = []
        for half_hours in [1] * 12 + [34] + [1] * 12:  # Closely through both nights.
            before = len(seasons_posted(server))
            await server.wait(minutes=30 * half_hours)
            days += [server.clock.now.astimezone(LOS_ANGELES).day] * (len(seasons_posted(server)) - before)
        assert days == [change.day, change.day + 1]
        assert deadline_in(await server.gm("status")).astimezone(LOS_ANGELES).strftime("%H:%M") == time


async def test_an_orders_button_outlives_a_restart_but_not_the_season(table):
    first, second = [await table.ann("project", name=name) for name in ("Foster Growth", "Rouse Populace")]
    await table.restart()
    await first.press("Cancel it")
    assert len((await table.ann.realm()).orders) == 1
    await table.tick()
    before = await table.game()
    assert "expired" in await second.press("Cancel it") and await table.game() == before


async def test_25_of_many_matches_are_offered_and_typing_reaches_the_rest(table):
    rules = (await table.campaign()).rules
    offered = await table.ann.suggest("rules", "name")
    assert len(offered) == 25
    unseen = [civic.name for civic in rules.civics.values() if civic.name not in offered]
    assert unseen
    for name in unseen[::10]:
        [found, *_] = await table.ann.suggest("rules", "name", name.lower())
        assert name in await table.ann("rules", name=found)


async def test_the_orders_of_a_ruler_who_left_are_carried_out_and_the_gm_seats_another(table):
    cy = table.join("Cy")
    await table.ann("project", name="Foster Growth")
    table.guild.remove_member(table.ann.actor)
    await table.tick()
    assert not (await table.gm("gm seat", player=cy, realm="Aldmark")).refused
    assert "Foster Growth" in await whole_report(cy) and await date_of(table) == "1541-05-4"
    assert not (await cy("project", name="Foster Growth")).refused


async def test_a_tick_that_built_and_began_a_war_is_undone_and_falls_the_same_way_again(table):
    await table.gm("game settings", wars="open")
    await table.edit(lambda play: play.realms()[0].works.update({"grand-palace": 1000}))
    assert not (await table.ann("build", name="Grand Palace")).refused
    assert not (await table.bob("diplomacy war", realm="Aldmark")).refused
    before = await table.game()
    told, after = await table.tick(), await table.game()
    assert "grand-palace" in after.realms["r1"].constructions and "r2" in after.affairs.enemies("r1")

    await (await table.gm("undo")).press("Undo")
    before.lock(after.date)
    assert (await table.game()).altered(ahead=[]) == before
    assert "At war" not in await table.ann("diplomacy list") and "Grand Palace" in await table.ann("orders")
    assert ((await table.tick()).text.split("What next")[0], await table.game()) == (
        told.text.split("What next")[0],
        after,
    )


async def test_a_name_typed_another_way_is_the_same_realm(table):
    cy = table.join("Cy")
    await table.ann("realm rename", name="King’s Reach")
    for typed in ("king's reach", " KINGS  REACH"):
        assert await table.bob.suggest("diplomacy offer", "realm", typed) == ["King’s Reach"]
        assert "King’s Reach" in await table.bob("realm show", realm=typed)
        assert "King’s Reach is already in use" in await cy("realm found", name=typed)
    assert "You offered King’s Reach" in await table.bob("diplomacy offer", realm="king's reach", deal="coin", amount=5)


async def test_an_amount_typed_into_a_form_must_be_a_whole_number_above_nothing(table):
    kinds = await (await table.ann("realm show")).press("Give an order")
    names = await kinds.pick("Act")
    before = await table.game()
    for typed in ("-50", "−50", "0", "50x"):
        assert "a whole number above 0" in await (await names.pick("Raise companies")).fill(amount=typed)
    assert await table.game() == before


async def test_one_player_cannot_found_realm_after_realm(table):
    for number in range(3):
        await (await table.ann("realm leave")).press("Leave")
        reply = await table.ann("realm found", name=f"Newland {number}")
        assert reply.refused == (number == 2)
    assert "You have founded 3 realms" in reply and len((await table.game()).realms) == 4
