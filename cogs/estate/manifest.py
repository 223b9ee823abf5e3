"""All that this feature adds to the bot."""

from bot.text.explanations import Explanation
from bot.ui import Feature, Page
from cogs.estate import cards, land, people, purse
from engine.estate.survey import has_estate
from engine.state.estate import MODULE

FEATURE = Feature(
    cogs=[land.cog, people.cog, purse.cog],
    pages=[
        Page("estate", "Estate", land.show, when=has_estate, spot="button", place=50),
    ],
    figures={"Estate": cards.at_a_glance},
    warnings=[cards.warnings],
    explanations=[
        Explanation("Expected Revenue", cards.expected_revenue, module=MODULE),
        Explanation("Expected Food", cards.expected_food, module=MODULE),
    ],
)
