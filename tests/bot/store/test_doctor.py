"""The doctor's look at the database, on each kind. Nothing here goes near Discord."""

from contextlib import aclosing

from sqlalchemy import insert, inspect

from bot.host.doctor import database as doctor
from bot.host.doctor.report import Report
from bot.model.campaign import CampaignHeader
from bot.settings import Settings
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import campaigns


async def test_the_doctor_makes_no_table_and_reads_the_campaigns(database_url):
    report, settings = Report(), Settings(_env_file=None, database_url=database_url)
    assert (await doctor.check(report, settings)).headers == []
    header = CampaignHeader(id=1, guild_id=2, founder=3, channel=4)
    async with aclosing(Database(database_url)) as database:
        assert await database.write(lambda connection: inspect(connection).get_table_names()) == []
        await migrate(database)
        row = {"id": 1, "guild_id": 2, "revision": 1, "removed": False, "header": header.model_dump_json(), "game": ""}
        await database.execute(insert(campaigns).values(row))
        assert (await doctor.check(report, settings)).headers == [header]
    assert report.conclude()
