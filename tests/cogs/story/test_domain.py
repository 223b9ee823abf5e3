from engine.story import factions, matters


async def test_the_factions_page_shows_loyalty_and_the_sheet_warns(table):
    await table.edit(lambda play: play.game.realms["r1"].factions.update(nobles=3, clergy=-3))
    sheet = await table.ann("realm show")
    assert "The Clergy are at Loyalty −3" in sheet
    page = await sheet.pick("Factions")
    assert "Loyalty +3 · loyal" in page and "The Nobles make the next demand" in page


async def test_the_warning_of_an_angry_faction_stays_until_its_trouble_begins(table):
    await table.edit(lambda play: play.game.realms["r1"].factions.update(clergy=-5))
    assert "The Clergy are at Loyalty −5, and make trouble at −4 or less" in await table.ann("realm show")
    await table.edit(factions.stir_factions)
    assert "The Clergy are at" not in await table.ann("realm show")


async def test_a_claimed_matter_goes_to_the_gm_and_outlasts_the_tick(table):
    await table.edit(matters.announce_matters)
    page = await (await table.ann("realm show")).pick("Matters")
    assert "stays open" in await page.press("Claim it as a scene")
    await table.tick()
    waiting = (await table.game()).decisions.values()
    assert [each.concerns for each in waiting if each.kind == matters.SCENE] == ["r1"]
