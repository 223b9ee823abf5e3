"""All that this feature adds to the bot."""

from bot.ui import Feature
from cogs.seats import claiming, forget, overseeing, rooms, seating, sharing

FEATURE = Feature(cogs=[sharing.cog, claiming.cog, rooms.cog, seating.cog, overseeing.cog, forget.cog])
