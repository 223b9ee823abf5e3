"""A campaign has an id of its own, which its rows and its controls carry."""

import asyncio
from contextlib import aclosing
from datetime import datetime

import pytest
from sqlalchemy import MetaData, insert, select

from bot.model.campaign import AT_ONCE
from bot.service.founding import new_campaign
from bot.service.render import message
from bot.service.stamps import Stamp
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import metadata
from bot.text.card import Button, Card
from bot.text.routing import _LONGEST
from engine.base.refusal import Refusal
from tests.support.service import another, export_of, rows_of


async def test_of_two_racing_setups_one_makes_the_campaign(table):
    game, other = await table.game(), await another(table)
    rivals = [new_campaign(game.copied(), other.guild.id, founder, other.channel.id) for founder in (1, 2)]
    results = await asyncio.gather(
        *(table.bot.games.create(each, lambda change: change.log(1, "set the game up")) for each in rivals),
        return_exceptions=True,
    )
    (refused,) = (result for result in results if isinstance(result, Refusal))
    assert "already has a game" in str(refused) or "at the same moment" in str(refused)
    assert await rows_of(other) == {"campaigns": 1, "gm_log": 1}


async def test_no_control_of_a_deleted_campaign_acts_on_its_successor(server):
    await server.gm("game setup")
    deleted, (welcome,) = await server.campaign(), server.posts()
    advance, form = await server.gm("tick"), await welcome.press("Found a realm", by=server.ann)
    await (await server.gm("game delete")).press("Delete")
    reply = await advance.press("Advance")
    assert "expired" in reply and "/help" in reply

    await server.gm("game setup")
    successor = await server.campaign()
    assert successor.id != deleted.id and successor.serial == deleted.serial
    assert "expired" in await advance.press("Advance")
    reply = await form.fill(name="Aldmark")  # It would have outlasted any tick.
    assert "expired" in reply and "Aldmark" in reply and reply.buttons == ["Status"]
    assert await server.campaign() == successor


async def test_a_control_of_format_1_has_expired_and_leads_on(table):
    before = await table.campaign()
    button = {"type": 2, "style": 1, "label": "I am ready", "custom_id": f"b0:{before.serial}:ready|1"}
    row = {"type": 1, "components": [button]}
    table.env.backend.create_message(table.channel.id, table.bot.user.id, "Earlier", components=[row])
    reply = table.ann.read(await table.ann.actor.click(table.channel.history()[-1], custom_id=button["custom_id"]))
    assert "expired" in reply and reply.buttons and await table.campaign() == before


async def test_a_file_sent_before_there_was_a_campaign_is_erased_with_it(table):
    data, other = await export_of(table), await another(table)
    asked = await other.gm("game import", file=("game.json", data))
    await other.gm("game setup")
    assert "expired" in await asked.press("Import")
    await (await other.gm("game delete")).press("Delete")
    assert await rows_of(other) == {}


@pytest.mark.parametrize("stamp", [Stamp(), Stamp(2**63 - 1, 2**32 - 1)])
async def test_any_stamp_fits_beside_the_longest_route(stamp):
    card = Card(buttons=[Button("Go", "x" * _LONGEST)] * 25)
    longest = message(card, stamp)["view"].children[-1].custom_id
    assert len(longest) == 100 and Stamp.parse(longest.split(":")[1]) == stamp


async def test_the_upgrade_keeps_each_servers_rows_together_though_another_is_damaged(database_url):
    sound, damaged = 2**62, 2**62 + 1
    headers = {sound: f'{{"guild_id":{sound},"founder":1,"channel":2,"revision":7}}', damaged: '{"guil'}
    filler = {int: 7, str: "words", bytes: b"bytes", bool: False, datetime: AT_ONCE.replace(tzinfo=None)}
    async with aclosing(Database(database_url)) as database:
        await migrate(database, to="0001")
        async with database.saving() as connection:
            await connection.run_sync((old := MetaData()).reflect)
            for table in (old.tables[name] for name in metadata.tables if name in old.tables):
                row = {column.name: filler[column.type.python_type] for column in table.c if column.name != "id"}
                for guild_id, header in headers.items():
                    own = {"guild_id": guild_id, "arrangements": header}
                    await connection.execute(insert(table), {key: own.get(key, value) for key, value in row.items()})
        await migrate(database)

        header, game = await Campaigns(database).load(sound)
        assert (header.guild_id, header.founder, game) == (sound, 1, "words")
        assert (await Campaigns(database).due(AT_ONCE))[header.id] == sound
        upgraded = [table for table in metadata.sorted_tables if table.name in old.tables]
        assert [len(await database.rows(select(table))) for table in upgraded] == [2] * 8
        assert await Campaigns(database).erase(header)
        assert [len(await database.rows(select(table))) for table in upgraded] == [1] * 8
