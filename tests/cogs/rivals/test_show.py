from engine.core import ledger
from engine.court import subterfuge
from engine.gm.rivals import existing


async def test_the_list_and_a_dossier_show_only_what_the_reader_knows(table):
    game = await table.game()
    rival = next(one for one in game.rivals.values() if one.relations.get("r1") == -2)
    overview = await table.ann("rivals")
    assert overview.private and "Relationship −2, a hostile neighbour" in overview
    assert all(one.name in overview and one.ruler in overview for one in game.rivals.values())
    assert "Temperament" not in await overview.pick(rival.name)

    def happen(play):
        subterfuge.spy(play, play.game.realms["r1"], play.game.rivals[rival.id], "")
        ledger.relate(play, play.game.realms["r1"], play.game.rivals[rival.id], -1, "A stolen hawk")

    await table.edit(happen)
    known = await table.ann("rivals", name=rival.name.upper())
    assert f"Temperament {rival.temperament.title()} (on 1541-03-1)" in known
    assert "−1 A stolen hawk (Spring 1541)" in known
    for other in (table.bob, table.gm):
        reply = await other("rivals", name=rival.name)
        assert rival.ruler in reply and "Temperament" not in reply and "hawk" not in reply


async def test_a_name_that_is_no_rival_is_refused(table):
    reply = await table.ann("rivals", name="Brennor")
    assert reply.refused and "no rival called" in reply


async def test_the_gm_sets_a_move_by_the_row_that_its_card_shows(table):
    await table.gm("gm rival", name="Quillon", temperament="Expansionist", near="Aldmark")
    assert "1541-05-4: Raid" in await table.gm("gm move", rival="Quillon", move="4")


async def designed(table, design):
    await table.gm("gm rival", name="Quillon", temperament="Pious", near="Aldmark", scripted=True)
    added = await table.gm("gm add", kind="design", name=f"{design} against aldmark", target="Quillon")
    assert not added.refused, added
    await table.gm("gm set", target="Quillon", field="Design Seasons left", value="7")
    await table.tick("season")


async def test_a_player_reads_the_signs_spies_and_takes_a_hand(table):
    await designed(table, "Corner the market")
    assert "has an eye on you" in await table.ann("rivals") and "has an eye on Aldmark" in await table.bob("rivals")
    page = await table.ann("rivals", name="Quillon")
    assert "took a lease on a warehouse" in page and "means to corner" not in page
    assert "Espionage" in await page.press("Send spies")

    await table.edit(lambda play: subterfuge.spy(play, play.game.realms["r1"], existing(play, "Quillon"), ""))
    assert "means to corner" not in await table.bob("rivals", name="Quillon")
    choice = await (await table.ann("rivals", name="Quillon")).press("Take a hand")
    assert "means to corner the trade of Aldmark" in choice and "Costs Coin" in choice and "%. Passed:" in choice
    coin = (await table.game()).realms["r1"].coin
    await choice.press("Break the ring")
    assert (await table.game()).realms["r1"].coin < coin


async def test_the_gm_alone_sees_a_secret_design_and_can_remove_it(table):
    await designed(table, "Debase a coinage")
    assert "to flood Aldmark with false coin" in await table.gm("gm show")
    page = await table.ann("rivals", name="Quillon")
    assert "a great deal of lead" in page and "false coin" not in page and "Take a hand" not in page
    assert not (await table.gm("gm remove", kind="design", name="Quillon")).refused
    assert "to flood Aldmark" not in await table.gm("gm show", target="Quillon")
    assert "whom it is aimed at" in await table.gm("gm add", kind="design", name="Debase a coinage", target="Quillon")


async def test_a_page_names_the_denunciations_that_have_passed(table):
    await table.gm("gm rival", name="Quillon", temperament="Pious", near="Aldmark", scripted=True)
    await table.gm("gm set", target="Quillon", field="Religion", value="Strangers' Way")
    await table.gm("gm move", rival="Quillon", move="Preach", toward="Aldmark")
    await table.tick("season")
    page = await table.ann("rivals", name="Quillon")
    assert "Quillon: the preaching at" in page and "Nothing has passed" not in page


async def test_arming_is_public_and_the_guess_gives_no_secret_away(table):
    await table.gm("gm rival", name="Quillon", temperament="Pious", rank="Lord", near="Aldmark")

    def outgrow(play):
        play.game.realms["r1"].enthusiasm = 100
        play.game.lands(play.game.realms["r1"])[0].halves = 12

    await table.edit(outgrow)
    await table.tick("season")
    overview, dossier = await table.ann("rivals"), await table.ann("rivals", name="Quillon")
    assert "Size is 8. If it is 8 or more at the year's end" in overview
    assert "far weaker than yours. Arming against you." in dossier
    assert "Arming against Aldmark" in await table.bob("rivals", name="Quillon")
    await table.gm("gm set", target="Quillon", field="Field Power", value="5000")
    assert (await table.ann("rivals", name="Quillon")).text == dossier.text
