"""All that this feature adds to the bot."""

from functools import partial

from bot.text.explanations import Explanation
from bot.ui import Feature, Page
from cogs.house import action, cards, sheet
from engine.house import books, fortunes
from engine.rules import load_rules
from engine.state.house import MODULE

FEATURE = Feature(
    cogs=[sheet.cog, action.cog],
    pages=[
        Page("house", "House", sheet.show, when=books.has_house, spot="button", place=60),
    ],
    figures={"House": cards.at_a_glance},
    explanations=[
        Explanation("House Fortunes modifier", fortunes.modifiers, module=MODULE),
        *(
            Explanation(f"Free {row.name}", partial(books.free_points, resource=key), module=MODULE)
            for key, row in load_rules().house_resources.items()
        ),
    ],
)
