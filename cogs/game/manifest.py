"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.game import fault, help, homebrew, log, rules, schedule, sequel, settings, status, tick, transfer

FEATURE = Feature(
    cogs=[
        settings.cog,
        sequel.cog,
        homebrew.cog,
        schedule.cog,
        transfer.cog,
        tick.cog,
        fault.cog,
        status.cog,
        log.cog,
        help.cog,
        rules.cog,
    ],
)
