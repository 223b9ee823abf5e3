async def test_the_log_leads_on(table):
    log = await table.ann("log")
    assert "set the game up" in log and "The turn ahead" in await log.press("Status")
