import asyncio
import threading

import pytest
from sqlalchemy import literal, select

from bot.store.database import Database, UnusableDatabase
from bot.store.schema import plainly


async def test_closing_waits_for_a_query_that_is_under_way(tmp_path):
    before = set(threading.enumerate())
    database = Database.at(tmp_path / "games.db")
    reading = asyncio.create_task(database.rows(select(literal(7))))
    await asyncio.sleep(0)
    await database.aclose()
    assert set(threading.enumerate()) <= before
    assert await reading == [(7,)]


@pytest.mark.parametrize(("options", "asks"), [("sslmode=require&connect_timeout=9", True), ("sslmode=disable", False)])
async def test_a_postgresql_url_takes_libpqs_options(options, asks):
    heard = []

    async def listen(reader, writer):
        heard.append(await reader.readexactly(8))
        writer.write(b"N")
        writer.close()

    async with await asyncio.start_server(listen, "127.0.0.1", 0) as server:
        database = Database(f"postgresql://ann@127.0.0.1:{server.sockets[0].getsockname()[1]}/games?{options}")
        with pytest.raises(Exception, match="rejected SSL upgrade" if asks else "closed"):
            await database.rows(select(1))
        await database.aclose()
    assert (heard == [(8).to_bytes(4) + (80877103).to_bytes(4)]) == asks  # The protocol's SSLRequest.


async def test_a_postgresql_option_that_is_wrong_is_named():
    database = Database("postgresql://ann@127.0.0.1/games?sslmode=perhaps")
    with pytest.raises(UnusableDatabase, match="sslmode"), plainly(database):
        await database.rows(select(1))
    await database.aclose()


@pytest.mark.parametrize("password", ["hunter@two=", "hunter@two/three", "hunter@two?three"])
def test_a_password_with_an_at_sign_is_not_taken_for_a_host_and_shown(password):
    with pytest.raises(UnusableDatabase, match="%40") as refused:
        Database(f"postgresql://seneschal:{password}@127.0.0.1/seneschal")
    assert "two" not in str(refused.value)


async def test_a_season_is_played_and_no_timer_is_left_for_simcord_to_wait_on(server):
    await server.begin()
    assert "Ordered: Foster Growth" in await server.ann("project", name="Foster Growth")
    assert "1541-05-4" in await server.tick()
    async with asyncio.timeout(20):
        await server.env.settle(timeout=3600)  # It waits for every timer that falls due within that.
