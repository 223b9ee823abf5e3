async def test_playing_cards(table):
    assert "You hold no Funding" in await table.ann("advantage", name="Funding")
    cards = {"windfall": 1, "employ": 1, "promote": 1, "camaraderie": 1, "secret-intel": 1}
    await table.edit(lambda play: play.game.realms["r1"].advantages.update(cards))
    assert "Wealth 120 → 140" in await table.ann("advantage", name="stockpile")
    paths = await (await table.ann("advantage")).press("Play Employ")
    assert "joins you as a Novice, trained in Trade (Armorer)" in await paths.pick("Artisan")
    assert "Novice → Adept" in await table.ann("advantage", name="Promote", use="steward")
    assert "Free Time" in await table.ann("advantage", name="Cameraderie", use="free time")
    assert "you now know a way in (+10)" in await table.ann("advantage", name="Secret Intel")
    assert "You hold none" in await table.ann("advantage")
