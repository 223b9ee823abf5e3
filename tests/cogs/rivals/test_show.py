from engine.core import ledger
from engine.court import subterfuge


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
