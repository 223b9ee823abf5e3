def fill(play):
    play.game.realms["r1"].coin = 400


async def test_a_monument_is_one_pick_from_the_treasury_page_and_is_news(table):
    await table.edit(fill)
    treasury = await (await table.ann("realm show")).press("Treasury")
    ordered = await treasury.pick("Raise a monument")
    assert "Costs 42 coin" in ordered and "Renown 0 → 3" in ordered
    assert "42" in await table.ann("why", what="Assessment")
    await table.tick()
    assert (await table.ann.realm()).monuments == 1
    assert "a gilded fountain" in await table.bob("chronicle")


async def test_a_fat_treasury_is_pointed_out(table):
    assert "lies idle" not in await (await table.ann("orders")).press("Give an order")
    await table.edit(fill)
    assert "400 coin lies idle" in await (await table.ann("orders")).press("Give an order")
    await table.ann("act", name="festival")
    await table.ann("act", name="research", target="commerce")
    await table.ann("act", name="taxes", target="high")
    await table.ann("act", name="calm", target=(await table.ann.suggest("act", "target", name="calm"))[0])
    spent = await (await table.ann("orders")).press("Give an order")
    assert "370 coin lies idle" in spent and "Costs 42 coin" in await spent.pick("Raise a monument")
