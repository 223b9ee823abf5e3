"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.realm import cards, civics, founding, sheet, trends, why
from engine.court.government import imports_allowed

FEATURE = Feature(
    cogs=[civics.cog, founding.cog, sheet.cog, trends.cog, why.cog],
    pages=[
        Page("imports", "Imports", civics.civics, when=imports_allowed, place=60),
        Page("identity", "Identity", sheet.identity_page, place=120),
        Page("trends", "Trends", trends.trends, place=130),
    ],
    warnings=[civics.unchosen, cards.sheltered],
)
