"""`/project`."""

from typing import Literal

from bot.text.card import Card
from bot.ui import Caller, Cog
from bot.ui.ordering import Ordering
from engine.court.projects import PROJECTS

cog = Cog("Projects")
projects = Ordering(PROJECTS)


@cog.command(
    "project",
    name=projects.names("Which Project"),
    target=projects.targets("The province or the other realm, for a Project that has one"),
    officer=projects.officers("Who leads it; the best free officer if you leave this out"),
    assistant=projects.officers("Who assists, for +10"),
    second_assistant=projects.officers("Who else assists, for another +10"),
    reroll="The point to spend on a reroll, if the test fails",
    repeat="Keep doing it every season",
)
async def project(
    caller: Caller,
    name: str,
    target: str | None = None,
    officer: str | None = None,
    assistant: str | None = None,
    second_assistant: str | None = None,
    reroll: Literal["prestige", "fate"] | None = None,
    repeat: bool = False,
) -> Card:
    """Order a Project for this season, and see its odds."""
    helpers = (assistant, second_assistant)
    return await projects.give(caller, name, target, officer=officer, assistants=helpers, reroll=reroll, repeat=repeat)
