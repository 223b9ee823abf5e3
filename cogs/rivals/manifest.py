"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.rivals import show

FEATURE = Feature(
    cogs=[show.cog],
)
