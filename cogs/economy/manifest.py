"""All that this feature adds to the bot."""

from bot.text.explanations import Explanation
from bot.ui import Feature, Page
from cogs.economy import act, cards, pages
from engine.economy import authority, collect, feed, governing, needs, rank, research, settling
from engine.economy.stability import resting_unrest, stability
from engine.economy.upkeep import stipends
from engine.spending.purchase import assessment

FEATURE = Feature(
    cogs=[act.cog],
    pages=[
        Page("treasury", "Treasury", pages.treasury, spot="button", place=10),
        Page("provinces", "Provinces", pages.provinces, spot="button", place=20),
        Page("research", "Research", pages.research, place=20),
    ],
    figures={"Each season": cards.at_a_glance},
    warnings=[cards.warnings],
    explanations=[
        Explanation("Collect", collect.income),
        Explanation("Income", collect.income),
        Explanation("Harvest", collect.harvest),
        Explanation("Grain eaten", feed.appetite),
        Explanation("Spoilage", feed.spoilage),
        Explanation("Goods", needs.goods),
        Explanation("Faith", needs.faith),
        Explanation("Stability", stability),
        Explanation("Resting unrest", resting_unrest, per_province=True),
        Explanation("Authority", authority.allowance),
        Explanation("Assessment", assessment),
        Explanation("Stipends", stipends),
        Explanation("Holdings", rank.holdings),
        Explanation("Provinces you can govern", governing.reach),
        Explanation("Ratings you can sustain", governing.level),
        Explanation("Cost of settling", settling.cost),
        Explanation("Lines of research", research.capacity),
        Explanation("Upkeep", cards.all_upkeep),
    ],
)
