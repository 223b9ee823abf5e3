async def test_a_new_realm_has_a_job_on_offer(table):
    offered = await table.ann("proposition")
    assert "Reward:" in offered
    assert "Secret Intel would tell" in await offered.pick(offered.choices[0])
