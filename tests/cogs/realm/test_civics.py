async def test_browsing_picking_three_and_making_their_choices(server):
    await server.gm("game setup")
    own = await (await server.ann("realm found", name="Aldmark")).press("Choose civics")
    assert "Fallen" not in own.buttons
    browser = await own.press("Democracy")
    assert len(browser.choices) == 18 and "Corvée" not in browser and "Size +0.5 for each realm" in browser
    browser = await (await browser.pick("Legacy of Trade")).pick("Meritocracy")
    assert (await server.ann.realm()).government == "monarchy"
    chosen = await browser.pick("Patronage")
    assert "Imports, 2 of 2" in await (await chosen.pick("Gunpowder")).pick("Holy Site")
    assert "Knowledge (Meritocracy)" in await (await server.ann("officer show")).pick("Knowledge")
    realm = await server.ann.realm()
    assert (realm.government, realm.prestige, realm.imported) == ("democracy", 2, ["gunpowder", "holy-site"])
    assert "Holy Site +10" in await server.ann("project", name="Rouse Populace")


async def test_a_realm_that_the_gm_makes_fallen_picks_fallen_civics(table):
    await table.tick()
    assert not (await table.gm("gm set", target="Aldmark", field="Government", value="Fallen")).refused
    assert (await table.ann.realm()).civics == ["civil-service", "thralldom", "cloud-of-eyes"]
    await table.ann("realm civics", first="Dark Fraternity", second="Legions of Hell", third="Thralldom")
    assert "dark-fraternity" in (await table.ann.realm()).civics
