from engine.core import ledger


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


async def test_the_report_holds_each_change_and_ends_with_what_matters(server):
    await server.begin(estates=True, houses=True)
    await server.ann("project", name="Foster Growth")
    await server.tick()
    report = await server.ann("report")
    headings = [field.name for field in report.embeds[-1].fields]
    assert headings[-3:] == ["What came of the orders", "In short", "To decide"]
    assert "Coin 100 → 127: Collect +48, Upkeep of holdings −6, Upkeep of First Army −12, Aides' pay −3" in report
    assert report.text.count("Growth points") == report.text.count("Military 120") == 1
    in_short = report.text.partition("In short")[2]
    assert "Grain 54 (−36)" in in_short and "Food Stocks 180 (−20)" in in_short

    campaign = await server.campaign()
    events = await server.bot.games.history.events(campaign, campaign.turn - 1, "r1")
    changes = [vars(event.fact) for event in events if event.kind == "changed"]
    assert len(changes) > 15
    for change in changes:
        assert any(change["label"] in line and change["reason"] in line for line in report.text.splitlines()), change


async def test_a_years_report_is_told_season_by_season(table):
    await table.tick("year")
    report = await table.ann("report")
    assert report.text.index("The books · Spring 1541") < report.text.index("The books · Winter 1541")
    assert report.text.count("In short") == 1
