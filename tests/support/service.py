"""What the tests of the service share: ways to arrange a table, to break it, and to look into its database."""

import re
from datetime import UTC, datetime

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from sqlalchemy import func, select, update

from bot.model import outlines
from bot.service import geography
from bot.store.tables import campaigns, metadata
from bot.text.card import Card
from engine.core import ledger


def deadline_in(reply):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):F>", reply.text)[1]), UTC)


def seasons_posted(table, channel=None):
    """The date of each tick whose post stands in the channel."""
    footers = (post.embeds[-1].footer.text or "" for post in table.posts(channel) if "Withdrawn" not in post)
    return ticks_named(footers)


def ticks_named(footers):
    return [found[1] for footer in footers if (found := re.match(r"Tick of (\d+-\d\d-4)", footer))]


def ticks_posted(messages):
    """The same of messages as they went over the wire."""
    return ticks_named(message["embeds"][-1].get("footer", {}).get("text", "") for message in messages)


async def date_of(table):
    return str((await table.game()).date)


async def post(table, text, realm=None, **options):
    await table.change(lambda change: change.post(Card(text=text), realm, **options))
    await table.bot.outbox.sent()
    await table.env.settle()


async def give_coin(table, person, amount, reason="A gift"):
    realm = (await person.realm()).id
    await table.edit(lambda play: ledger.change(play, play.game.realms[realm], "coin", amount, reason))


async def open_room(table, person):
    room, realm = table.guild.create_text_channel("council"), (await person.realm()).id
    await table.change(lambda change: change.campaign.rooms.update({realm: room.id}))
    await table.env.settle()
    return room, realm


async def deny(table, channel, **permissions):
    """Takes these permissions from the bot in a channel, and gives back any others."""
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(target_id=table.bot.user.id, type=OverwriteType.MEMBER, allow=0, deny=denied)
    table.env.backend.set_overwrite(channel.id, overwrite)
    await table.env.settle()


async def damage(table):
    async with table.bot.database.saving() as connection:
        mine = campaigns.c.guild_id == table.guild.id
        await connection.execute(update(campaigns).where(mine).values(game='{"version": 1, "se'))


async def rows_of(table):
    """How many rows are not another server's, in each table that has any. So one that a delete left is counted."""
    counts, others = {}, select(campaigns.c.id).where(campaigns.c.guild_id != table.guild.id).correlate(None)
    for each in metadata.sorted_tables:
        owner = next(each.c[name] for name in ("campaign_id", "owner_id", "id") if name in each.c)
        query = select(func.count()).select_from(each).where(owner.not_in(others))
        counts[each.name] = (await table.bot.database.rows(query))[0][0]
    return {name: number for name, number in counts.items() if number}


async def another(table):
    """A second server on the same bot."""
    other = type(table)(table.env, table.clock, table.errors)
    await table.env.settle()
    return other


async def import_(table, data):
    return await (await table.gm("game import", file=("game.json", data))).press("Import")


async def export_of(table):
    (file,) = (await table.gm("game export")).result.response.attachments
    return await file.read()


async def outlines_of(table):
    return outlines.unpack(await geography.asset(table.bot.games, await table.campaign()))
