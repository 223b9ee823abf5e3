import asyncio

import pytest
from typer.testing import CliRunner

from bot.host import cli, doctor
from bot.host.doctor.trial import MARK
from tests.support.standin import BOT, GUILD, _user, channel_of
from tests.support.strict_standin import FORUM, PUBLIC, TOKEN, VOICE

TABLE = channel_of(GUILD)


@pytest.fixture
def server(host):
    """The bot may delete threads. The channel has a post of a game's, and a player's copy of the trial's words."""
    server = host.discord
    server.permit(TABLE, allow=["Manage Threads"])
    server.posts += [server._message({}, TABLE), server._message({"content": MARK, "author": _user(1)}, TABLE)]
    before = list(server.posts)
    server.is_as_it_was = lambda: server.posts == before and not server.threads()
    return server


async def test_each_kind_is_posted_edited_and_deleted(host, server):
    printed = await host.doctor(TABLE)
    assert not printed.found("FAULT") and len(printed.found("ok", "Trial")) == 9 and server.is_as_it_was()
    assert server.edits == [message["id"] for message in server.sent] and len(server.edits) == 8
    files = {name: data[:4] for message in server.sent for name, data in message["files"].items()}
    assert files.pop("rules.toml") and files == {"map.png": b"\x89PNG", "image.webp": b"RIFF", "history.gif": b"GIF8"}
    rows = [row["components"] for message in server.sent for row in message.get("components", ())]
    assert [[each["type"] for each in row] for row in rows] == [[3], [2, 2]]
    assert len({message["channel_id"] for message in server.sent}) == 3
    assert all(message["allowed_mentions"] == {"users": [BOT], "parse": []} for message in server.sent)


@pytest.mark.parametrize(("allowed", "mfa_level"), [([], 0), (["Manage Threads"], 1)])
async def test_no_thread_is_made_that_could_not_be_deleted(host, server, allowed, mfa_level):
    server.permit(TABLE, allow=allowed)
    server.mfa_level = mfa_level
    printed = await host.doctor(TABLE)
    assert "Manage Threads" in printed.found("skipped", "Trial")[0] and not printed.found("FAULT")
    assert not server.attempts["start thread"] and server.is_as_it_was()


@pytest.mark.parametrize(("lacking", "sent"), [("Attach Files", 3), ("Send Messages", 0)])
async def test_what_a_missing_permission_would_refuse_is_not_sent(host, server, lacking, sent):
    server.permit(TABLE, deny=[lacking])
    assert f"lacks {lacking} in #chronicle" in (await host.doctor(TABLE)).fault("Trial")
    assert len(server.sent) == sent and all(status < 400 for *_, status in server.requests)


@pytest.mark.parametrize(
    ("kind", "faults", "failed"),
    [
        ("post", ["", "400"], "A card"),
        ("post", ["no answer"] * 3, "Plain text"),
        ("edit", ["403"], "Plain text"),
        ("delete", ["503"] * 3, "Plain text"),
        ("start thread", ["no answer"], "A public thread"),
        ("admit", ["400"], "A private thread"),
    ],
)
async def test_a_step_that_fails_stops_no_other_and_leaves_nothing(host, server, kind, faults, failed):
    server.faults[kind] = faults
    printed = await host.doctor(TABLE)
    assert f"{failed} failed" in printed.fault("Trial") and len(printed.found("ok", "Trial")) == 8
    assert server.is_as_it_was()


async def test_a_post_whose_answer_is_lost_is_found_with_no_history(host, server):
    server.permit(TABLE, deny=["Read Message History"])
    server.faults["post"] = ["no answer"]
    assert "Read Message History" in (await host.doctor(TABLE)).fault("Trial") and server.is_as_it_was()
    server.faults["post"] = ["no answer"] * 3
    printed = await host.doctor(TABLE)
    assert "could not be searched" in printed and "Nothing is left" not in printed


async def test_what_cannot_be_deleted_is_linked_and_the_next_trial_clears_it(host, server):
    server.faults["delete"] = ["403", *[""] * 7, "403"]
    printed = await host.doctor(TABLE)
    assert f"Delete https://discord.com/channels/{GUILD}/{TABLE}/{server.sent[0]['id']}" in printed
    assert "Nothing is left" not in printed and not server.is_as_it_was()
    assert "Nothing is left" in await host.doctor(TABLE) and server.is_as_it_was()


@pytest.mark.parametrize("posts", [1, 7])
async def test_an_interruption_with_a_post_on_its_way_leaves_nothing(host, server, posts):
    async def interrupt():
        if len(server.sent) == posts:
            running.cancel()
            await asyncio.sleep(0.01)

    server.on_post = interrupt
    running = asyncio.create_task(host.doctor(TABLE))
    await asyncio.wait([running])
    assert running.cancelled() and len(server.sent) == posts and server.is_as_it_was()
    assert "Nothing is left" in host.printed()


async def test_a_post_of_a_forum_will_do_but_not_the_forum(host, server):
    forum = server.add_channel(FORUM, "games")
    assert "#games is a forum" in (await host.doctor(forum)).fault("Trial")
    assert "is for voice" in (await host.doctor(server.add_channel(VOICE))).fault("Trial")
    printed = await host.doctor(server.add_channel(PUBLIC, "Aldmark", forum))
    assert not printed.found("FAULT") and len(server.sent) == 6 and len(server.posts) == 2


async def test_a_channel_that_is_out_of_reach(host, server):
    assert "Copy Link" in (await host.doctor(GUILD)).fault("Trial")
    elsewhere = server.add_channel(guild=50)
    assert "oauth2/authorize" in (await host.doctor(elsewhere)).fault("Trial")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("33", 0),
        ("<#33>", 0),
        ("https://discord.com/channels/22/33", 0),
        ("<https://ptb.discordapp.com/channels/22/33/44>", 0),
        ("34", 1),
        ("#chronicle", 2),
        (TOKEN, 2),
    ],
)
def test_a_channel_is_an_id_a_mention_or_a_link(monkeypatch, typed, code):
    async def examine(channel, everything):
        return channel == 33

    monkeypatch.setattr(doctor, "examine", examine)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    result = CliRunner().invoke(cli.app, ["doctor", typed])
    assert result.exit_code == code and TOKEN not in result.output
