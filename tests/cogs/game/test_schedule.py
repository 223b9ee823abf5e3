import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from engine import turn
from tests.support.service import another, damage, date_of, deadline_in, seasons_posted

MONDAY_EVENING = datetime(2026, 1, 5, 18, tzinfo=UTC)  # Six hours after the table's clock starts.


async def test_a_schedule_ticks_at_its_deadline_by_the_sweeps_time_alone(table):
    assert "cannot read" in await table.gm("game schedule", days="someday")
    reply = await table.gm("game schedule", days="mon, THU", time="6pm", timezone="new york", span="month")
    deadline = datetime(2026, 1, 5, 23, tzinfo=UTC)
    assert deadline_in(reply) == deadline_in(table.posts()[-1]) == deadline
    assert (await table.gm.suggest("game schedule", "timezone", "EST"))[0] == "America/New_York"
    await table.restart()

    await table.bot.scheduler.sweep(deadline - timedelta(seconds=1))
    assert await date_of(table) == "1541-03-1"
    await asyncio.gather(*(table.bot.scheduler.sweep(deadline) for _ in range(3)))
    assert seasons_posted(table) == ["1541-03-4"] and "is late" not in table.posts()[-1]
    assert deadline_in(await table.ann("status")) == deadline + timedelta(days=3)

    assert "one month every day at 18:00 (America/New_York)" in await table.gm("game schedule", days="daily")
    await table.gm("game schedule", days="Off")
    await table.wait(days=9)
    assert await date_of(table) == "1541-03-4"
    with pytest.raises(ValueError, match="aware"):
        await table.bot.scheduler.sweep(deadline.replace(tzinfo=None))


async def test_the_schedule_and_the_gm_tick_one_date_once(table):
    await table.gm("game schedule", days="daily")
    asked = await table.gm("tick")
    table.clock.now = MONDAY_EVENING
    await asyncio.gather(table.bot.scheduler.sweep(MONDAY_EVENING), asked.press("Advance"))
    await table.wait()
    assert seasons_posted(table) == ["1541-05-4"]

    # A tick by hand an hour before the deadline leaves the players more than that hour.
    await table.wait(hours=23)
    await table.tick()
    await table.wait(hours=1)
    assert (await date_of(table), (await table.campaign()).deadline) == ("1541-08-4", MONDAY_EVENING + timedelta(2))


async def test_an_extension_a_second_before_the_deadline_holds(table):
    await table.gm("game schedule", days="daily")
    await table.wait(hours=6, seconds=-1)
    assert deadline_in(await table.gm("game extend", hours=5)) == MONDAY_EVENING + timedelta(hours=5)
    # A sweep that had already found it due.
    await table.bot.scheduler.attend(await table.campaign_id(), MONDAY_EVENING)
    await table.wait(hours=5)
    assert await date_of(table) == "1541-03-1"
    await table.wait(seconds=1)
    assert await date_of(table) == "1541-05-4"


async def test_the_timer_does_not_keep_other_servers_waiting_for_one_long_change(table):
    other, scheduler = await another(table), table.bot.scheduler
    await other.gm("game setup")
    for each in (table, other):
        await each.gm("game schedule", days="daily")

    async def wake():
        await scheduler.wake()
        await asyncio.wait([scheduler._round], timeout=10)

    await other.gm("game extend", hours=1)
    async with table.bot.games.lock(await table.campaign_id()):
        for hours in (0, 1):
            table.clock.now = MONDAY_EVENING + timedelta(hours=hours)
            await wake()
        assert (await date_of(table), await date_of(other)) == ("1541-03-1", "1541-05-4")
    await wake()
    assert await date_of(table) == "1541-05-4"


async def test_daily_ticks_over_a_clock_change(table):
    table.clock.now = datetime(2026, 10, 31, 12, tzinfo=UTC)
    await table.gm("game schedule", days="daily", time="01:30", timezone="America/Los_Angeles", span="month")
    ticks = []
    for hours in (20.5, 1, 23, 1):  # 01:30 comes twice on the first of November.
        await table.wait(hours=hours)
        ticks.append(len(seasons_posted(table)))
    assert ticks == [1, 1, 1, 2]


async def test_three_missed_deadlines_make_one_late_tick(table):
    await table.gm("game schedule", days="daily")
    table.clock.now = MONDAY_EVENING + timedelta(days=2, hours=23)
    await table.restart()
    await table.wait()
    assert seasons_posted(table) == ["1541-05-4"] and "is late" in table.posts()[-1]
    assert deadline_in(table.posts()[-1]) == MONDAY_EVENING + timedelta(days=4)


async def test_a_pause_keeps_the_time_that_was_left(table):
    assert "no schedule" in await table.gm("game pause")
    await table.gm("game schedule", days="daily")
    assert "not paused" in await table.gm("game resume")
    await table.gm("game pause")
    assert "paused with 6 hours left" in table.posts()[-1]
    assert (await table.gm("game pause")).refused
    await table.wait(days=7)
    assert await date_of(table) == "1541-03-1"
    assert deadline_in(await table.gm("game resume")) == table.clock.now + timedelta(hours=6)
    await table.gm("game pause")
    assert "8 hours left" in await table.gm("game extend", hours=2)


async def test_one_reminder_goes_to_those_who_are_not_ready(table):
    await table.gm("game schedule", days="daily")
    await table.ann("ready")
    before = len(table.posts())
    await table.wait(hours=4)
    assert len(table.posts()) == before
    await table.wait(hours=1)
    await table.wait(minutes=30)
    (reminder,) = table.posts()[before:]
    assert (reminder.pinged, deadline_in(reminder)) == ([table.bob.id], MONDAY_EVENING)
    assert "So is everyone else" in await reminder.press("I am ready", by=table.bob)
    assert await date_of(table) == "1541-03-1"


async def test_the_early_tick_comes_when_the_last_player_is_ready(table):
    await table.gm("game schedule", days="daily", early=True)
    for person in (table.ann, table.ann, table.bob):
        await person("ready")
    await table.wait()
    assert await date_of(table) == "1541-03-1"
    card = await table.ann("ready")
    assert "moves now" in card and seasons_posted(table) == ["1541-05-4"]
    assert "For your next turn" in card and "motto" in (await card.press("Describe the realm")).form

    await table.gm("game pause")
    await table.ann("ready")
    await table.bob("ready")
    await table.wait()
    assert await date_of(table) == "1541-05-4"


async def test_a_game_that_nobody_plays_pauses_itself(table):
    await table.gm("game schedule", days="daily", time="12:00", span="month")
    for day in range(7):
        await table.wait(days=1)
        if day == 1:
            await table.ann("ready")
    assert len(seasons_posted(table)) == 5 and "paused itself" in table.posts()[-1]
    await table.gm("game resume")
    await table.wait(days=1)
    assert len(seasons_posted(table)) == 6 and not (await table.campaign()).paused


@pytest.mark.parametrize("fault", ["damaged", "raises"])
async def test_one_games_fault_stops_no_other_and_is_told_once(table, monkeypatch, fault):
    other = await another(table)
    await other.gm("game setup")
    for each in (table, other):
        await each.gm("game schedule", days="daily")
    real = turn.tick
    if fault == "damaged":
        await damage(table)
    else:
        monkeypatch.setattr(turn, "tick", lambda game, *rest: 1 / 0 if game.realms else real(game, *rest))
    before = len(table.posts())

    with table.expecting_errors() as errors:
        await table.wait(hours=6)
        for _ in range(16):
            await table.wait(minutes=1)
    assert len(errors) == 3  # At once, after 5 minutes, and after 10 more.
    (told,) = table.posts()[before:]
    assert told.pinged == [table.gm.id]
    assert seasons_posted(other) == ["1541-05-4"]

    if fault == "raises":
        assert "The tick is delayed" in await table.ann("status")
        monkeypatch.setattr(turn, "tick", real)
        await table.wait(minutes=20)
        assert seasons_posted(table) == ["1541-05-4"] and "delayed" not in await table.ann("status")


async def test_an_extension_outlasts_a_change_that_leaves_the_times_alone(table):
    await table.gm("game schedule", days="every 2 days", time="18:00")
    extended = deadline_in(await table.gm("game extend", hours=48))
    assert deadline_in(await table.gm("game schedule", days="every 2 days", early=True, span="month")) == extended
    await table.gm("game pause")
    assert deadline_in(await table.gm("game schedule", days="every 2 days", time="6pm")) == extended
    assert deadline_in(await table.gm("game schedule", days="every 2 days", time="19:00")) < extended


async def test_a_bot_that_is_added_back_after_a_deadline_pauses_and_says_so(table):
    await table.gm("game schedule", days="daily")
    await table.bot.on_guild_remove(table.guild)
    table.clock.now += timedelta(days=3)
    await table.bot.on_guild_join(table.guild)
    await table.wait(minutes=1)
    assert "the game is paused" in table.posts()[-1] and table.posts()[-1].pinged == [table.gm.id]
    assert deadline_in(await table.gm("game resume")) == table.clock.now + timedelta(hours=12)
    assert seasons_posted(table) == []
