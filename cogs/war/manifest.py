"""All that this feature adds to the bot."""

from bot.text.battles import DEPLOY_PAGE
from bot.text.explanations import Explanation
from bot.ui import Feature, Page
from cogs.war import army, army_cards, battles, diplomacy, routes
from engine.war import armies, orders, pay

FEATURE = Feature(
    cogs=[army.cog, battles.cog, diplomacy.cog],
    pages=[
        Page("war", "War", army.forces, place=80),
        Page(DEPLOY_PAGE, "Deploy", battles.deployments, when=orders.battles, spot="button", place=80),
        Page(routes.DIPLOMACY_PAGE, "Diplomacy", diplomacy.relations, place=70),
    ],
    figures={"At war": army_cards.at_a_glance},
    warnings=[army_cards.warnings],
    explanations=[
        Explanation("Field Power", armies.field_power),
        Explanation("Army upkeep", pay.upkeep),
    ],
)
