"""The game's own words in plain ones, for `/help`, `/rules` and a new realm's first cards."""

import re

from bot.text.card import Card
from bot.text.markup import bold, lines, small
from engine.core.view import View

_NEW_FOR = 2  # seasons
_MOST_ON_A_CARD = 3

# Where a card has several, those that are hardest to guess come first.
GLOSSARY = {
    "DoS": "Degrees of success. A pass is 1, and each full 10 under the target is 1 more.",
    "Chapter": "A season.",
    "Project": "A season's work for one officer.",
    "Authority": "What the realm's acts cost. It comes afresh each season.",
    "Prosperity": "How the realm thrives. Times Size, it is Wealth.",
    "Enthusiasm": "How the realm is loved. Times Size, it is Military.",
    "Legitimacy": "Your right to rule. Each rank needs more.",
    "Unrest": "A province's discontent. When it is high, the province revolts.",
    "Renown": "The score. Ambitions and great deeds win it.",
    "Employ": "An Advantage that brings a new Aide.",
    "Funding": "An Advantage that raises Wealth for a season.",
    "Advantage": "A card that you keep, and play when you like.",
    "Adventurer": "An officer who is a player's own character.",
    "Aide": "Any officer who is not a player's own character.",
    "Wealth": "What the realm can buy equipment with. It is not coin.",
    "Military": "What the realm can raise for each season's battles.",
    "Prestige Point": "Spend one to roll a failed test again, or to rally in battle.",
    "Proposition": "A job on offer to your officers, with a reward and a risk.",
    "Thread": "A trouble that grows each month, unless an officer works on it.",
    "Rival": "A realm that no player runs.",
    "Tick": "One move of the clock, usually a season.",
    "Date": "The year, the month and the week. A season ends with the fourth week of its third month.",
}


def entry(word: str) -> str:
    return f"{bold(word)}: {GLOSSARY[word]}"


def age(view: View) -> int:
    """The seasonal turns that the reader's realm has seen."""
    return view.date.next_turn().seasons - view.realm.founded.next_turn().seasons


def glossed(view: View, card: Card) -> Card:
    """While the realm is new, a card ends by saying what its words mean."""
    if age(view) >= _NEW_FOR:
        return card
    said = lines(card.text, *(section.text for section in card.sections))
    used = [word for word in GLOSSARY if word in said and re.search(rf"\b{word}s?\b", said)]
    return card.add("", *(small(entry(word)) for word in used[:_MOST_ON_A_CARD]))
