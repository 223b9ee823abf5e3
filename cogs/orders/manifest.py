"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.orders import amending, forecast, giving, listing, ready, steward

FEATURE = Feature(
    cogs=[amending.cog, forecast.cog, giving.cog, listing.cog, ready.cog, steward.cog],
    pages=[
        Page("forecast", "Forecast", forecast.next_year, spot="orders"),
        Page("ask-the-steward", "Ask the steward", steward.steward, spot="orders"),
    ],
    reminders=[listing.lapsing],
)
