from tests.support.ambitions import offer


async def offer_only(table, key):
    await table.edit(lambda play: offer(play, key, play.game.realms["r1"]))


async def test_from_the_offer_to_the_order_the_oath_and_the_standings(table):
    assert "3 ambitions on offer" in await table.ann("realm show")
    await offer_only(table, "prosper")
    card = await (await table.ann("ambition")).press("1. Bring back the fat years")
    assert "Prosperity: 40, and you need 46." in card and "Renown +8, or −3 if you fail" in card
    assert "Ordered: Foster Growth" in await (await card.press("Swear it")).press("Foster Growth")
    assert "bring back the fat years" in await table.tick()
    assert "Bring back the fat years, 4 seasons left" in await table.ann("realm show")
    assert "Sworn to bring back the fat years" in await table.bob("standings")

    await table.gm("gm set", target="Aldmark", field="Prosperity", value="60")
    await table.tick()
    standings = await table.join("Dee")("standings")
    assert "1. Aldmark · Renown 8" in standings and "Known for its riches" in standings
    assert "It brought back the fat years in 1541 (+8)" in await standings.pick("Aldmark")
    assert "met (+8)" in await (await table.ann("ambition")).press("Past ambitions")


async def test_a_secret_ambition_is_seen_by_the_gm_alone(table):
    await offer_only(table, "prosper")
    await (await (await table.ann("ambition")).press("1.")).press("Keep it secret")
    post = await table.tick()
    for reply in (post, await table.bob("standings"), await table.bob("realm show", realm="Aldmark")):
        assert "Prosperity by" not in reply
    assert "Bring back the fat years" in await table.gm("gm show", target="Aldmark")


async def test_giving_up_shows_its_price_first(table):
    await offer_only(table, "prosper")
    await (await (await table.ann("ambition")).press("1.")).press("Swear it")
    asked = await (await (await table.ann("ambition")).press("Bring back the fat")).press("Give it up")
    assert "Renown −3" in asked and (await table.ann.realm()).ambitions
    assert "Offers come on 1541-08-4" in await asked.press("Give it up")
    assert (await table.ann.realm()).renown == -3


async def test_a_player_writes_one_and_the_gm_values_and_judges_it(table):
    form = await (await table.ann("ambition")).press("Write our own")
    assert "has gone to the GM" in await form.fill(words="to find the **lost** crown", sphere=["Dynasty"])
    await (await (await table.gm("gm inbox")).press("Bold")).fill()
    card = await (await table.ann("ambition")).press("Find the **lost** crown")
    assert "Secret: Renown +7" in card
    await card.press("We have done it")
    await (await (await table.gm("gm inbox")).press("It is met")).fill()
    assert "+7 at the year's end" in await table.ann("ambition")


async def test_the_gm_adds_and_removes_them(table):
    place = (await table.game()).provinces[(await table.ann.realm()).provinces[1]].name
    assert place in await table.gm("gm add", kind="ambition", name=f"found an academy: {place}", target="Aldmark")
    await table.gm("gm add", kind="ambition", name="Tame the wyrm of the fens", target="Aldmark")
    names = [f"Found an Academy at {place}", "Tame the wyrm of the fens"]
    unlogged = await table.gm.suggest("gm remove", "name", kind="ambition", target="Aldmark")
    assert unlogged == ["Secret ambition (Aldmark)", "Secret ambition (Aldmark) #2"]
    assert "Did you mean" in await table.gm("gm add", kind="ambition", name="Take a provence", target="Brennor")
    assert "conditions" in await table.gm("gm add", kind="ambition", name="Win back a province", target="Brennor")
    await (await table.gm("gm remove", kind="ambition", name=names[1], target="Aldmark")).press("Remove")
    assert [one.name for one in (await table.ann.realm()).ambitions.values()] == names[:1]


async def test_an_ambition_that_the_gm_sends_back_without_a_word_does_not_just_vanish(table):
    await (await (await table.ann("ambition")).press("Write our own")).fill(words="find the lost crown")
    await (await (await table.gm("gm inbox")).press("Send it back")).fill()
    assert "Your ambition to find the lost crown\n\nThe GM's answer: Send it back." in await table.ann("inbox")
