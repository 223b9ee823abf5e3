from tests.support.reports import whole_report
from tests.support.service import export_of, import_


async def test_a_gm_keeps_a_message_as_plain_words(table):
    assert not table.bot.intents.message_content
    message = await table.ann.actor.send(table.channel, "We **never** kneel. [a](http://b.invalid)")
    form = await table.gm.quote(message)
    assert form.form["speaker"].endswith("of Aldmark")
    await form.fill(speaker="Queen Ann")
    await table.tick()
    told = await table.bob("chronicle", realm="Aldmark")
    assert "Queen Ann: We **never** kneel." in told and "http://b" not in told.markdown
    assert f"/{table.channel.id}/{message.id})" in told.markdown
    assert "written something" in await table.gm.quote(table.posts()[-1].messages[0])


async def test_a_players_choice_waits_for_the_gms_leave(table):
    first, second = [await table.bob.actor.send(table.channel, text) for text in ("A toast!", "An insult.")]
    assert "no realm yet" in await table.join("Dee").quote(first)
    for message in (first, second):
        assert "GM's leave" in await table.ann.quote(message)
    assert "already waiting" in await table.ann.quote(first) and "toast" not in await table.bob("chronicle")
    await import_(table, await export_of(table))
    await (await table.gm("gm inbox")).press("Add it")
    await (await table.gm("gm inbox")).press("Leave it out")
    told = await table.bob("chronicle")
    assert "of Brennor: A toast!" in told and "insult" not in told
    assert "left out of the chronicle" in await whole_report(table.ann)


async def test_dice_are_rolled_in_the_open_with_or_without_a_game(server):
    reply = await server.ann("dice", roll="4d6kh3 + 1000", label="@everyone *runs*")
    assert not reply.private and not reply.pinged and "@everyone *runs*" in reply
    total, faces = reply.text.splitlines()[1:]
    kept = faces.removeprefix("4d6kh3: ").partition(" (dropped")[0].split(", ")
    assert total == f"🎲 Ann rolls 4d6kh3 + 1000: {1000 + sum(map(int, kept))}" and len(kept) == 3
    assert (await server.ann("dice", roll="101d6")).refused
