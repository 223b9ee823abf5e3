from engine.story import dragons, mortality


async def test_the_ruler_marries_at_home_once(table):
    form = await (await table.ann("realm marry")).press("Among the Merchants")
    assert "has married Ysolde, of the Merchants" in await form.fill(spouse="  Ysolde ")
    assert (await table.ann.realm()).factions["merchants"] == 1
    assert (await table.ann("realm marry")).refused
    assert "not of the ruling house" in await table.ann("realm marry", officer="steward")


async def test_the_family_page_shows_what_is_at_stake_and_any_dragon(table):
    await table.edit(lambda play: dragons.add_dragon(play, play.game.realms["r1"], "Ember"))
    page = await (await table.ann("realm show")).pick("Family")
    assert "Legitimacy −25" in page and "Ember, Age 25, Field Power +30" in page
    form = await (await page.press("A match for")).press("Among the Nobles")
    assert "has married" in await form.fill()


async def test_the_player_of_a_dead_ruler_goes_on_as_the_heir(table):
    await table.ann("realm ruler", officer=(await table.ann.realm()).officers["r1.f4"].name, heir="Marshal")
    heir = (await table.ann.realm()).heir

    def bury(play):
        realm = play.game.realms["r1"]
        mortality.die(play, realm, realm.officers[realm.ruler])

    await table.edit(bury)
    assert (await table.campaign()).seats[table.ann.id].adventurer == heir
    assert "Legitimacy 40" in await table.ann("realm show")
    assert "has married" in await (await (await table.ann("realm marry")).press("Among the Clergy")).fill()
