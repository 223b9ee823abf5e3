"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.voice import describe, line, proclaim, province

FEATURE = Feature(
    cogs=[describe.cog, line.cog, proclaim.cog, province.cog],
    pages=[Page("banner", "Banner, portraits and names", describe.banner, place=115)],
)
