"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.scenes import dice, quote, scene

FEATURE = Feature(cogs=[scene.cog, dice.cog, quote.cog])
