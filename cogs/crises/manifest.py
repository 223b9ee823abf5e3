"""All that this feature adds to the bot."""

from bot.text.crises import looming
from bot.ui import Feature
from cogs.crises import show

FEATURE = Feature(cogs=[show.cog], reminders=[looming])
