async def test_build_offers_all_three_kinds_and_shows_before_and_after(table):
    for typed, offered in (("ministry of w", "Ministry of Works"), ("wall", "Walls"), ("trade", "Trade City")):
        assert offered in await table.ann.suggest("build", "name", typed)
    reply = await table.ann("build", name="ministry of works")
    for line in ("Prosperity 40 → 30", "Wealth 120 → 90", "Military 120 → 105", "Stability 5 → 4", "Income "):
        assert line in reply
    both = await table.ann("build", name="Fortress (II)")
    assert "Wealth 120 → 60" in both and "include your other orders" in both and "Take care" not in both
    sites = await table.ann.suggest("build", "province", name="Trade City")
    assert "Take care: under Enthusiasm 20" in await table.ann("build", name="Trade City", province=sites[0])
    province = (await table.ann.suggest("build", "province", name="Walls"))[0]
    assert "Ordered: Walls" in await table.ann("build", name="Walls", province=province)
    assert "needs the resource Gunpowder" in await table.ann("build", name="Gun Foundry")
    assert "Only a Construction takes officers" in await table.ann("build", name="Fortress (II)", officer="Steward")
    assert (await table.ann.realm()).prosperity == 40


async def test_work_goes_on_unordered_until_it_is_abandoned(table):
    await table.ann("build", name="Ministry of Works")
    await table.tick()
    page = await (await table.ann("realm show")).press("Constructions")
    assert "Slots 1 of 3" in page and "of 20 DoS" in page and "Nobody is working" not in page
    assert "Grand Palace" in (await page.press("Start one")).choices
    page = await (await table.ann("realm show")).press("Constructions")
    assert "Slots 0 of 3" in await (await page.pick("Ministry of Works")).press("Abandon")
    assert not (await table.ann.realm()).orders
