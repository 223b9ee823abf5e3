"""The parts of the game that `/help` tells of, each with its commands."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.text.glossary import GLOSSARY, entry
from bot.text.markup import code, lines
from engine.state.game import GameSettings


@dataclass(frozen=True)
class HelpTopic:
    about: str
    commands: str = ""
    on: Callable[[GameSettings], bool] = lambda _: True


# Commands are listed in this order. One that no topic names goes under the last, so none is left out.
TOPICS = {
    "How a season goes": HelpTopic(
        "Give your officers orders, answer what is in your inbox, and say that you are ready. When the GM or the "
        "schedule moves the clock, every realm's orders are carried out together and the chronicle is posted. "
        "The clock never waits: a decision that you leave takes its default. "
        f"{code('/chronicle book:True')} hands you the whole story as one file.",
        "chronicle inbox orders ready report status steward",
    ),
    "Words": HelpTopic(lines(*map(entry, sorted(GLOSSARY)))),
    "Your realm": HelpTopic(
        "Its sheet, its people, and why its figures stand as they do.", "realm forecast officer why forget"
    ),
    "What to play for": HelpTopic(
        "Renown ranks the realms. Win it by great deeds, and by ambitions that you swear in public or keep secret. "
        "Every few years a crisis comes, and all see who gives, who shirks and who profits.",
        "ambition standings crisis",
    ),
    "Orders": HelpTopic(
        "Most orders are a test: an officer rolls a d100, and passes at or under the target. A pass is one degree of "
        "success (DoS), and each full 10 under is one more. Name no officer, and the best free one goes.",
        "acquire act advantage build downtime petition project proposition roll threads",
    ),
    "Roleplay": HelpTopic(
        f"Proclaim in your ruler's name, or add a line of your own to an order. {code('/realm describe')} and "
        f"{code('/officer describe')} take a motto, a colour, descriptions and images. "
        "A scene is a thread to play in, which the GM closes. You can claim an event or a matter as one. A message's "
        "own menu has Add to the chronicle, under Apps.",
        "proclaim scene dice",
    ),
    "Neighbours and war": HelpTopic(
        "Rivals make their own moves each season, and each ruler has a design that spies can learn. A battle is "
        "announced a season ahead, so that you can deploy for it. A treaty binds several deals together.",
        "army diplomacy map rivals",
    ),
    "The estate": HelpTopic("Your ruler's own manor, with its own purse and stores.", "estate", lambda on: on.estates),
    "The House": HelpTopic("Your ruler's noble House, which acts each month.", "house", lambda on: on.houses),
    "Running the game": HelpTopic(
        "The GMs are the game's founder, members of the GM role, and anyone with Manage Server.",
        "game gm log setting tick undo",
    ),
    "Looking things up": HelpTopic("Every table of the rules can be read here."),
}
