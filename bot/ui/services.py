"""What a handler may use of the running bot, as `caller.bot`."""

from collections.abc import Callable
from datetime import datetime

from discord.ext import commands

from bot.service.games import Games
from bot.service.members import Members
from bot.service.outbox import Outbox
from bot.service.scheduler import Scheduler
from bot.service.throttle import Throttle
from bot.settings import Settings
from bot.store.database import Database


class BotWithServices(commands.Bot):
    """`bot.app` makes these and puts them here."""

    settings: Settings
    clock: Callable[[], datetime]
    started: datetime
    database: Database
    games: Games
    members: Members
    outbox: Outbox
    scheduler: Scheduler
    throttle: Throttle
    file_throttle: Throttle
    forecast_throttle: Throttle
    forget_throttle: Throttle
