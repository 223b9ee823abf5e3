"""How much of a game's chronicle is story."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chronicle import grammar, stories
from bot.model.passage import Passage


class Sentences(NamedTuple):
    spanning: int  # of a storyline that the posts of two or more seasons tell of
    posted: int


def count(passages: Iterable[Passage]) -> Sentences:
    """Of the seasons' posts. Headlines, titles and the year's summary, which only repeats them, are left out."""
    seasons = [passage for passage in passages if not passage.heading]
    told = stories.collect(seasons).values()
    lasting = (story for story in told if len({date.seasons for date, part in story.parts if part.posted}) > 1)
    spanning = sum(part.posted for story in lasting for _, part in story.parts)
    return Sentences(spanning, sum(grammar.sentences_in(passage.text) for passage in seasons))
