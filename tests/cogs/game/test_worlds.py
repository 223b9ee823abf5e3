from tests.support.azgaar import three_states


async def test_a_map_is_shown_imported_seated_and_played(server):
    world = three_states()
    world.provinces[1]["name"] = "Varn"
    asked = await server.gm("game import", file=("Testia.map", world.as_map()))
    assert all(words in asked for words in ("3 rivals. It has 7 provinces", "Varn → County 1", "Guessed", "Left out"))
    assert "/gm seat" in await asked.press("Import")
    await server.gm("gm seat", player=server.ann, realm="Lys")
    await server.tick()
    assert ((await server.ann.realm()).name, (await server.ann.realm()).colour) == ("Lys", "#49c2a5")


async def test_a_scenario_takes_its_provinces_from_a_spreadsheet(server):
    table = ("lands.csv", b"Name,Owner,X,Y\r\nAldhall,Aldmark,0,0\r\nIronmoor,Varn,1,0\r\n")
    scenario = ("world.toml", b'realms = [{ name = "Aldmark" }]')
    assert "Send a scenario in TOML as file" in await server.gm("game import", file=table, provinces=scenario)
    await (await server.gm("game import", file=scenario, provinces=table)).press("Import")
    game = await server.game()
    assert [[one.name for one in game.lands(polity)] for polity in game.polities()] == [["Aldhall"], ["Ironmoor"]]


async def test_the_gm_downloads_the_world_edits_it_and_brings_it_back(table):
    assert (await table.ann("game scenario")).refused
    reply = await table.gm("game scenario")
    text = (await reply.files[0].read()).decode().replace("coin = 100", "coin = 555", 1)
    assert reply.private and "downloaded the world as a scenario" in await table.bob("log")
    await (await table.gm("game import", file=("world.toml", text.encode()))).press("Import")
    assert [realm.coin for realm in (await table.game()).realms.values()] == [555, 100]


async def test_a_player_in_a_former_rival_keeps_the_seat_when_the_world_comes_back(table):
    cat, name = table.join("Cat"), (await table.game()).rivals["v2"].name
    await table.gm("gm seat", player=cat, realm=name)
    text = await (await table.gm("game scenario")).files[0].read()
    await (await table.gm("game import", file=("world.toml", text))).press("Import")
    assert (await cat.realm()).name == name and len((await table.campaign()).seats) == 3
