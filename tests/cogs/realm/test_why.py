from engine.core import ledger


async def test_a_worked_out_figure_shows_its_parts(table):
    reply = await table.ann("why", what="wealth")
    assert "Wealth 120" in reply
    assert "Prosperity 40 × Size 3" in reply


async def test_a_kept_figure_shows_what_last_moved_it(table):
    await table.edit(lambda play: ledger.change(play, play.game.realms["r1"], "prosperity", -7, "A flood"))
    reply = await table.ann("why", what="Prosperity")
    assert "Prosperity 33" in reply
    assert "A flood: 40 → 33" in reply
    assert "flood" not in await table.bob("why", what="Prosperity")


async def test_a_provinces_figure_is_found_with_or_without_its_name(table):
    game = await table.game()
    first, *others = (province.name for province in game.lands(game.realms["r1"]))
    every = await table.ann("why", what="unrest")
    assert all(name in every for name in (first, *others))
    one = await table.ann("why", what=f"unrest in {first}")
    assert first in one
    assert not any(name in one for name in others)


async def test_a_near_miss_is_asked_about(table):
    assert "Did you mean Prosperity?" in await table.ann("why", what="prosperty")


async def test_a_figure_answers_to_its_other_names_as_it_does_for_the_gm(server):
    await server.begin(estates=True)
    for typed, shown in (("Subject\u2019s Loyalty", "Loyalty 60"), ("king's favor", "King's Favour 40")):
        reply = await server.ann("why", what=typed)
        assert shown in reply
        assert reply.text.count("Nothing has moved it") == 1
        assert not (await server.gm("gm adjust", target="Aldmark", field=f"Estate {typed}", by=1)).refused
