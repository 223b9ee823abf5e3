async def rival(table, temperament="expansionist"):
    return next(one for one in (await table.game()).rivals.values() if one.temperament == temperament)


async def test_a_scripted_rival_makes_the_move_that_was_set_and_no_other(table):
    await table.gm("gm rival", name="Kharad", temperament="Cautious", near="Brennor", scripted=True)
    reply = await table.gm("gm move", rival="kharad", move="undercut prices", toward="Brennor")
    assert "Undercut prices, toward Brennor" in reply and reply.private
    assert "Kharad" not in await table.ann("log")
    await table.tick()
    await table.tick()
    deeds = (await table.ann("rivals", name="Kharad")).text
    assert "Spring 1541: Kharad undercut Brennor's prices." in deeds
    (kharad,) = (each for each in (await table.game()).rivals.values() if each.name == "Kharad")
    assert list(map(str, kharad.turned_to.values())) == ["1541-05-4"]


async def test_forbidding_and_clearing(table):
    name = (await rival(table)).name
    assert (await table.gm.suggest("gm move", "move", rival=name))[:2] == ["Consolidate", "Raise a host"]
    reply = await table.gm("gm move", rival=name, move="Raid", forbid=True)
    assert "4 · Raid (forbidden)" in reply
    assert (await rival(table)).forbidden == ["raid"]
    assert "forbidden" not in await reply.press("Clear")
    assert (await rival(table)).forbidden == []


async def test_a_move_that_makes_no_sense_is_flagged_and_bad_ones_are_refused(table):
    name = (await rival(table)).name
    assert "As things stand that makes no sense" in await table.gm("gm move", rival=name, move="Buy a vassal")
    for options, words in (
        ({"move": "Riad"}, "Did you mean Raid"),
        ({"move": "Hoard", "forbid": True}, "not on the table"),
        ({"move": "Raid", "toward": name}, "toward itself"),
        ({"toward": "Aldmark"}, "Name the move"),
    ):
        reply = await table.gm("gm move", rival=name, **options)
        assert reply.refused and words in reply
    assert (await table.ann("gm move", rival=name)).refused
    assert await table.ann.suggest("gm move", "move", rival=name) == []


async def test_a_move_that_chooses_among_neighbours_goes_to_the_one_that_the_card_names(table):
    await table.gm("gm rival", name="Zembla", temperament="Pious", near="Aldmark", scripted=True)
    await table.gm("gm set", target="Aldmark", field="Religion", value="The Drowned Moon")
    await table.gm(
        "gm set", target="Zembla", field="Relationship", value="1", toward="Aldmark"
    )  # It likes others less.
    assert "toward Aldmark" in await table.gm("gm move", rival="Zembla", move="Call a holy cause", toward="Aldmark")
    await table.tick()
    game = await table.game()
    assert [claim.against for claim in game.affairs.claims if game.polity(claim.holder).name == "Zembla"] == ["r1"]
