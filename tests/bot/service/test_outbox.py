from bot.text.card import Card, File
from tests.support.service import another, date_of, deny, open_room, post, seasons_posted


def sends(table, channel):
    path = f"/channels/{channel.id}/messages"
    return [request for request in table.env.http_requests if (request.method, request.path) == ("POST", path)]


def fail(table, status, code=0, times=1):
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=status, code=code, times=times)


async def test_posts_wait_for_a_lost_permission_and_arrive_in_order(table):
    other = await another(table)
    await other.gm("game setup")
    await deny(table, table.channel, send_messages=True)
    assert "I lack Send Messages" in await (await table.gm("tick")).press("Advance")
    await table.tick()
    await table.wait(hours=2)
    await other.tick()
    assert (await date_of(table), seasons_posted(table), seasons_posted(other)) == ("1541-08-4", [], ["1541-05-4"])
    assert "I lack Send Messages" in await table.gm("status")
    (told,) = table.gm.actor.user.dm_channel.history()
    assert "I lack Send Messages" in told.content

    await deny(table, table.channel)
    assert seasons_posted(table) == ["1541-05-4", "1541-08-4"]
    assert "held up" not in await table.gm("status")


async def test_posts_for_a_deleted_channel_go_to_the_next_one(table):
    doomed = table.guild.create_text_channel("doomed")
    await table.gm("game settings", channel=doomed)
    table.env.backend.delete_channel(doomed.id)
    await table.tick()
    await table.tick()
    assert "deleted" in await table.gm("status")
    await table.gm("game settings", channel=table.channel)
    assert seasons_posted(table) == ["1541-05-4", "1541-08-4"]


async def test_an_outage_backs_off_and_keeps_the_nonce(table):
    before = len(sends(table, table.channel))
    fail(table, 503, times=3)
    await post(table, "News")
    tries = []
    for _ in range(7):
        await table.wait(seconds=30)
        tries.append(len(sends(table, table.channel)) - before)
    assert tries == [2, 2, 3, 3, 3, 3, 4]
    assert [each.text for each in table.posts()].count("News") == 1
    (nonce,) = {request.json["nonce"] for request in sends(table, table.channel)[before:]}
    assert len(nonce) <= 25
    assert not table.gm.actor.user.dm_channel.history()


async def test_refused_content_is_set_aside_and_the_rest_goes_on(table):
    for text, press in (("Kept", "Try again"), ("Dropped", "Discard")):
        fail(table, 400, code=200000)
        await post(table, text)
        await post(table, "Next")
        await table.wait(hours=1)
        assert table.posts()[-1].text == "Next" and not any(each.text == text for each in table.posts())
        status = await table.gm("status")
        assert "1 post set aside" in status
        await status.press(press)
    assert [each.text for each in table.posts()[-3:]] == ["Next", "Kept", "Next"]
    assert "set aside" not in await table.gm("status")


async def test_a_broken_council_room_holds_up_nothing_else_and_shows_to_no_stranger(table):
    room, realm = await open_room(table, table.ann)
    await deny(table, room, view_channel=True)
    await post(table, "Secret", realm)
    await post(table, "Secret", (await table.bob.realm()).id)  # Brennor has no room.
    await post(table, "Open")
    assert table.posts()[-1].text == "Open" and not any("Secret" in each for each in table.posts())
    assert "council room" in await table.ann("status")
    assert "council room" not in await table.bob("status")


async def test_a_post_that_was_undone_before_it_could_be_sent_is_never_sent(table):
    await deny(table, table.channel, send_messages=True)
    await table.tick()
    await (await table.gm("undo")).press("Undo")
    await deny(table, table.channel)
    assert not any("1541-05-4" in each for each in table.posts()) and "undone" in table.posts()[-1]


async def test_a_post_whose_sending_was_not_recorded_is_not_sent_again(table, monkeypatch):
    with monkeypatch.context() as patch, table.expecting_errors():
        patch.setattr(table.bot.outbox.posts, "sent", lambda *_: 1 / 0)
        await post(table, "Once")
    await table.restart()
    await table.wait(hours=1)
    assert [each.text for each in table.posts()].count("Once") == 1
    assert not await table.bot.outbox.posts.waiting(await table.campaign_id())


async def test_a_post_keeps_its_picture(table):
    card = Card("Map", picture=File("map.png", b"\x89PNG\xff", "The world"))
    await table.change(lambda change: change.post(card))
    await table.wait()
    (file,) = table.posts()[-1].files
    assert (await file.read(), file.description) == (b"\x89PNG\xff", "The world")
