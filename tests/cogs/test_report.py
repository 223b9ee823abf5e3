from engine import ledger


async def test_before_the_first_tick_the_report_says_when_one_comes(table):
    assert "first report comes with the next tick" in await table.ann("report")


async def test_a_date_that_no_tick_has_covered_is_refused(table):
    await table.tick()
    reply = await table.ann("report", date="1550-05-4")
    assert reply.refused
    assert "1541-03-1 to 1541-05-4" in reply


async def test_a_report_is_found_by_any_date_in_its_tick(table):
    await table.tick()
    await table.tick()
    assert await table.ann.suggest("report", "date") == ["1541-08-4", "1541-05-4"]
    for typed in ("1541-05-4", "1541/4/2", "Spring 1541"):
        assert (await table.ann("report", date=typed)).embeds[0].title == "Aldmark: Spring 1541 · 1541-05-4"


async def test_what_has_changed_since_the_tick_is_shown_to_that_realm_alone(table):
    await table.tick()
    await table.edit(lambda play: ledger.put(play, play.game.realms["r1"], "coin", 777, "A legacy"))
    assert "A legacy" in await table.ann("report")
    assert "A legacy" not in await table.bob("report")


async def test_someone_with_no_realm_is_told_how_to_get_one(table):
    assert "/realm found" in await table.gm("report")
