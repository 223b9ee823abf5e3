"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.rivals import listing

FEATURE = Feature(
    cogs=[listing.cog],
)
