"""The page's own controls, and what is kept between starts."""

from bot.host.practice import sixth_year
from bot.host.practice.running import open_table
from bot.host.practice.server import Spot

FOLDER = "Zoë's games? 100% #1"


async def campaigns(table):
    games = table.bot.games
    return [await games.read(key) for key in await games.store.on_server(table.server.guild.id)]


def posted(table, at):
    return [str(message.embeds or message.content) for message in table.server.messages(at) if not message.is_ephemeral]


def names(table, person):
    return [place["name"] for place in table.controls(Spot(person, table.server.chronicle))["places"]]


async def test_a_game_its_rooms_and_its_scenes_are_kept_apart_from_the_live_database(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'live.db'}")
    monkeypatch.setenv("BACKUP_DIR", str(tmp_path / "backups"))
    async with open_table(tmp_path / FOLDER) as page:
        table, start = page.table, page.table.last_spot()
        ann, bob = start.person, table.server.people["Bob"]
        assert "Welcome" in posted(table, start)[0]
        await ann.click((await ann.slash(start.place, "realm channel")).response, label="Make a private thread")
        await ann.slash(start.place, "scene", title="The Feast")
        await ann.send(start.place.threads[1], "I raise my cup.")
        assert names(table, ann) == ["chronicle", "Council of Aldmark", "The Feast"]
        assert names(table, bob) == ["chronicle", "The Feast"]
        assert not [message for message in start.place.history(viewer=bob) if "Council" in message.content]
        assert (await table.press("season", Spot(ann, start.place.threads[0]))).place.id == start.place.id
        await table.bot.scheduler.sweep(table.bot.clock())
        said = [posted(table, Spot(ann, place)) for place in table.server.places()]
        (before,) = await campaigns(table)
    assert [path.name for path in tmp_path.iterdir()] == [FOLDER]

    async with open_table(tmp_path / FOLDER) as page:
        table, channel = page.table, page.table.server.chronicle
        ann, bob = table.server.people["Ann"], table.server.people["Bob"]
        assert [one.game for one in await campaigns(table)] == [before.game] and before.turn == 1
        assert [posted(table, Spot(ann, place)) for place in table.server.places()] == said
        assert names(table, bob) == ["chronicle", "The Feast"]
        chronicle = channel.last_message
        assert (await chronicle.attachments[0].read()).startswith(b"\x89PNG")
        assert "Aldmark" in (await ann.click(chronicle, label="My report")).response.embeds[0].title
        room = Spot(ann, channel.threads[0])
        reports = len(posted(table, room))
        await table.press("season", room)
        assert len(posted(table, room)) > reports

        await table.press("afresh", room)
        (new,) = await campaigns(table)
        assert new.turn == 0 and new.game.seed != before.game.seed
        assert names(table, ann) == ["chronicle"] and len(posted(table, table.last_spot())) == 1
        page.env.raise_errors()


async def test_any_seat_moves_the_clock_and_the_steward_plays_those_left_alone(tmp_path):
    async with open_table(tmp_path) as page:
        table, people, channel = page.table, page.table.server.people, page.table.server.chronicle

        async def season_by(name):
            await table.press("season", at := Spot(people[name], channel))
            await table.catch_up()
            return list(table.controls(at)["seats"].values())[:2]

        assert await season_by("Ann") == ["Ann · Aldmark", "Bob · Brennor (steward)"]
        await people["Bob"].slash(channel, "project", name="Foster Growth")
        assert await season_by("Cat") == ["Ann · Aldmark (steward)", "Bob · Brennor"]
        assert (await campaigns(table))[0].turn == 2

        gm = await table.press("nothing", table.last_spot())
        await gm.person.click(channel.history(viewer=gm.person)[-1], label="Delete")
        await table.catch_up()
        await table.press("season", gm)
        assert "no game yet" in table.notice
    async with open_table(tmp_path) as page:
        assert await campaigns(page.table) == []


async def test_the_sixth_year_has_a_war_a_crisis_and_stories_and_costs_no_game(tmp_path, monkeypatch):
    async def interrupted(*_):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr(sixth_year, "play", interrupted)
        async with open_table(tmp_path) as page:
            (first,) = await campaigns(page.table)
            await page.table.press("sixth-year", page.table.last_spot())
            assert "met a fault" in page.table.notice

    async with open_table(tmp_path) as page:
        table = page.table
        assert await campaigns(table) == [first] and names(table, table.last_spot().person) == ["chronicle"]
        at = await table.press("sixth-year", Spot(table.server.people["GM"], table.server.chronicle))
        kept, sixth = await campaigns(table)
        game, seat = sixth.game, sixth.seats[at.person.id]
        assert kept == first and not seat.away
        assert game.date.next_turn().game_year == first.game.date.game_year + 5
        assert game.affairs.wars_of(seat.realm) and game.crises.current.round
        assert len({story.kind for story in game.storylines.values() if not story.ended}) > 3
        assert len({passage.date.seasons for passage in await table.bot.games.history.passages(sixth)}) >= 20
        assert all(words in posted(table, at)[-1] for words in ("Aldmark is fighting", game.crises.current.name))
        read_back = await at.person.click(at.place.last_message, label="Read the chronicle")
        assert read_back.response.embeds[0].title == f"The chronicle, {game.date.game_year}"

        await table.press("sixth-year", at)
        assert await campaigns(table) == [first, sixth]
