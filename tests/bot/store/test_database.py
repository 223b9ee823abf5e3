import asyncio
import threading

from sqlalchemy import literal, select

from bot.store.database import Database


async def test_closing_waits_for_a_query_that_is_under_way(tmp_path):
    before = set(threading.enumerate())
    database = Database.at(tmp_path / "games.db")
    reading = asyncio.create_task(database.rows(select(literal(7))))
    await asyncio.sleep(0)
    await database.aclose()
    assert set(threading.enumerate()) <= before
    assert await reading == [(7,)]
