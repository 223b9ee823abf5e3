"""The private threads whose members the bot keeps equal to the seats."""

from tests.support.service import deny, export_of


def threads(table):
    return table.channel.threads


def members(table, thread):
    return set(table.env.backend.get_thread(thread.id).thread_members) - {table.bot.user.id}


async def make_room(table, person):
    reply = await (await person("realm channel")).press("Make a private thread")
    assert "Manage Threads" in reply
    return threads(table)[-1]


async def test_one_press_makes_a_room_that_follows_the_seats(table):
    cat = table.join("Cat")
    room = await make_room(table, table.ann)
    (made,) = (each for each in table.env.http_requests if each.path.endswith("/threads"))
    assert (made.json["type"], made.json["invitable"]) == (12, False) and members(table, room) == {table.ann.id}

    await table.ann("realm invite", player=cat)
    await table.posts()[-1].press("Join", by=cat)
    assert members(table, room) == {table.ann.id, cat.id}
    await table.restart()
    await table.gm("gm seat", player=table.ann, realm="Brennor")
    await cat("project", name="Sabotage", target="Brennor")
    assert members(table, room) == {cat.id} and "Sabotage" in table.posts(room)[-1]

    await (await cat("realm channel")).press("Close it")
    assert await make_room(table, cat) and len(threads(table)) == 1
    await (await table.gm("gm retire", realm="Aldmark")).press("Retire")
    assert members(table, room) == set() and (await table.campaign()).threads == {}


async def test_no_secret_is_posted_until_a_former_player_is_out(table):
    cat = table.join("Cat")
    await table.gm("gm seat", player=cat, realm="Aldmark")
    room = await make_room(table, table.ann)
    await deny(table, table.channel, manage_threads=True)
    await table.gm("gm seat", player=cat, realm="Brennor")
    await table.ann("project", name="Sabotage", target="Brennor")
    await table.restart()
    await table.wait(hours=1)
    assert cat.id in members(table, room) and not any("Sabotage" in post for post in table.posts(room))
    assert "cannot take a former player out" in await table.ann("status")

    await deny(table, table.channel)
    await table.wait(hours=1)
    assert members(table, room) == {table.ann.id} and "Sabotage" in table.posts(room)[-1]


async def test_an_archived_room_is_woken_and_a_deleted_one_is_made_again(table):
    cat = table.join("Cat")
    room = await make_room(table, table.ann)
    await (await table.bot.fetch_channel(room.id)).edit(archived=True)
    await table.env.settle()
    await table.gm("gm seat", player=cat, realm="Aldmark")
    assert members(table, room) == {table.ann.id, cat.id}

    await (await table.bot.fetch_channel(room.id)).delete()
    await table.env.settle()
    await table.gm("gm seat", player=cat)
    await table.ann("project", name="Foster Growth")
    await (await table.ann("realm channel")).press("Let me in")
    (again,) = threads(table)
    await table.wait(seconds=1)
    assert members(table, again) == {table.ann.id} and any("Foster Growth" in post for post in table.posts(again))
    assert await table.bot.outbox.posts.troubled(await table.campaign_id()) == []


async def test_an_import_empties_a_strangers_room_and_its_undo_fills_it_again(table):
    data = await export_of(table)
    await table.ann("realm rename", name="Newmark")
    room = await make_room(table, table.ann)
    await (await table.gm("game import", file=("game.json", data))).press("Import")
    assert members(table, room) == set()
    await (await table.gm("undo")).press("Undo")
    assert members(table, room) == {table.ann.id} and (await table.campaign()).rooms == {"r1": room.id}


async def test_two_realms_share_one_room_for_talks(table):
    cat = table.join("Cat")
    assert "Nobody plays" in await table.ann("diplomacy talks", realm=(await table.game()).rivals["v1"].name)
    assert await table.ann.suggest("diplomacy talks", "realm") == ["Brennor"]
    assert "Manage Threads" in await table.ann("diplomacy talks", realm="Brennor")
    await table.bob("diplomacy talks", realm="Aldmark")
    (room,) = threads(table)
    await table.gm("gm seat", player=cat, realm="Brennor")
    await table.gm("gm seat", player=table.bob)
    await table.ann("project", name="Sabotage", target="Brennor")
    assert members(table, room) == {table.ann.id, cat.id}
    assert not any("Sabotage" in post for post in table.posts(room))


async def test_a_missing_permission_is_named_with_a_link_and_all_else_goes_on(table):
    await deny(table, table.channel, create_private_threads=True)
    refusal = await (await table.ann("realm channel")).press("Make a private thread")
    assert "I lack Create Private Threads" in refusal and "<https://discord.com/oauth2/authorize?" in refusal.markdown
    assert threads(table) == [] and (await table.campaign()).rooms == {}
    assert "1541-05-4" in await table.tick()
