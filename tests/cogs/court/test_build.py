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
    page = await (await table.ann("realm show")).pick("Constructions")
    assert "Slots 1 of 3" in page and "of 20 DoS" in page and "Nobody is working" not in page
    assert "Grand Palace" in (await page.press("Start one")).choices
    page = await (await table.ann("realm show")).pick("Constructions")
    assert "Slots 0 of 3" in await (await page.pick("Ministry of Works")).press("Abandon")
    assert not (await table.ann.realm()).orders


async def test_building_that_would_cripple_the_realm_is_warned_of_until_it_is_cancelled(table):
    await table.ann("build", name="Ministry of Works")
    assert "What you are building" not in await table.ann("realm show")
    site = (await table.ann.suggest("build", "province", name="Trade City"))[0]
    ordered = await table.ann("build", name="Trade City", province=site)
    assert "Take care: taxes and Wealth fall by more than half" in ordered
    assert "What you are building leaves Prosperity 10 and Enthusiasm 15" in await table.ann("realm show")
    await ordered.press("Cancel it")
    assert "What you are building" not in await table.ann("realm show")


async def test_a_holding_is_paid_for_at_the_turn_and_stands_when_its_months_are_up(table):
    capital = (await table.ann.realm()).capital
    site = next(one for one in (await table.game()).lands(await table.ann.realm()) if one.id != capital)
    assert "2 Authority and 30 coin" in await table.ann("build", name="granary", province=site.name)
    await table.tick()
    assert (await table.game()).provinces[site.id].building == {"granary": 3}
    await table.tick()
    assert (await table.game()).provinces[site.id].holdings == ["granary"]


async def test_a_holding_with_no_province_named_offers_the_provinces(table):
    lands = [land.name for land in (await table.game()).lands(await table.ann.realm())]
    asked = await table.ann("build", name="Granary")
    assert sorted(asked.choices) == sorted(lands)
    assert f"Ordered: Granary: {lands[1]}" in await asked.pick(lands[1])
