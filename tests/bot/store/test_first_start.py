import asyncio

from bot.store.database import Database


async def test_several_that_open_a_new_file_at_once_all_get_it(tmp_path):
    async def use(url):
        database = Database(url)
        try:
            return await database.write(lambda connection: connection.exec_driver_sql("PRAGMA journal_mode").scalar())
        finally:
            await database.aclose()

    for attempt in range(30):
        url = f"sqlite:///{tmp_path / f'{attempt}.db'}"
        assert await asyncio.gather(*(use(url) for _ in range(4))) == ["wal"] * 4
