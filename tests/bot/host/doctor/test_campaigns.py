from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from bot.host.doctor import campaigns, client
from bot.model.seating import KeptThread
from tests.support.standin import GUILD, _channel, channel_of
from tests.support.strict_standin import FORUM, INVITED, NEWS, PRIVATE, PUBLIC

TABLE = channel_of(GUILD)


async def test_each_missing_permission_is_named_alone(host):
    host.campaigns()
    for permission in INVITED:
        host.discord.permit(TABLE, deny=[permission])
        fault = (await host.doctor()).fault("Campaigns")
        assert f"The Table, #chronicle: The bot lacks {permission} in #chronicle" in fault
        assert ("cannot post" in fault) == (permission in ("View Channel", "Send Messages", "Embed Links"))
    assert all(status < 400 for *_, status in host.discord.requests)


async def test_rooms_and_the_gm_role(host):
    add = host.discord.add_channel
    sound, muted, hidden = add(PRIVATE, parent=TABLE, archived=True), add(name="muted"), add()
    locked, unseen = add(PRIVATE, "Brennor", TABLE, locked=True), add(PRIVATE, parent=hidden)
    host.discord.permit(muted, deny=["Send Messages", "Create Public Threads"])
    host.discord.permit(hidden, deny=["View Channel"])
    rooms = {"a": sound, "b": muted, "c": locked, "d": unseen, "e": 404}
    host.campaigns(rooms=rooms, threads={405: KeptThread(realms=("a", "b"))}, gm_role=7)
    printed = await host.doctor()
    first, second, third, fourth = printed.found("FAULT")
    assert "lacks Send Messages in #muted" in first and '"Brennor" is locked' in second
    assert f"{GUILD}/{unseen}" in third and "council room has been deleted" in fourth
    assert "/game settings gm_role:" in printed.found("warning")[0]


async def test_a_deleted_channel(host):
    host.campaigns(channel=404, name="Aldmark\x1b[2J")
    fault = (await host.doctor()).fault("Campaigns")
    assert "/game settings channel:" in fault and "\x1b" not in fault


async def test_a_thread_takes_its_permissions_from_its_channel(host):
    host.campaigns(channel=host.discord.add_channel(PUBLIC, parent=TABLE))
    host.discord.permit(TABLE, deny=["Send Messages", "Send Messages in Threads"])
    assert "lacks Send Messages in Threads in #chronicle, so" in (await host.doctor()).fault("Campaigns")


@pytest.mark.parametrize("kind", [FORUM, NEWS])
async def test_a_place_with_no_private_threads_needs_no_permission_for_them(host, kind):
    place = host.discord.add_channel(kind)
    host.discord.permit(place, deny=["Create Private Threads"])
    host.campaigns(channel=host.discord.add_channel(PUBLIC, parent=place) if kind == FORUM else place)
    printed = await host.doctor()
    assert not printed.found("FAULT") and "council rooms" in printed.found("warning")[0]


async def test_a_bot_that_is_timed_out(host):
    host.campaigns()
    host.discord.member["communication_disabled_until"] = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    assert "timed out" in (await host.doctor()).fault("Campaigns")


async def test_servers_that_the_bot_has_left_cost_no_request(host):
    host.campaigns([50], removed_at=datetime(2026, 3, 1, tzinfo=UTC))
    host.campaigns([60])
    printed = await host.doctor()
    assert "erased from 2026-03-31" in printed.found("warning")[0]
    assert "server id 60" in printed.fault("Campaigns") and "another bot's token" in printed
    assert not host.discord.attempts["server"]


async def test_a_clock_that_is_held_up(host):
    host.campaigns(deadline=datetime.now(UTC) - timedelta(hours=1))
    assert "Is the bot running?" in (await host.doctor()).found("warning")[0]
    host.sql("UPDATE campaigns SET header = json_set(header, '$.failures', 3)")
    assert "failed 3 times" in (await host.doctor()).fault("Campaigns")


def spread(host, servers):
    guilds = host.discord.guilds = [number << 22 for number in range(1, servers + 1)]
    host.discord.channels = {channel_of(guild): _channel(guild) for guild in guilds}
    host.campaigns(guilds)
    return guilds


async def test_of_very_many_campaigns_the_troubled_are_checked_first(host, monkeypatch):
    monkeypatch.setattr(campaigns, "MOST_REQUESTS", 30)
    last = spread(host, 2501)[-1]
    host.discord.permit(channel_of(last), deny=["Send Messages"])
    host.sql(
        "INSERT INTO outbox (campaign_id, turn, revision, post, nonce, news, withdrawn, attempts, fault) "
        f"VALUES ({last}, 0, 0, '', '', 0, 0, 1, 'held')"
    )
    printed = await host.doctor()
    shards, permission = printed.found("FAULT")
    assert "Set SHARD_COUNT to 3" in shards and "lacks Send Messages" in permission
    assert "1 post could not be sent" in printed and "Not checked: 2,491 campaigns" in printed
    assert len(host.discord.attempts["server"]) == 10 and "channels of 9 campaigns" in printed


async def test_all_passes_the_bound_and_keeps_its_pace(host, monkeypatch):
    monkeypatch.setattr(campaigns, "MOST_REQUESTS", 1)
    monkeypatch.setattr(client, "REQUESTS_A_SECOND", 100)
    spread(host, 4)
    assert "channels of 4 campaigns" in await host.doctor(everything=True)
    asked = host.discord.attempts["server"]  # Each is answered before the two requests that lie between them.
    assert all(later - earlier > 0.019 for earlier, later in pairwise(asked))


async def test_one_servers_outage_stops_no_other_but_three_in_a_row_do(host):
    spread(host, 8)
    host.discord.faults["server"] = ["503", "", "503", "503", "503"]
    printed = await host.doctor()
    assert len(printed.found("FAULT")) == 4 and "Not checked: 7 campaigns" in printed
    assert len(host.discord.attempts["server"]) == 5


async def test_a_process_checks_its_own_shards(host, monkeypatch):
    spread(host, 5)
    monkeypatch.setenv("SHARD_COUNT", "2")
    monkeypatch.setenv("SHARD_IDS", "1")
    printed = await host.doctor()
    assert "channels of 3 campaigns" in printed and "leaves shard 0 to" in printed
    assert printed.found("skipped", "Backups")
