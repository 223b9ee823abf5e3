from tests.support.reports import whole_report


async def test_a_hidden_thread_leaves_no_trace_until_it_is_revealed(table):
    bell = {"realm": "Aldmark", "name": "The drowned bell"}
    assert "hidden from them" in await table.gm("gm thread", **bell, hidden=True, consequence="Legitimacy -7")
    await table.gm("gm thread", **bell, stage=3)
    assert "drowned" not in await table.ann("threads") and "drowned" not in await whole_report(table.ann)
    assert "drowned bell, at 3 of 6 (hidden)" in await table.gm("gm show")
    await table.gm("gm thread", **bell, hidden=False)
    assert "The drowned bell" in await table.ann("threads")
    assert "has happened" in await table.gm("gm thread", **bell, stage=6)
    assert (await table.ann.realm()).legitimacy == 43
