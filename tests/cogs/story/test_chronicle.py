async def test_the_chronicle_is_read_a_year_to_a_page(table):
    assert "has not begun" in await table.ann("chronicle")
    await table.tick("year")
    await table.tick()
    latest = await table.gm("chronicle")
    assert "Spring 1542" in latest
    assert latest.buttons[0] == "◀ 1541"
    first = await latest.press("1541")
    for heading in ("Spring 1541", "Summer 1541", "Autumn 1541", "Winter 1541–42", "The year 1541"):
        assert heading in first
    assert "runs from 1541 to 1542" in await table.ann("chronicle", year=1500)
    assert "The chronicle of Brennor" in await table.ann("chronicle", realm="brennor")
