"""`/gm crisis`: the GM starts a crisis from the rules, or writes one."""

from typing import Literal

from discord import app_commands

from bot.text.card import Card, Choice
from bot.text.markup import code, small
from bot.ui import Autocomplete, Caller, Cog
from cogs.crises.cards import crisis_card
from cogs.gm.desk import rule
from engine.core.play import Play
from engine.crises.situation import Situation
from engine.gm import crises
from engine.rules.crises import Course

cog = Cog("GM's crises")


@cog.command(
    "gm crisis",
    name=Autocomplete(
        "One from the rules or, with an onset, a name of your own",
        lambda view: [
            Choice(row.name, note=row.about)
            for row in sorted(view.rules.crises.values(), key=lambda row: not row.drawn)
        ],
    ),
    omens="Seasons of omens before it (default: a year's); with 0 it strikes at the next seasonal turn",
    onset="For your own: what the chronicle says when it strikes",
    omen="For your own: the sign that goes before it",
    if_met="For your own: what every realm gains, such as Legitimacy +5",
    if_lost="For your own: what every realm suffers, such as Coin -20, Unrest +10",
    course="For your own: how it is played (default: a common store)",
    sides="For your own accord or contest: its two sides, with a comma between",
)
async def crisis(
    caller: Caller,
    name: str,
    omens: app_commands.Range[int, 0, 20] | None = None,
    onset: str = "",
    omen: str = "",
    if_met: str = "",
    if_lost: str = "",
    course: Literal["march", "spread", "accord", "contest", "store"] | None = None,
    sides: str = "",
) -> Card:
    """Start a crisis from the rules, or write your own."""

    def begin(play: Play) -> Card:
        if onset or omen or if_met or if_lost or course or sides:
            written = crises.Written(name, omen, onset, if_met, if_lost, Course(course or Course.STORE), sides)
            begun = crises.write(play, written, omens)
        else:
            begun = crises.start(play, name, omens)
        hint = f"{code('/gm set')} changes its Severity and its omens, and {code('/gm remove')} takes it away."
        return crisis_card(Situation(play.onlooker(), begun)).add("What next", small(hint))

    return await rule(caller, "started a crisis", begin)
