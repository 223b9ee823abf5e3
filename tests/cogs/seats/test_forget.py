"""`/forget` and `seneschal forget`."""

import asyncio

import discord
import pytest
from sqlalchemy import BigInteger
from typer.testing import CliRunner

from bot.host.cli import app
from bot.store.tables import metadata
from tests.support import saved_list
from tests.support.images import book_of, image, stored
from tests.support.searching import damage, in_the_bytes, places_of
from tests.support.service import deny, export_of, import_
from tests.support.table import Table
from tests.support.treaties import send

# Every other whole number in a header or a post, and every other column wide enough for an id, must hold the id of the
# person in the first test. So a new one fails that test until it is either erased there or listed here.
NOT_A_PERSON = """
    id guild_id campaign_id owner_id channel channel_id message_id gm_role rooms.* closed_rooms.* threads.(key)
    scenes.(key) handled.(key) revision serial turn first_turn failures quiet_ticks gm_called_at foundings.*
    requests.*.number seats.*.missed schedule.every schedule.weekdays.*
"""
STORED_AS = {"campaign": "campaigns.header", "unseated": "snapshots.unseated", "post": "outbox.post"}


def places_for_people():
    places = {f"{t.name}.{c.name}" for t in metadata.sorted_tables for c in t.c if isinstance(c.type, BigInteger)}
    for line in saved_list.LIST.read_text("utf-8").splitlines():
        root, _, path = line.removesuffix(": int").partition(".")
        if line.endswith(": int") and root in STORED_AS:
            places.add(f"{STORED_AS[root]}.{path}")
    return {place for place in places if not place.endswith(tuple(f".{end}" for end in NOT_A_PERSON.split()))}


def members(table, thread):
    return set(table.env.backend.get_thread(thread.id).thread_members) - {table.bot.user.id}


async def forget(person):
    return await (await person("forget")).press("Forget me")


async def from_the_command_line(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, app, ["forget", *map(str, arguments)])


async def write_all_that_can_be_written(table, zoe):
    await zoe("realm describe", motto="Zzq first motto", description="Zzq land", emblem=image("red"))
    await zoe("officer describe", description="Zzq face", portrait=image("blue"))
    await zoe("proclaim", text="Zzq speech. " * 60)
    await zoe("realm province", province=(await zoe.suggest("realm province", "province"))[0], name="Zzqton")
    await (await (await zoe("act", name="Festival")).press("Add a line")).fill(line='Zzq "first"\nline')
    draft = await (await zoe("diplomacy treaty", realm="Brennor")).pick("Alliance")
    draft = await (await draft.press("Name and wording")).fill(name="Zzq Draft", wording="Zzq replaced wording")
    await send(await (await draft.press("Name and wording")).fill(name="The Zzq Peace", wording="Zzq wording"))
    await (await table.bob("inbox")).press("Accept")
    await (await table.gm.quote(await zoe.actor.send(table.channel, "Zzq talk"))).fill()
    await table.bob.quote(await zoe.actor.send(table.channel, "Zzq declined talk"))
    await (await table.gm("gm inbox")).press("Leave it out")
    await table.tick("month")
    await zoe("realm describe", motto="Zzq second motto", emblem=image("green"))


async def test_nothing_is_left_of_someone_who_has_used_everything(table):
    database, zoe = table.bot.database, table.join("Zephyrine")
    await table.gm("game settings", head_gm=zoe)
    await table.bob.quote(await zoe.actor.send(table.channel, "Zzq from the side"))
    await (await table.gm("gm inbox")).press("Add it")
    await zoe("realm found", name="Corrow")
    await (await zoe("realm channel")).press("Make a private thread")
    (room,) = table.channel.threads
    await zoe("gm show")
    await table.bob("proclaim", text="A fair speech.")
    await write_all_that_can_be_written(table, zoe)
    await zoe("project", name="Foster Growth")
    await table.bob("scene", title="A plot", private=True)
    await (await (await zoe("scene")).pick("A plot")).press("Let me in")
    await zoe("project", name="Zzq, which waits to be corrected")

    # On another server she is a player whose seat an import cleared, who then was invited, and asked for a rival.
    other = Table(table.env, table.clock, table.errors)
    there = other.join("Unused").at(other)
    there.actor, there.id = other.guild.add_member(zoe.actor.user), zoe.id
    await other.begin()
    before_her = await export_of(other)
    await there("realm found", name="Dunmere")
    await there("scene", title="A feast")
    seen = await places_of(database, zoe.id)
    await import_(other, before_her)
    await there("realm claim", realm=next(iter((await other.game()).rivals.values())).name)
    await other.ann("realm invite", player=there)
    gone = other.moved_to("gone")
    await gone.gm("game setup", name="Gone")
    await gone.gm("game settings", head_gm=there)
    await (await there.at(gone)("game delete")).press("Delete")

    await deny(table, table.channel, send_messages=True, send_messages_in_threads=True)
    for realm in ("Aldmark", "Corrow"):  # The posts that put her out and let her in again are held up.
        await table.gm("gm seat", player=zoe, realm=realm)
    await table.gm("gm seat", player=zoe, steward=True)
    await zoe("realm invite", player=table.join("Dee"))
    assert places_for_people() - seen - await places_of(database, zoe.id) == set()
    assert len(in_the_bytes(database.file, zoe.id, "Zzq")) == 3 and await stored(table) == 3

    asked = await there("forget")
    assert "in 2 campaigns" in asked and "seat in Corrow" in asked and "1 deleted campaign" in asked and asked.private
    assert "I keep your id until" in await asked.press("Forget me")
    assert await places_of(database, zoe.id, "Zephyrine", "Zzq") == {"outbox.post.door.dismiss.*"}
    await deny(table, table.channel)
    await table.wait(hours=1)
    assert "Nothing is stored" in (await from_the_command_line(zoe.id)).output

    assert await places_of(database, zoe.id, "Zephyrine", "Zzq") == set() and await stored(table) == 0
    assert in_the_bytes(database.file, zoe.id, "Zephyrine", "Zzq", b"WEBP") == []
    assert str(zoe.id) not in repr((vars(table.bot.wiring.drafts), table.bot.members._names))
    assert not any(zoe.id in members(table, thread) for thread in table.channel.threads)
    ours = [post for place in (table.channel, room) for post in table.posts(place) if post.embeds]
    assert not any("Zzq" in post or "Withdrawn" in post for post in ours) and "Zzq" not in await book_of(table.bob)
    assert "A fair speech." in await table.bob("chronicle") and "Alliance" in await table.bob("diplomacy list")

    for at in (table, other):
        await (await at.gm("undo")).press("Undo")
    await table.tick()
    assert await places_of(database, zoe.id, "Zephyrine", "Zzq") == set()


async def test_the_table_plays_on_and_the_log_keeps_its_lines(table):
    await table.gm("game settings", head_gm=table.ann)
    await table.ann("gm show")
    await table.ann("act", name="Festival")
    await table.ann("realm describe", colour="pink")
    orders = (await table.ann.realm()).orders
    asked = await table.ann("forget")
    assert "head GM in 1 campaign" in asked and "1 line of /log" in asked
    assert "Nothing was changed" in await asked.press("Cancel") and await table.ann.realm()

    assert "You are forgotten" in await forget(table.ann)
    headless, left = table.posts()[-2:]
    assert (
        "has no head GM" in headless and "[forgotten] has left Aldmark." in left and left.buttons == ["Its orders (GM)"]
    )
    aldmark = next(iter((await table.game()).realms.values()))
    assert aldmark.orders == orders and aldmark.colour
    log = (await table.bob("log")).text.splitlines()
    assert log[1].endswith("[forgotten] had their name taken off 1 line of this log, and left Aldmark.")
    assert "[forgotten] looked" in log[2] and "Gwen" in log[3]
    assert "Only a GM" in await table.ann("tick") and "Nothing is stored" in await table.ann("forget")
    await table.tick()
    assert "Festival" in [order.name.title() for order in (await table.game()).realms[aldmark.id].last_orders]
    assert "Head GM: Bob" in await table.gm("game settings", head_gm=table.bob)


async def test_it_is_no_way_round_a_limit(table):
    for number in range(3):
        await table.ann("scene", title=f"Scene {number}")
    await (await table.ann("realm leave")).press("Leave")
    await table.ann("realm found", name="Second")
    await forget(table.ann)
    assert "is founded" in await table.ann("realm found", name="Third")
    await forget(table.ann)
    assert "by the GM's leave" in await table.ann("realm found", name="Fourth")
    await table.gm("gm seat", player=table.ann, realm="Aldmark")
    assert (
        "3 scenes open" in await table.ann("scene", title="More")
        and not (await table.bob("scene", title="Mine")).refused
    )


async def test_copying_anothers_words_or_the_games_own_is_no_way_to_erase_them(table):
    await table.bob("realm describe", motto="We do not kneel", emblem=image("red"))
    await table.bob("proclaim", text="Hear me.")
    await table.bob("project", name="Foster Growth")
    await table.tick("month")
    await table.bob("act", name="Festival")
    done = (await table.game()).done
    await table.ann("realm describe", motto="we do not kneel", description="festival", emblem=image("red"))
    await table.ann("proclaim", text="Hear me.")
    assert '"festival"' in done[0].arguments and "1 piece " in await table.ann("forget")
    await forget(table.ann)
    bob = await table.bob.realm()
    assert "We do not kneel" in bob.motto and bob.emblem and await stored(table) == 1
    assert "struck" not in await table.bob("chronicle") and (await table.game()).done[0] == done[0]


async def test_words_are_followed_into_a_sequel_and_out_of_an_ended_campaign(table):
    await table.ann("realm describe", motto="Zzq motto", emblem=image("red"))
    await (await table.gm("game end")).press("End the campaign")
    later = table.moved_to("later")
    await later.gm("game sequel", name="The Heirs")
    assert "Zzq" in (await later.ann.realm()).motto
    await forget(table.ann.at(table.moved_to("elsewhere")))
    assert await places_of(table.bot.database, table.ann.id, "Zzq") == set() and await stored(later) == 0
    assert in_the_bytes(table.bot.database.file, table.ann.id, "Zzq") == []


async def test_a_room_that_they_can_still_read_gets_no_secret_even_after_an_undo(table):
    before_them, cat, dee = await export_of(table), table.join("Cat"), table.join("Dee")
    hidden = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    room = table.guild.create_text_channel("council", overwrites=hidden)
    await cat("realm found", name="Corrow")
    await table.gm("gm seat", player=dee, realm="Corrow")
    await table.change(lambda change: change.campaign.rooms.update({change.campaign.realm_of(cat.id): room.id}))
    await import_(table, before_them)
    await forget(cat)
    await (await table.gm("undo")).press("Undo")
    campaign = await table.campaign()
    assert dee.id in campaign.seats and cat.id not in campaign.seats and campaign.rooms == {}


async def test_it_needs_no_game(server):
    assert "Nothing is stored about you" in await server.ann("forget")


async def test_the_host_forgets_someone_while_the_bot_runs(table):
    await table.ann("proclaim", text="Zzq speech")
    done = await from_the_command_line(f"<@{table.ann.id}>")
    assert done.exit_code == 0 and "The seat in Aldmark" in done.output and "1 piece written" in done.output
    assert str(table.bot.backups.folder) in done.output and "brings them back" in done.output
    assert in_the_bytes(table.bot.database.file, table.ann.id, "Zzq") == []
    await table.wait(seconds=20)
    assert "[struck out]" in table.posts()[-2] and "has left Aldmark" in table.posts()[-1]
    assert "no realm" in await table.ann("orders")

    revision = (await table.campaign()).revision
    for nobody in (table.ann.id, table.channel.id):
        again = await from_the_command_line(nobody)
        assert again.exit_code == 0 and "Nothing is stored" in again.output
    assert (await table.campaign()).revision == revision


async def test_only_the_host_can_keep_every_save_waiting_while_a_large_file_is_rebuilt(table):
    file = table.bot.database.file
    damage(file, "CREATE TABLE spare AS SELECT zeroblob(11 << 20)")
    damage(file, "DROP TABLE spare")
    damage(file, "PRAGMA wal_checkpoint")
    assert "You are forgotten" in await forget(table.ann) and file.stat().st_size > 11 << 20
    assert (await from_the_command_line(table.ann.id)).exit_code == 0 and file.stat().st_size < 1 << 20


async def test_a_damaged_game_is_named_and_not_called_erased(table):
    damage(table.bot.database.file, "UPDATE campaigns SET game = '{'")
    assert "partly forgotten" in await forget(table.ann)
    done = await from_the_command_line(table.ann.id)
    assert done.exit_code == 1 and f"NOT ERASED: the campaign in channel {table.channel.id}" in done.output
    assert "Aldmark" not in done.output


@pytest.mark.parametrize(
    "typed", ["Ann", "1", "0" * 18, "9" * 19, "1.2345678901234567e17", "<#123456789012345678>", ""]
)
async def test_what_is_no_user_id_is_refused(typed):
    done = await from_the_command_line(typed)
    assert done.exit_code == 2 and "is not a user id" in done.output


async def test_a_database_that_is_not_there_is_not_made(tmp_path, monkeypatch, database_url):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", database_url)
    done = await from_the_command_line(10**17)
    assert done.exit_code == 1 and "There is no database" in done.output and not list(tmp_path.iterdir())
