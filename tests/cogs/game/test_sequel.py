from engine.state.domain import Child
from engine.war import wars
from tests.support.service import export_of, import_


async def test_an_ended_campaign_stays_readable_and_seeds_a_sequel(server):
    table, later = server, server.moved_to("later")
    await table.begin(estates=True, houses=True)
    assert "still going on" in await later.gm("game sequel")
    await table.edit(lambda play: wars.declare(play, *play.realms()))
    await table.tick()
    await table.ann("petition", text="A secret wish")

    def bear(play):
        realm = play.realms()[0]
        realm.children.append(Child(parent=realm.ruler, parents="Two", born=play.date, name="Ysolde"))

    await table.edit(bear)
    await (await table.gm("game end")).press("End the campaign")
    old = await table.campaign()
    assert "Name another channel" in await table.gm("game sequel")
    assert "The sequel has begun" in await later.gm("game sequel", name="The Heirs", years=5)

    new = await later.campaign()
    assert (str(new.game.date), new.game.ending.last_year) == ("1566-03-1", 1570) and new.game.seed != old.game.seed
    assert {one.id: (one.name, one.provinces) for one in new.game.polities()} == {
        one.id: (one.name, one.provinces) for one in old.game.polities() if one.standing
    }
    assert not {one.ruler for one in new.game.rivals.values()} & {one.ruler for one in old.game.rivals.values()}
    assert not new.game.affairs.wars and "secret wish" not in new.game.to_json()
    (opening,) = later.posts()
    war = next(story.name for story in old.game.storylines.values() if story.kind == "war")
    assert war in opening and "Aldmark is ruled by Ysolde, 24" in opening
    assert set(opening.pinged) == {table.ann.id, table.bob.id}
    assert "ruled by Ysolde" in await later.ann("realm show") and (await later.bob("map")).files

    await later.tick()
    assert any(one.date.year == 1541 for one in (await later.game()).memories)
    assert war in await later.bob("chronicle") and (await later.bob("chronicle", book=True)).files
    assert "Imported" in await import_(later, await export_of(later))
    assert await table.campaign() == old and "Spring 1541" in await table.bob("chronicle")
