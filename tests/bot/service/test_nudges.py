"""Nobody waits on something that they were never told of."""


def pings(table, person):
    return [post for post in table.posts() if person.id in post.pinged]


async def rule(table, label, **typed):
    return await (await (await table.gm("gm inbox")).press(label)).fill(**typed)


async def test_a_gm_on_a_schedule_gets_one_ping_that_gives_nothing_away(table):
    await table.ann("petition", text="A fair")
    assert not pings(table, table.gm)  # They will see it in /tick.
    await rule(table, "Grant it")
    await table.gm("game schedule", days="daily")
    await table.ann("diplomacy war", realm="Brennor")
    await table.bob("petition", text="A toll")
    assert [post.embeds[0].description.replace("`", "") for post in pings(table, table.gm)] == [
        "Something awaits the GM's word in /gm inbox."
    ]
    await rule(table, "Forbid it")
    await rule(table, "Refuse it")
    await table.bob("petition", text="A smaller toll")
    assert len(pings(table, table.gm)) == 2


async def test_a_forbidden_war_is_told_at_once(table):
    await table.ann("diplomacy war", realm="Brennor")
    await rule(table, "Forbid it")
    (told,) = pings(table, table.ann)
    assert told.text.endswith("\nYou have an answer.") and not pings(table, table.bob)
    assert "Brennor" in await told.press("Read it", by=table.ann)
    assert "Forbid it" in await table.ann("inbox")


async def test_an_accepted_pact_is_told_at_once(table):
    await table.ann("diplomacy offer", realm="Brennor", deal="Trade route")
    await table.tick()
    await (await table.bob("inbox")).press("Accept")
    told = pings(table, table.ann)[-1]
    read = await told.press("Read it", by=table.ann)
    assert "Brennor" not in told and "trade route" in read.text.partition("Since the last tick")[2].lower()


async def test_an_answer_to_a_petition_waits_until_it_is_read(table):
    await table.ann("petition", text="A fair")
    await rule(table, "Refuse it", words="Not in a plague year.")
    await table.tick()
    assert "Refuse it. Not in a plague year." in await table.ann("report")
    await table.tick()
    assert "The GM has answered" in await table.ann("inbox")
    assert "Not in a plague year." in await table.ann("inbox")


async def test_the_gm_is_told_when_everyone_is_away_and_the_game_pauses(table):
    await table.gm("game schedule", days="daily", span="month")
    for player in (table.ann, table.bob):
        await table.gm("gm seat", player=player, steward=True)
    for _ in range(3):
        await table.wait(days=2)
    assert (await table.campaign()).paused and "paused itself" in pings(table, table.gm)[-1]
