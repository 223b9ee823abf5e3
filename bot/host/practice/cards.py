"""What the practice table itself posts."""

from bot.text import shared_routes
from bot.text.buttons import MAP, MY_TURN
from bot.text.card import Card
from bot.text.markup import bold, bullets, code, lines, listed, small
from engine.core.view import View
from engine.state.storyline import StoryKind

_STORIES_NAMED = 3


def welcome() -> Card:
    text = lines(
        f"This is the real bot on a pretend server. You are {bold('Ann')}, who rules {bold('Aldmark')}.",
        f"{bold(1)} · Press {bold('My turn')}, and give an order or two.",
        f"{bold(2)} · Press {bold('Next season')}, and read what came of it.",
        f"{bold(3)} · Or press {bold('Sixth year')}, and rule a realm at war.",
    )
    return Card(
        "Welcome to the practice table", text, buttons=[MY_TURN, MAP, shared_routes.help_page().button("Help")]
    ).add(
        "The other seats",
        "Change seats at the top. Bob rules Brennor, Cat and Dan can found realms, and the GM sees behind the screen. "
        "The steward plays any realm that you leave alone.",
        small(f"For a command, type {code('/')}, pick one and press the arrow. Your games are kept when you leave."),
    )


def handover(onlooker: View, realm: str) -> Card:
    """Where things stand for a realm that the steward has ruled so far."""
    name = onlooker.names[realm]
    going_on = sorted(
        (story for story in onlooker.storylines.values() if not story.ended),
        key=lambda story: (realm not in story.parties, -story.stirred.months),
    )
    card = Card(
        "The sixth year",
        f"The steward has ruled {bold(name)} for five years, by the rules and the dice. Now it is yours, as Ann.",
        buttons=[MY_TURN, shared_routes.chronicle().button("Read the chronicle"), MAP],
    )
    for war in onlooker.affairs.wars_of(realm):
        foes = listed(onlooker.names[foe] for foe in war.foes_of(realm))
        card.add("War", f"{name} is fighting {foes} in {bold(war.name)}.")
    for story in going_on:
        if story.kind is StoryKind.CRISIS:
            card.add("Crisis", f"{bold(story.name)}. {story.watch}")
    others = [story.name for story in going_on if story.kind not in (StoryKind.WAR, StoryKind.CRISIS)]
    card.add("Stories under way", bullets(others[:_STORIES_NAMED]))
    return card.add("", small("Your other game is as you left it: choose its channel at the top."))
