"""A campaign's length, its finale and its secrets, through the commands."""

import io

import pytest
from PIL import Image

from bot.model.outlines import NONE
from bot.pictures import animation
from bot.pictures.map_state import MapState
from engine.base.calendar import Date
from engine.core import renown
from engine.court import secrets
from engine.gm.story import Narrated
from engine.state.events import EVERYONE
from tests.support.service import export_of


async def end(table):
    return await (await table.gm("game end")).press("End the campaign")


def posted(table):
    return "\n".join(post.text for post in table.posts())


async def book(table):
    return (await (await table.ann("chronicle", book=True)).files[0].read()).decode()


async def test_the_last_year_is_announced_and_then_the_clock_waits(server):
    table = server
    await table.begin(years=2, rivals=0)
    assert "runs to the end of 1542" in await table.ann("status")
    await table.gm("game schedule", days="daily", time="18:00")
    assert "The last year begins" in await table.tick("year")
    assert "1542 is the last year, with 3 seasons to play" in await table.tick()
    assert "1542 is over" in await table.tick("year")

    await table.wait(days=5)
    assert (await table.game()).date == Date(1543, 2)
    assert "the clock waits" in await table.gm("tick")
    assert "the clock waits" in await table.gm("game resume")

    await (await table.gm("game end")).press("One more year")
    await table.wait(days=2)
    assert (await table.game()).date == Date(1543, 5)
    assert "Give 3 or more" in await table.gm("game settings", years=2)
    assert "Last year: none set" in await table.gm("game settings", years=0)


async def test_the_finale_tells_what_each_realm_did_and_no_secret_until_the_gm_says(table):
    def history(play):
        aldmark, brennor = play.realms()
        renown.grant(play, aldmark, 30, "fed the north", "friendship")
        renown.grant(play, brennor, 2, "poisoned a well", "intrigue", secret=True)
        fire = play.tell(Narrated(told="The mill burnt."), EVERYONE)
        secrets.keep_secret(play, brennor, aldmark, "the fire at the mill", fire)

    await table.edit(history)
    await table.ann("diplomacy message", realm="Brennor", text="Meet me at the weir")
    await table.ann("petition", text="May I keep a bear")
    await table.tick("year")
    asked = await end(table)

    assert "Aldmark stands first" in posted(table) and "fed the north" in table.posts()[-2]
    film = Image.open(io.BytesIO(await table.posts()[-1].files[0].read()))
    assert (film.format, film.n_frames) == ("GIF", 2)
    for public in (posted(table), await book(table)):
        assert "Brennor" in public and "fed the north" in public
        assert "the fire at the mill" not in public and "poisoned" not in public

    assert "Publish the secret history" in (await table.gm("game end")).buttons
    await asked.press("Publish the secret history")
    assert "In Aldmark, Brennor was behind the fire at the mill." in table.posts()[-1]
    table.clock.now = table.clock.now.replace(hour=20)
    for public in (posted(table), await book(table)):
        assert "the fire at the mill" in public
        assert "weir" not in public and "keep a bear" not in public


async def test_an_ended_game_is_read_only_until_it_is_reopened(table):
    await table.tick()
    undo = await table.gm("undo")
    ended = await end(table)
    before = await table.game()
    for reply in (
        await table.ann("realm rename", name="Newmark"),
        await table.ann("petition", text="One more thing"),
        await table.ann("ready"),
        await table.join("Cy")("realm found", name="Late"),
        await table.gm("gm set", target="Aldmark", field="Coin", value="999"),
        await table.gm("game settings", houses=True),
        await table.gm("tick"),
        await table.gm("undo"),
        await undo.press("Undo"),
    ):
        assert "The campaign has ended" in reply
    assert await table.game() == before
    assert "Aldmark" in await table.ann("realm show")
    assert "has ended" in await table.ann("help")

    await ended.press("Reopen")
    assert not (await table.ann("realm rename", name="Newmark")).refused
    assert 'id="finale"' not in await book(table)


async def test_an_export_of_an_ended_game_keeps_its_finale(table):
    await table.tick()
    ended = await end(table)
    saved = await (await table.gm("game export")).files[0].read()
    await ended.press("Reopen")
    await (await table.gm("game import", file=("game.json", saved))).press("Import")
    assert (await table.game()).ending.ended
    assert 'id="finale"' in await book(table)


@pytest.mark.parametrize("limit", [10**7, 60_000])
async def test_the_history_of_the_map_fits_its_limit_and_keeps_both_ends(table, limit):
    def survey(play):
        today = MapState.of(play.onlooker())
        return play.onlooker(), [today.model_copy(update={"date": Date(1542 + year, 2)}) for year in range(4)]

    view, surveys = await table.edit(survey)
    film = animation.history(view, NONE, surveys, limit)
    assert len(film.data) <= limit
    assert "from Winter 1541–42 to Winter 1544–45" in film.alt


async def test_the_import_of_an_ended_game_can_be_undone_as_its_question_says(table):
    await end(table)
    ended = await export_of(table)
    await (await table.gm("game end")).press("Reopen")
    await table.tick("month")
    before = await table.game()
    asked = await table.gm("game import", file=("ended.json", ended))
    assert "/undo brings them back" in asked
    await asked.press("Import")
    await (await table.gm("undo")).press("Undo")
    assert await table.game() == before
    await end(table)
    assert "The campaign has ended" in await table.gm("undo")
