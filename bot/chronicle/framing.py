"""The words around a storyline's news: its cause, once in full, and after that a clause to recall it by."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.chronicle import grammar, telling
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence
from engine.base.calendar import Date
from engine.base.phrases import capitalised
from engine.core.view import View
from engine.state.storyline import StoryKind, Storyline

Part = Literal["summary", "opening", "introduction", "recap", "reminder", "begins", "ends"]
_LEAD = re.compile(r"^(in return for|\w+) ")


class Frame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    premise: str  # the same in any year
    summary: list[str]  # its line at the year's end
    opening: list[str]  # after its first news
    introduction: list[str]  # before later news, if the table has yet to hear what it is about
    recap: list[str] = [""]  # a clause to lead into later news, for whoever missed the last
    reminder: list[str] = [""]  # a shorter one, for a story that the table knows well
    # Where the post has no room for the story: a line to say that it has begun, and how it ended.
    begins: list[str] = [""]
    ends: list[str] = [""]


@cache
def frames() -> dict[StoryKind, Frame]:
    written = tomllib.loads((files("bot.chronicle") / "frames.toml").read_text("utf-8"))
    return {kind: Frame(**written["any"] | written.get(kind, {})) for kind in StoryKind}


def premise(story: Storyline, view: View) -> str:
    return Framing(story, view, view.date).fill(frames()[story.kind].premise)


@dataclass(frozen=True)
class Framing:
    """A storyline beside the news that is being `told` of it, and the posts that have told of it `before`."""

    story: Storyline
    view: View
    today: Date
    told: str = ""
    before: str = ""

    def say(self, part: Part, book: Phrasebook) -> Sentence:
        story = self.story
        key, phrasing = book.take(f"frame.{story.kind}.{part}", getattr(frames()[story.kind], part), story.id)
        return Sentence(self.fill(phrasing), story.id, key)

    def fill(self, template: str) -> str:
        story, today, heard = self.story, self.today, f"{self.before} {self.told}"
        mover, *others = (self.view.names[party] for party in story.parties)
        person = story.people[0] if story.people else ""
        grounds, _, snub = story.cause.partition(", after ")
        why = "" if _LEAD.sub("", grounds).lower() in heard.lower() else story.cause
        over = story.ended is not None and story.ended.seasons <= today.seasons
        this_year = story.began.game_year == today.game_year
        values = {
            "mover": mover,
            "other": others[0] if others else "",
            "others": others,
            "person": person,
            "who": f"{person} of {mover}" if person and person not in story.cause else mover,
            "aim": story.aim,
            "cause": story.cause,
            "why": why,
            "motive": _motive(why, mover),
            "wrong": grounds.removeprefix("with "),
            "snub": snub,
            "name": story.name,
            "outcome": story.outcome if over else "",
            "its_outcome": re.sub(rf"^{re.escape(mover)} (?!and )", "It ", story.outcome),
            "stake": "" if story.stake in self.told else story.stake,
            "throne": story.stake.startswith("the throne"),
            "began": story.began,
            "lasted": grammar.span(story.began, story.ended or today),
            "year": story.began.game_year,
            "when": f"in {story.began.season if this_year else story.began.game_year}",
            "over": over,
            "told": self.told,
            "before": self.before,
            "heard": heard,
            "known": bool(self.before),
            "dated": grammar.since(story.began, today) in self.told,
        }
        return telling.fill(template, today, values)


def _motive(cause: str, mover: str) -> str:
    """A cause as a sentence: `Oda had a cousin to marry off.`, `Varn had not forgotten the raid in 1541.`"""
    if cause.startswith("because "):
        return f"{capitalised(cause.removeprefix('because '))}."
    memory = next((cause.removeprefix(lead) for lead in ("over ", "in return for ") if cause.startswith(lead)), "")
    return memory and f"{mover} had not forgotten {memory}."
