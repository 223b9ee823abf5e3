"""`/roll`: a test in the open, for a scene."""

from discord import app_commands

from bot.chronicle.report import outcome
from bot.model.change import Change
from bot.text.card import Card, Choice
from bot.text.choices import by_name
from bot.text.markup import lines
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.ordering import giver
from cogs.court.officer_options import named_or_own
from engine.base.refusal import Refusal
from engine.core.orders.crew import check_commands
from engine.court import open_rolls, roster

cog = Cog("Rolls")


def _tests(caller: Caller) -> list[Choice]:
    view, officer = caller.view, named_or_own(caller, caller.typed("officer"))
    rows = {**view.rules.skills, **view.rules.characteristics}
    chances = {key: open_rolls.odds(view, key, officer).chance for key in rows}
    own = [Choice(rows[key].name, note=f"{chances[key]}%") for key in sorted(rows, key=lambda key: -chances[key])]
    return [
        *own,
        *(Choice(name, note=f"the realm's, {value}") for name, value in open_rolls.realm_characteristics(view).items()),
    ]


@cog.command(
    "roll",
    skill=Autocomplete("A skill, a characteristic, or one of the realm's such as Prosperity", from_caller=_tests),
    officer=Autocomplete(
        "Who tests; your own Adventurer if you leave this out",
        lambda view: by_name(view.realm.officers.values()),
    ),
    modifier="How much easier (+) or harder (−) the GM says it is",
    same_faith="Whether they are dealing with a follower of your realm's religion",
)
async def roll(
    caller: Caller,
    skill: str,
    officer: str | None = None,
    modifier: app_commands.Range[int, -100, 100] = 0,
    same_faith: bool = False,
) -> None:
    """Roll a test for a scene, where everyone can see it and its target."""
    test = open_rolls.find_test(caller.view, skill)
    of_the_realm = test in open_rolls.realm_characteristics(caller.view)
    if of_the_realm and officer:
        raise Refusal(f"{test} is the realm's own, so no officer tests it. Roll again without one.")
    who = None if of_the_realm else named_or_own(caller, officer)

    def throw(change: Change) -> str:
        realm = caller.realm_in(change)
        view, tester = change.play.view(realm), roster.serving(realm, who.id) if who else None
        if tester:
            check_commands(giver(caller, change.campaign), tester)
        open_rolls.roll(change.play, realm, open_rolls.odds(view, test, tester, modifier, same_faith=same_faith))
        return lines(*outcome(change.play.events, view))

    await caller.show(Card(text=await caller.change(throw)), public=True)
