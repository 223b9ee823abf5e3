from engine.state.rival import STEADY
from tests.support.treaties import add_amount, draft_a_sale, send
from tests.support.wars import border

WORDS = "**Salt** for ever, @everyone.\n[So](http://x) we swear."


async def spare_land(table):
    return (await table.game()).lands(await table.ann.realm())[1].name


async def test_a_treaty_is_drafted_kept_countered_signed_and_chronicled(table):
    land = await spare_land(table)
    card = await draft_a_sale(table.ann, "Brennor", land, 90)
    card = await (await (await card.pick("Alliance")).press("Name and wording")).fill(
        name="The Salt Peace", wording=WORDS
    )
    await table.restart()
    await table.tick("month")
    last_look = await card.press("Propose it")
    assert "Authority 1" in last_look and "Legitimacy 10" in last_look and WORDS in last_look
    assert "waits in their inbox" in await last_look.press("Send it")

    offer = await table.bob("inbox")
    assert "Coin 100 → 10" in offer and f"Taking in {land}" in offer and "Authority" not in offer
    counter = await offer.press("Counter")
    assert (await counter.pick("Coin", menu="you give")).form == {"amount": "90"}
    await send(await add_amount(counter, "you", "Coin", amount="60"))
    assert "No decisions" in await table.bob("inbox")
    assert "signed The Salt Peace" in await (await table.ann("inbox")).press("Accept")
    assert [realm.coin for realm in (await table.game()).realms.values()] == [160, 40]

    assert "So" in await table.join("Cy")("chronicle")
    post = await table.tick()
    assert (
        "The Salt Peace" in post
        and "**Salt** for ever, @everyone." in post
        and not any(one.mention_everyone for one in post.messages)
    )
    assert "**Salt** for ever" in await table.bob("chronicle", story="The Salt Peace")
    book = await (await table.bob("chronicle", book=True)).files[0].read()
    assert b"**Salt** for ever" in book and b'href="http://x"' not in book

    asked = await (await table.ann("diplomacy list")).pick("Alliance")
    assert "Break The Salt Peace?" in asked and "Aldmark broke The Salt Peace" in await asked.press("Break it")
    assert "The Salt Peace" in await table.tick()


async def test_a_draft_that_has_changed_since_the_last_look_is_not_sent(table):
    card = await add_amount(await table.ann("diplomacy treaty", realm="Brennor"), "you", "Coin", amount="5")
    last_look = await card.press("Propose it")
    card = await table.ann("diplomacy treaty", realm="Brennor")
    assert "whole number" in await add_amount(card, "you", "Coin", amount="5x")
    await add_amount(card, "you", "Coin", amount="95")
    assert "has changed since you looked" in await last_look.press("Send it")
    assert "No decisions" in await table.bob("inbox")


async def test_a_secret_treaty_is_seen_by_its_parties_the_gm_and_the_secret_history(table):
    cy, land = table.join("Cy"), await spare_land(table)
    await cy("realm found", name="Corrow")
    card = await (await (await draft_a_sale(table.ann, "Brennor", land, 60)).pick("Alliance")).press("Make it secret")
    card = await (await card.press("Name and wording")).fill(name="The Salt Peace")
    assert f"told without the treaty: {land}" in await card.press("Propose it")
    await send(await table.ann("diplomacy treaty", realm="Brennor"))
    await (await table.bob("inbox")).press("Accept")
    post = await table.tick()
    seen = [post, *[await cy(command) for command in ("diplomacy treaty", "diplomacy list", "chronicle", "report")]]
    seen.append(await cy("realm show", realm="Aldmark"))
    assert land in post and not any("Salt" in one or "Alliance with Brennor" in one for one in seen)
    assert "The Salt Peace" in await table.bob("diplomacy treaty")

    asked = await (await (await table.gm("gm treaty")).pick("The Salt Peace")).press("Declare it void")
    assert "is void" in await asked.press("Void it") and "none in force" in await table.bob("diplomacy treaty")
    await (await table.gm("game end")).press("End the campaign")
    assert not any("Salt" in one for one in table.posts())
    await (await table.gm("game end")).press("secret history")
    assert any("signed The Salt Peace in secret" in one for one in table.posts())


async def test_a_rival_is_sounded_out_and_counters(table):
    def arrange(play):
        rival, _, prize = border(play)
        rival.temperament, rival.treasury, prize.halves, play.game.realms["r1"].coin = "pious", STEADY, 2, 500
        rival.relations["r1"] = play.game.realms["r1"].relations[rival.id] = 0
        rival.provinces.append(spare := next(key for key, land in play.game.provinces.items() if not land.owner))
        play.game.provinces[spare].owner = rival.id
        return rival.name, prize.name

    rival, prize = await table.edit(arrange)
    card = await (await (await table.ann("diplomacy treaty", realm=rival)).pick("A province", menu=rival)).pick(prize)
    card = await add_amount(card, "you", "Coin", amount="350")
    assert "About 50 coin short" in card and "you do not know its temperament" in card
    counter = await send(card)
    assert f"{rival} counters" in counter and "Coin 500 → 100" in counter
    assert f"ceded {prize} to Aldmark" in await counter.press("Accept")


async def test_its_words_can_be_struck_and_its_signing_outlives_an_undo(table):
    await table.tick("month")
    card = await (await table.ann("diplomacy treaty", realm="Brennor")).pick("Alliance")
    await send(await (await card.press("Name and wording")).fill(name="Rude Name", wording="Rude words"))
    await (await table.bob("inbox")).press("Accept")
    await (await table.gm("undo")).press("Undo")
    await table.tick()
    assert "Rude Name" in await table.bob("diplomacy treaty")
    for what in ("Name of a treaty between Aldmark and Brennor", "Wording of a treaty"):
        await (await (await table.gm("gm strike")).pick(what)).press("Strike it")
    shown = [(await table.game()).to_json(), await table.ann("chronicle"), await table.ann("report")]
    assert not any("Rude" in one for one in (*shown, *table.posts()))
    assert "Alliance with you" in await table.bob("diplomacy list")
