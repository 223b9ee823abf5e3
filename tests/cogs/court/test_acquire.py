from tests.support.reports import whole_report


async def test_several_items_at_once_or_none(table):
    reply = await table.ann("acquire", items="longsword, 2x Mail Shirt; lute ×3, 20 dagger")
    assert "Wealth Bonus 12" in reply and "Mail Shirt ×2" in reply
    for typed, why in (
        ("Spear, Musket", "Musket needs Wealth 160; you have 120"),
        ("7 Spear", "leaves 6"),
        ("-5 Spear", "1 to 100"),
        ("0 Spear", "1 to 100"),
        ("Spaer", "Did you mean Spear?"),
        (",", "Name an item"),
    ):
        assert why in await table.ann("acquire", items=typed)
    assert "Lute, Herbal" in await table.ann.suggest("acquire", "items", "Lute, herb")
    await (await table.ann("acquire")).pick("Herbal")
    assert (await table.ann.realm()).armory == {"longsword": 1, "mail-shirt": 2, "lute": 3, "dagger": 20, "herbal": 1}
    await table.tick()
    assert "Acquisitions: Longsword, Mail Shirt ×2" in await whole_report(table.ann)
