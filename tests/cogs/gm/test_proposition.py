async def test_the_gm_writes_a_job_and_settles_it(table):
    assert (await table.ann("gm proposition", realm="Aldmark", name="The Flooded Mine")).refused
    assert "give its skills too" in await table.gm("gm proposition", realm="Aldmark", name="Rats")
    job = {"name": "Rats", "skills": "strength, Charm", "reward": "employ, Employ", "xp": 25, "settled_by": "gm"}
    assert "Reward: Employ ×2, XP 25" in await table.gm("gm proposition", realm="aldmark", **job)
    assert "Rats" not in await table.bob("proposition")
    assert not any("Rats" in post for post in table.posts())
    assert "The GM will say" in await table.ann("proposition", name="rats")
    await table.tick()
    await (await (await table.gm("gm inbox")).press("They succeed")).fill()
    assert (await table.ann.realm()).advantages["employ"] == 2


async def test_the_gm_changes_a_job_from_the_table(table):
    reply = await table.gm("gm proposition", realm="Brennor", name="the flooded mine", dos=9, risk=0)
    assert "0 of 9 DoS · Risk 0%" in reply and "Windfall" in reply
