async def test_armies_are_listed_split_marched_merged_and_disbanded(table):
    listed = await table.ann("army list")
    assert listed.private and "Field Power 140" in listed and "Companies 4" in listed
    assert "First Army: +20" in await table.ann("why", what="field power")
    assert "King’s Own is formed" in await table.ann("army split", companies=1, name="King’s Own")
    there = (await table.ann.suggest("army move", "province", army="king's own"))[1]
    assert "Say which army" in await table.ann("army move", province=there)
    assert "arriving on 1541-03-4" in await table.ann("army move", province=there.upper(), army="king's own")
    await table.tick("month")
    assert f"Fielded in {there}" in await table.ann("army list")
    assert "must be in one province" in await table.ann("army merge", army="King's Own", into="First Army")
    await (await table.ann("army list")).press("Let the marshal")
    await table.tick("month")
    assert "Companies 4" in await table.ann("army merge", army="King's Own", into="First Army")
    assert "Companies 1" in await (await table.ann("army disband", companies=3)).press("Disband")


async def test_troops_are_raised_and_hired(table):
    assert "Field Power 140 → 150" in await table.ann("act", name="Raise companies", amount=2)
    assert "serve until 1542-02-4" in await table.ann("army hire", companies=1, months=9)
    await table.tick()
    listed = await table.ann("army list")
    assert "Mustering until 1541-08-4" in listed and "under contract until 1542-02-4" in listed


async def test_a_refusal_names_its_cause_and_changes_nothing(table):
    before = await table.game()
    foreign = before.provinces[before.realms["r2"].capital].name
    for command, options, cause in [
        ("army attack", {"province": foreign}, "at war with nobody"),
        ("army deploy", {}, "No battle of yours"),
        ("army move", {"province": foreign}, "no way there"),
        ("army split", {"companies": 4}, "some must stay"),
        ("army disband", {"companies": 5}, "Companies 4"),
        ("army hire", {"companies": 13}, "Only 12"),
        ("army hire", {"companies": 1, "province": foreign}, f"cannot be used on {foreign}. Name another province"),
    ]:
        reply = await table.ann(command, **options)
        assert reply.refused and cause in reply
    assert await table.game() == before
