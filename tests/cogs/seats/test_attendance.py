from tests.support.service import date_of


async def play_a_season(table):
    await table.ann("ready")
    return await table.tick()


async def test_the_gm_is_offered_the_steward_after_two_missed_seasons(table):
    for _ in range(2):  # Bob founded his realm in the first.
        await play_a_season(table)
    await table.tick("month")
    assert "Not heard from" not in await table.gm("tick")
    await play_a_season(table)
    question = await table.gm("tick")
    assert "of Brennor has missed 2 seasons" in question and "of Aldmark" not in question
    await (await question.press("Seats")).press("Hand to the steward")
    notice = table.posts()[-1]
    assert notice.pinged == [table.bob.id] and "Not heard from" not in await table.gm("status")
    await play_a_season(table)
    assert (await table.bob.realm()).last_orders

    await notice.press("I am back", by=table.bob)
    assert not (await table.campaign()).seats[table.bob.id].away
    await table.gm("gm seat", player=table.bob, steward=True)
    assert (await table.campaign()).seats[table.bob.id].away


async def test_on_a_schedule_the_offer_pings_the_gm_once(table):
    await table.gm("game schedule", days="daily")
    offers = []
    for _ in range(5):
        await table.ann("ready")
        table.clock.now = (await table.campaign()).deadline
        await table.wait(seconds=1)
        offers.append(sum("Not heard from" in post and table.gm.id in post.pinged for post in table.posts()))
    assert offers == [0, 0, 1, 1, 1]


async def test_someone_who_has_left_the_server_holds_up_no_early_tick(table):
    await table.gm("game schedule", days="every 7 days", early=True)
    await table.ann("ready")
    await table.wait(hours=2)
    assert await date_of(table) == "1541-03-1"

    table.guild.remove_member(table.bob.actor)
    await table.wait(hours=1)
    assert await date_of(table) == "1541-05-4"
    await table.wait(hours=2)
    assert await date_of(table) == "1541-05-4"
    await table.ann("ready")
    assert await date_of(table) == "1541-08-4"
    await table.wait(seconds=1)
    (notice,) = (post for post in table.posts() if "is not waited for" in post)
    await (await notice.press("Seats")).press("Remove from the seat")
    assert list((await table.campaign()).seats) == [table.ann.id]


async def test_an_outage_is_not_taken_for_leaving(table):
    await table.gm("game schedule", days="every 7 days", early=True)
    table.env.inject_error("GET", f"/guilds/{table.guild.id}/members/{table.bob.id}", status=503, code=0)
    await table.ann("ready")
    assert await date_of(table) == "1541-03-1"
