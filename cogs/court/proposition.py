"""`/proposition`: jobs for a realm's officers."""

from typing import Literal

from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.ui import Caller, Cog
from bot.ui.ordering import Ordering
from bot.ui.pages import leads_back
from cogs.court.cards import propositions_card
from engine.court.propositions import PROPOSITIONS

cog = Cog("Propositions")
jobs = Ordering(PROPOSITIONS)


@cog.command(
    "proposition",
    name=jobs.names("Which job; leave this out to see what is on offer"),
    officer=jobs.officers("Who leads; the best free officer if you leave this out"),
    assistant=jobs.officers("Who goes with them, for +10"),
    second_assistant=jobs.officers("Who else goes, for another +10"),
    reroll="The point to spend on a reroll, whenever its test fails",
)
@leads_back(MY_REALM)
async def proposition(
    caller: Caller,
    name: str | None = None,
    officer: str | None = None,
    assistant: str | None = None,
    second_assistant: str | None = None,
    reroll: Literal["prestige", "fate"] | None = None,
) -> Card:
    """See the jobs on offer, or send officers on one for Advantages and XP."""
    if name:
        return await jobs.give(caller, name, officer=officer, assistants=(assistant, second_assistant), reroll=reroll)
    card = propositions_card(caller.view)
    card.menus = [jobs.menu(caller, "Send the best free officer")]
    return card
