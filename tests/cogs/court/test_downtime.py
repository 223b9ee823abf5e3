from tests.support.reports import whole_report


async def test_free_time_comes_on_top_of_other_work_and_is_kept_up(table):
    await table.ann("project", name="Seek Talent")
    reply = await table.ann("downtime", name="skill training", target="Trade (Gunner)", assistant="Steward")
    assert "0 of 8 growth points" in reply and "Target 40" in reply
    await table.tick()
    assert "Skill Training: Trade (Gunner)" in await whole_report(table.ann)
    plans = await table.ann("downtime")
    assert "unless you say otherwise: Skill Training: Trade (Gunner)" in plans
    subjects = await (await plans.press("Choose an action")).pick("Core Training")
    assert "Offense Aptitude +10" in await subjects.pick("Strength")
    assert "Only the GM can give more" in await table.ann("downtime", name="Rest", point=2)
