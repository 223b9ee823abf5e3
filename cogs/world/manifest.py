"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.world import map

FEATURE = Feature(
    cogs=[map.cog],
    pages=[
        Page("map", "Map", map.show, spot="button", place=40),
    ],
)
