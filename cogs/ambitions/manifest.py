"""All that this feature adds to the bot."""

from bot.ui import Feature, Page
from cogs.ambitions import ambition, cards, standings

FEATURE = Feature(
    cogs=[ambition.cog, standings.cog],
    pages=[Page("ambitions", "Ambitions", ambition.ambitions, spot="button", place=10)],
    figures={"Ambitions": cards.on_the_sheet},
    reminders=[cards.running_out],
)
