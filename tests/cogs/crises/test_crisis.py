"""A crisis through the commands."""


async def test_a_crisis_leads_the_chronicle_and_all_see_what_each_gave(table):
    assert "no omen" in await table.ann("crisis")
    assert "Omens of the Long Winter" in await table.gm("gm crisis", name="long winter", omens=1)
    assert "the barley" in await table.tick()
    assert "It will take grain" in await table.bob("crisis")
    assert (await table.tick()).embeds[0].title.endswith("Snow falls on the harvest")

    def leave_only_the_crisis(play):
        play.game.decisions = {key: one for key, one in play.game.decisions.items() if one.kind == "crisis"}

    await table.edit(leave_only_the_crisis)
    assert "The common store holds" in await (await table.ann("inbox")).press("Draw on the store")
    seen = await table.bob("crisis")
    assert "Aldmark drew on the common store" in seen and "Brennor has yet to answer" in seen
    post = await table.tick()
    assert post.embeds[0].description.startswith("**The Long Winter.**")
    assert "sold it at famine prices" in post


async def test_the_gm_writes_sets_and_removes_one(table):
    await table.gm("gm crisis", name="The Red Comet", onset="It fell on *everyone*.", if_lost="Coin -20", omens=0)
    assert "One crisis at a time" in await table.gm("gm add", kind="crisis", name="plague")
    await table.gm("gm set", target="The Red Comet", field="Severity", value="300")
    assert "The Red Comet: 1 season off, Severity 300" in await table.gm("gm show")
    assert "It fell on *everyone*." in await table.tick()
    assert "Coin −20" in await table.ann("crisis")
    assert not (await table.gm("gm remove", kind="crisis", name="The Red Comet")).refused
    game = await table.game()
    assert not game.crises.current and all(one.kind != "crisis" for one in game.decisions.values())
    assert "Crises: off" in await table.gm("game settings", crises=False)


async def test_the_gms_own_takes_any_course(table):
    own = {"name": "The War of the Twins", "omens": 0}
    assert "Only an accord or a contest" in await table.gm("gm crisis", **own, course="march", sides="Ash, Elm")
    assert "Name two sides" in await table.gm("gm crisis", **own, course="contest", sides="Ash and Elm")
    await table.gm("gm crisis", **own, course="contest", sides="Ash, the Elm League")
    assert "Ash and the Elm League both asked" in await table.tick()
    assert "It takes a lead of" in await (await table.ann("inbox")).press("Back the Elm League")


async def test_a_game_in_a_crisis_is_exported_and_imported_whole(table):
    await table.gm("gm crisis", name="Plague", omens=0)
    await table.tick()
    before, saved = await table.game(), await (await table.gm("game export")).files[0].read()
    await (await table.gm("game import", file=("game.json", saved))).press("Import")
    assert (await table.game()).crises == before.crises


async def test_a_scenario_can_open_with_one(table):
    scenario = b"""
    realms = [{ name = "Aldmark" }]
    rivals = [{ name = "Varn" }]
    add = [{ kind = "crisis", name = "The Great Horde" }]
    set = [{ target = "The Great Horde", field = "Seasons of omens", value = 1 }]
    """
    await (await table.gm("game import", file=("world.toml", scenario))).press("Import")
    assert "crosses the frontier" in await table.tick()
