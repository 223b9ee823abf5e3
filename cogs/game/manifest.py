"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.game import help, homebrew, rules, schedule, settings, status, tick, transfer

FEATURE = Feature(
    cogs=[settings.cog, homebrew.cog, schedule.cog, transfer.cog, tick.cog, status.cog, help.cog, rules.cog],
)
