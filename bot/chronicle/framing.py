"""What is said around a storyline's news: who began it, why, and what hangs on it. The words are in `frames.toml`."""

import tomllib
from functools import cache
from importlib.resources import files

from pydantic import BaseModel, ConfigDict

from bot.chronicle import grammar, telling
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence
from engine.base.calendar import Date
from engine.core.view import View
from engine.state.storyline import StoryKind, Storyline


class Frame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    premise: str  # the same in any year
    opening: list[str]  # after the news of its first season
    recap: list[str]  # before any later news, for whoever missed the last
    # Where the post has no room for the story: a line to say that it has begun, if it must, and how it ended.
    begins: str = ""
    ends: str


@cache
def frames() -> dict[StoryKind, Frame]:
    written = tomllib.loads((files("bot.chronicle") / "frames.toml").read_text("utf-8"))
    return {kind: Frame(**written["any"] | written.get(kind, {})) for kind in StoryKind}


def premise(story: Storyline, view: View) -> str:
    return fill(frames()[story.kind].premise, story, view, view.date)


def notice(story: Storyline, view: View, today: Date, *, ends: bool) -> Sentence:
    frame = frames()[story.kind]
    return Sentence(fill(frame.ends if ends else frame.begins, story, view, today), story.id)


def around(story: Storyline, view: View, book: Phrasebook, today: Date, told: str, *, new: bool) -> Sentence:
    """Its opening or its recap, which leaves out what the news has `told`."""
    frame = frames()[story.kind]
    name, phrasings = ("opening", frame.opening) if new else ("recap", frame.recap)
    key, phrasing = book.take(f"frame.{story.kind}.{name}", phrasings, story.id)
    return Sentence(fill(phrasing, story, view, today, told), story.id, key)


def fill(template: str, story: Storyline, view: View, today: Date, told: str = "") -> str:
    mover, *others = (view.names[party] for party in story.parties)
    person = story.people[0] if story.people else ""
    values = {
        "mover": mover,
        "other": others[0] if others else "",
        "others": others,
        "person": person,
        "who": f"{person} of {mover}" if person and person not in story.cause else mover,
        "aim": story.aim,
        "cause": story.cause,
        "name": story.name,
        "outcome": story.outcome,
        "stake": "" if story.stake in told or story.stake in story.aim else story.stake,
        "began": story.began,
        "year": story.began.game_year,
        "over": story.ended is not None and story.ended.seasons <= today.seasons,
        "told": told,
        "dated": grammar.since(story.began, today) in told,
    }
    return telling.fill(template, today, values)
