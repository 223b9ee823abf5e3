import threading

from bot.pictures import painter
from engine.realms.founding import found
from engine.world import land
from tests.support.maps import go_to_war, opened
from tests.support.service import deny


async def test_anyone_sees_the_map_and_a_player_their_own_companies(table, monkeypatch):
    threads, draw = [], painter._png
    monkeypatch.setattr(painter, "_png", lambda sheet: threads.append(threading.current_thread()) or draw(sheet))
    rival = await table.edit(go_to_war)
    reply = await (await table.ann("realm show")).press("Map")
    assert reply.private and "Aldmark has 4 companies in" in reply
    assert f"{rival.name} is at war with Aldmark" in reply
    assert threads and threading.main_thread() not in threads

    onlooker = await table.gm("map")
    (file,) = onlooker.result.response.attachments
    assert opened(await file.read()).format == "PNG"
    assert "Aldmark has an army in" in onlooker and "companies" not in onlooker
    assert "Brennor (3 provinces)" in onlooker.files[0].description


async def test_a_large_world_opens_on_the_players_own_lands(table):
    await table.edit(lambda play: [found(play, f"Realm {number}") for number in range(8)])
    near = await table.bob("map")
    assert "Around Brennor" in near
    whole = await near.press("The whole world")
    assert all(f"Realm {number}" in whole for number in range(8))
    assert "Around Realm 7" in await whole.pick("Realm 7")
    assert "Around Aldmark" in await table.bob("map", realm="ALDMARK")
    assert (await table.bob("map", realm="Atlantis")).refused


async def test_the_first_chronicle_has_a_map_and_goes_out_without_it_where_files_are_barred(table):
    post = await table.tick()
    assert [file.filename for file in post.files] == ["map.png"]
    assert "The known world" in await post.press("Map", by=table.ann)
    await (await table.gm("undo")).press("Undo")
    await deny(table, table.channel, attach_files=True)
    post = await table.tick()
    assert "Spring 1541" in post and not post.files


async def test_colours_are_remembered_from_tick_to_tick(table, monkeypatch):
    surveys = []
    monkeypatch.setattr(painter, "_png", lambda sheet: surveys.append(sheet.survey) or b"map")
    await table.tick()

    def swallow(play):
        for province in play.game.lands(play.game.rivals["v1"]):
            land.hand_over(play, province, None)

    await table.edit(swallow)
    await table.ann("map")
    await table.tick()
    first, *later = (survey.colours for survey in surveys)
    assert len(later) == 2
    assert all(colours[key] == first[key] for colours in later for key in first.keys() - {"v1"})
