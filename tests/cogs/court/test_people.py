async def test_a_want_is_on_the_sheet_and_a_slight_is_the_realms_own_business(table):
    await table.tick()
    realm = await table.ann.realm()
    marshal = next(aide for aide in realm.aides if aide.post == "marshal")
    await table.gm("gm set", target=marshal.name, field="trait", value="proud")
    await table.gm("gm set", target=marshal.name, field="want", value="to be cheered by the crowd")
    sheet = await table.ann("officer show", name=marshal.name)
    assert "Proud" in sheet and "Have them lead Rouse Populace" in sheet

    await table.ann("project", name="Rouse Populace", officer=realm.officers[realm.ruler].name)
    await table.tick()
    assert "resents hearing the crowd cheer" in await table.ann("report")
    assert "Resents hearing the crowd cheer" in await table.ann("officer show", name=marshal.name)
    assert "hearing the crowd cheer" not in await table.bob("chronicle")

    await table.gm("gm set", target=marshal.name, field="byname", value="the Red")
    assert f"{marshal.name} the Red" in await table.ann("officer show", name=f"Marshal {marshal.name}")


async def test_a_pretender_is_on_the_threads_card_and_the_gms(table):
    await table.gm("gm thread", realm="Aldmark", name="A pretender with foreign gold")
    await table.tick("month")
    (claimant,) = (await table.ann.realm()).exiles.values()
    threads = await table.ann("threads")
    assert f"Led by {claimant.name}" in threads and "an unknown hand" in threads and "Wants to" in threads
    assert claimant.name in await table.ann("officer list")
    assert claimant.name in await table.gm("gm show", target="Aldmark")
