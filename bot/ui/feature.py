"""A feature's manifest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from discord.ext import commands

from bot.text.explanations import Explanation
from bot.ui.cog import Cog
from bot.ui.wiring import Lines, Page, Wiring


@dataclass(frozen=True, kw_only=True)
class Feature:
    # Its commands and its routes' handlers, a module to each.
    cogs: Sequence[Cog]
    pages: Sequence[Page] = ()
    # Short sections of the realm's sheet, by heading. One that yields nothing is left out.
    figures: Mapping[str, Lines] = field(default_factory=dict)
    # Lines under "Needs attention": first what is amiss and what to do about it, then what time is running out for.
    warnings: Sequence[Lines] = ()
    reminders: Sequence[Lines] = ()
    # The figures that are worked out, for `/why`.
    explanations: Sequence[Explanation] = ()

    async def setup(self, bot: commands.Bot) -> None:
        wiring = Wiring.of(bot)
        for cog in self.cogs:
            await cog.setup(bot)
        for page in self.pages:
            wiring.add_page(page)
        wiring.figures += self.figures.items()
        wiring.warnings += self.warnings
        wiring.reminders += self.reminders
        wiring.explanations += self.explanations
