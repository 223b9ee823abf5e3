import pytest

from bot.service import scenes
from engine.story import matters
from tests.support.reports import whole_report
from tests.support.service import deny, export_of, import_

ALONE, TABLE = ["The realm alone"], ["The table, and the chronicle"]


def members(table, thread):
    return set(table.env.backend.get_thread(thread.id).thread_members) - {table.bot.user.id}


def is_private(table, thread):
    return table.bot.get_channel(thread.id).is_private()


async def put_riders(table, hears):
    form = await (await table.gm("gm event", realm="Aldmark")).press("Write it")
    await form.fill(title="Riders", text="Riders ask a toll.", answers="Pay | Coin -30\nRefuse", hears=hears)


async def test_a_scene_is_opened_played_closed_and_linked_from_the_chronicle(table):
    await table.ann("scene", title="The **ford**", stakes="@everyone wants the toll.", realms="brennor")
    (thread,) = table.channel.threads
    (head,) = table.posts(thread)
    assert "@everyone wants the toll." in head and "Aldmark and Brennor" in head and not is_private(table, thread)
    assert set(head.pinged) == {table.ann.id, table.bob.id, table.gm.id}
    await table.tick()
    assert "Only a GM" in await head.press("Close the scene", by=table.ann)
    ann, bob = await table.ann.realm(), await table.bob.realm()
    form = await (await table.moved_to(thread).gm("scene")).press("Close the scene")
    assert "no effect called" in await form.fill(words="Brennor paid.", effects="Brennor: Luck -20")
    form = await head.press("Close the scene")
    await form.fill(words="Brennor paid.", picked=["Legitimacy +5"], effects="Brennor: Coin -20\naldmark: Coin: +20")
    for was, now, coin in ((ann, await table.ann.realm(), 20), (bob, await table.bob.realm(), -20)):
        assert (now.coin, now.legitimacy) == (was.coin + coin, was.legitimacy + 5)
    last = table.posts(thread)[-1]
    assert "The scene is closed" in last and "Brennor paid." in last and "Coin" not in last
    assert "Coin −20" in await table.bob("inbox") and "Coin −20" not in await table.ann("inbox")
    assert "is closed" in await head.press("Close the scene")

    url = f"https://discord.com/channels/{table.guild.id}/{thread.id}"
    assert f"Brennor paid. [The scene]({url})" in (await table.bob("chronicle")).markdown
    assert f"Brennor paid. [The scene]({url})" in (await table.tick()).markdown
    (book,) = (await table.bob("chronicle", book=True)).files
    assert f'<a href="{url}">The scene</a>' in (await book.read()).decode()


async def test_a_claimed_matter_is_played_in_private_by_whoever_holds_the_seats(table):
    await table.edit(matters.announce_matters)
    (matter,) = (await table.ann.realm()).matters
    await (await table.ann("inbox")).press("Claim it as a scene")
    (thread,) = table.channel.threads
    (head,) = table.posts(thread)
    assert is_private(table, thread) and matter.text in head and "claimed this" not in head
    assert members(table, thread) == set(head.pinged) == {table.ann.id, table.gm.id}
    assert "None is open" in await table.bob("scene")
    await (await table.ann("realm channel")).press("Make a private thread")
    assert len(table.channel.threads) == 2

    await table.gm("gm seat", player=table.bob, realm="Aldmark")
    assert table.bob.id in members(table, thread)
    await (await (await head.press("Close the scene")).press("It went well")).fill(words="All was forgiven.")
    assert "All was forgiven." in table.posts(thread)[-1] and not (await table.campaign()).scenes
    assert f"/{thread.id})" in (await table.ann("chronicle")).markdown


@pytest.mark.parametrize("hears", [ALONE, TABLE])
async def test_a_claimed_event_is_as_public_as_the_event_was(table, hears):
    await put_riders(table, hears)
    await (await table.ann("inbox")).press("Claim it as a scene")
    (thread,) = table.channel.threads
    assert is_private(table, thread) == (hears == ALONE)
    assert "Riders ask a toll." in table.posts(thread)[0] and "Pay" not in table.posts(thread)[0]
    await table.tick()
    coin = (await table.ann.realm()).coin
    await (await (await table.gm("gm inbox")).press("Say how")).fill(words="A bribe.", effects="Coin -5", hears=ALONE)
    assert (await table.ann.realm()).coin == coin - 5 and "A bribe." not in await table.bob("chronicle")
    assert ("A bribe." in table.posts(thread)[-1]) == (hears == ALONE)


async def test_without_the_permission_a_claim_stands_and_its_thread_can_follow(table):
    await deny(table, table.channel, create_public_threads=True)
    refusal = await table.ann("scene", title="The ford")
    assert "I lack Create Public Threads" in refusal and "oauth2/authorize" in refusal.markdown
    await put_riders(table, TABLE)
    reply = await (await table.ann("inbox")).press("Claim it as a scene")
    assert "I lack Create Public Threads" in reply and "Riders" in await table.gm("gm inbox")
    await deny(table, table.channel)
    await reply.press("Open its thread")
    assert len(table.channel.threads) == 1
    await (await (await table.gm("gm inbox")).press("Send it back")).fill()
    assert "Pay" in (await table.ann("inbox")).buttons and not (await table.campaign()).scenes


async def test_a_gm_who_plays_enters_another_realms_private_scene_only_on_the_record(table):
    await table.gm("gm seat", player=table.gm, realm="Brennor")
    assert "not let them in" in await table.ann("scene", title="A plot", private=True)
    (thread,) = table.channel.threads
    assert members(table, thread) == set(table.posts(thread)[0].pinged) == {table.ann.id}
    await (await (await table.gm("scene")).pick("A plot")).press("Let me in")
    log = await table.bob("log")
    assert table.gm.id in members(table, thread) and "looked behind" in log and "plot" not in log
    await (await table.posts(thread)[0].press("Close the scene")).fill(words="A bell rang.", hears=TABLE)
    assert "A bell rang." in await whole_report(table.bob) or "A bell rang." in await table.bob("chronicle")
    assert "A plot" not in await table.tick() and "A plot" not in await whole_report(table.bob)


async def test_an_undo_or_an_import_closes_the_scenes_that_it_takes_the_ground_from(table):
    await table.tick()
    await put_riders(table, ALONE)
    await (await table.ann("inbox")).press("Claim it as a scene")
    await table.bob("scene", title="A feast", private=True)
    await (await (await table.gm("undo")).press("Undo")).press("Reopen orders")
    assert [scene.title for scene in (await table.campaign()).scenes.values()] == ["A feast"]
    await import_(table, (await export_of(table)).replace(b"Brennor", b"Brenmor"))
    campaign = await table.campaign()
    assert not campaign.scenes and not campaign.threads and table.bob.id not in members(table, table.channel.threads[1])


async def test_scenes_are_limited(table, monkeypatch):
    assert "no realm yet" in await table.join("Dee")("scene", title="Hello")
    for number in range(scenes.MOST_A_PLAYER):
        await table.ann("scene", title=f"Scene {number}")
    assert "You have 3 scenes open" in await table.ann("scene", title="More")
    monkeypatch.setattr(scenes, "MOST_OPEN", 3)
    assert "at most 3" in await table.gm("scene", title="More") and len(table.channel.threads) == 3


@pytest.mark.parametrize("reopen", [False, True])
async def test_a_claimed_scene_outlives_an_undo_unless_its_claim_is_given_up(table, reopen):
    await put_riders(table, TABLE)
    await table.tick("month")
    await (await table.ann("inbox")).press("Claim it as a scene")
    (thread,) = table.channel.threads
    undone = await (await table.gm("undo")).press("Undo")
    assert "Take the tick again first" in await table.posts(thread)[0].press("Close the scene")
    await (undone.press("Reopen orders") if reopen else table.tick("month"))
    assert ("The scene is closed" in table.posts(thread)[-1]) == reopen
    assert (f"<#{thread.id}>" in await table.gm("gm inbox")) != reopen
