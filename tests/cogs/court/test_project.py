from tests.support.reports import whole_report


async def test_a_project_shows_its_odds_part_by_part_and_replaces_its_like(table):
    reply = await table.ann("project", name="ROUSE populace", officer="marshal", assistant="Spymaster", reroll="fate")
    for line in ("Fellowship 40", "Command +10", "Civil Service +20", "Assistant +10", "religion (1) −10", "Target 70"):
        assert line in reply
    assert reply.private
    assert "replaces the earlier order" in await table.ann("project", name="Rouse Populace")
    assert "not trained in Commerce" in await table.ann("project", name="Foster Growth", officer="Spymaster")
    assert "Did you mean Sabotage?" in await table.ann("project", name="sabotaj")
    assert len((await table.ann.realm()).orders) == 1


async def test_sabotage_leaves_its_victim_no_trace_of_its_author(table):
    await table.edit(lambda play: play.game.realms["r1"].officers["r1.f3"].characteristics.update(intelligence=100))
    await table.ann("project", name="Sabotage", target="brennor", reroll="prestige")
    assert "Aldmark" not in await table.bob("orders")
    await table.tick()
    assert "Aldmark was behind" in await whole_report(table.ann)
    report = await whole_report(table.bob)
    assert "Sabotage by unknown hands" in report and "Resource review, Chapter 1" in report
    assert "Aldmark" not in report
    assert "Aldmark" not in await table.bob("why", what="Prosperity")
