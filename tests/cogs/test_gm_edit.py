async def test_a_figure_is_set_adjusted_and_logged_without_its_secret(table):
    assert (await table.gm.suggest("gm set", "target"))[:2] == ["Aldmark", "Brennor"]
    assert await table.gm.suggest("gm set", "field", "prosp", notes=True, target="aldmark") == ["Prosperity · 40"]
    assert await table.ann.suggest("gm set", "target") == []

    reply = await table.gm("gm set", target="aldmark", field="prosperity", value="72")
    assert "Prosperity 72 (was 40)" in reply and reply.private
    assert "Prosperity 67" in await table.gm("gm adjust", target="Aldmark", field="Prosperity", by=-5)
    assert "from 0 to 100" in await table.gm("gm adjust", target="Aldmark", field="Prosperity", by=50)
    assert (await table.ann("gm set", target="Aldmark", field="Prosperity", value="100")).refused
    assert (await table.ann.realm()).prosperity == 67

    log = await table.bob("log")
    assert "adjusted a figure" in log and "Aldmark" not in log and "Prosperity" not in log


async def test_a_rival_is_made_then_edited(table):
    reply = await table.gm("gm rival", name="King’s Reach", temperament="pious", rank="duke", near="Brennor")
    assert "is on the map" in reply and "Brennor" in reply and "Field Power 240" in reply
    reply = await table.gm("gm rival", name="king's reach", scripted=True)
    assert "Scripted" in reply and "Temperament Pious" in reply
    assert await table.gm.suggest("gm set", "value", target="King’s Reach", field="Treasury") == [
        "Poor",
        "Steady",
        "Rich",
    ]
    assert "already in use" in await table.gm("gm rival", name="Aldmark")


async def test_a_realms_name_reaches_its_estate_and_house_while_they_are_on(table):
    assert "Set Prosperity" in await table.gm("gm set", target="Aldmark", field="Wealth", value="9")
    assert (await table.ann("rules", name="Manage Resources")).refused
    await table.gm("game settings", estates=True, houses=True)
    assert not (await table.ann("rules", name="Manage Resources")).refused
    assert "Estate Revenue 321" in await table.gm("gm set", target="Aldmark", field="revenue", value="321")
    assert "House Wealth 44" in await table.gm("gm set", target="Aldmark", field="House Wealth", value="44")
    assert "Estate Revenue 321" in await table.gm("gm show", target="Aldmark")
    await table.gm("game settings", estates=False)
    assert (await table.gm("gm set", target="Aldmark", field="Revenue", value="1")).refused
