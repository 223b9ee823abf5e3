"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.treaties import drafting, treaty

FEATURE = Feature(cogs=[treaty.cog, drafting.cog])
