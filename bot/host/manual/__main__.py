import asyncio

from bot.app import create_bot
from bot.host.manual import commands, rules
from bot.settings import Settings
from engine.rules import load_rules


async def write_pages() -> None:
    async with create_bot(settings=Settings(database_url="sqlite://")) as bot:
        await bot.load_cogs()
        commands.PAGE.write_text(commands.commands_page(bot.tree), "utf-8", newline="\n")
    rules.PAGE.write_text(rules.rules_page(load_rules()), "utf-8", newline="\n")


asyncio.run(write_pages())
