"""A sequel's first passage. It is made from the old chronicle, so it holds nothing that was not public."""

from collections.abc import Sequence

from bot.chronicle import stories
from bot.model.passage import Passage
from bot.text.markup import bold, bullets, lines
from engine.gm.sequel import Succession
from engine.state.game import Game

MOST_STORIES = 6


def write(game: Game, ended: Game, successions: Sequence[Succession], old: Sequence[Passage]) -> Passage:
    weightiest = sorted(stories.collect(old).values(), key=lambda story: -story.weight)[:MOST_STORIES]
    remembered = bullets(
        f"{bold(story.name)} ({story.years}). {story.latest.outcome or story.latest.premise}".strip()
        for story in sorted(weightiest, key=lambda story: story.parts[0][0])
    )
    since = game.date.game_year - ended.date.game_year
    paragraphs = (
        f"The old chronicle closed in {ended.date.game_year}, {since} years ago. Those who made it are gone from their "
        "thrones, and their wars have burnt out. The borders are where they left them.",
        lines(*(_accession(game.realms[one.realm].name, one) for one in successions)),
        remembered and lines("The old still speak of these:", remembered),
    )
    text = "\n\n".join(filter(None, paragraphs))
    return Passage(date=game.date, heading="A generation later", text=text, realms=tuple(game.realms))


def _accession(realm: str, one: Succession) -> str:
    whose = f"heir to {one.was}" if one.was else "its heir"
    return f"{bold(realm)} is ruled by {one.ruler}, {one.age}, {whose}{'' if one.known else ', born since'}."
