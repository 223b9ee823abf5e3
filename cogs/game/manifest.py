"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.game import help, rules, schedule, starting, status, tick, transfer

FEATURE = Feature(
    cogs=[starting.cog, schedule.cog, transfer.cog, tick.cog, status.cog, help.cog, rules.cog],
)
