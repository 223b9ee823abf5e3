"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.orders import amend, forecast, give, ready, show, steward

FEATURE = Feature(
    cogs=[amend.cog, forecast.cog, give.cog, show.cog, ready.cog, steward.cog],
    pages=[
        Page("forecast", "Forecast", forecast.next_year, spot="orders"),
        Page("steward", "Ask the steward", steward.steward, spot="orders"),
    ],
    reminders=[show.lapsing],
)
