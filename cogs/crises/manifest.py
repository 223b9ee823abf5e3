"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.crises import cards, show

FEATURE = Feature(cogs=[show.cog], reminders=[cards.looming])
