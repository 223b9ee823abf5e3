"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.ending import end

FEATURE = Feature(cogs=[end.cog])
