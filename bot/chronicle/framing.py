"""The words around a storyline's news: its cause, once in full, and after that a clause to recall it by."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.chronicle import grammar, telling
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence
from bot.chronicle.worth import players_in
from bot.model.passage import Passage
from engine.base.calendar import Date
from engine.base.phrases import capitalised
from engine.core.view import View
from engine.sifting import spoils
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
    # Lines that need no title over them: who began it and why, and how it ended.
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
    titled: bool = False  # whether it is being told under its own name

    @property
    def over(self) -> bool:
        return self.story.ended is not None and self.story.ended.seasons <= self.today.seasons

    @property
    def grounds_untold(self) -> bool:
        """Whether the table has yet to read the cause of a war or a feud, or the aim of a design or an oath."""
        story = self.story
        if story.kind in (StoryKind.DESIGN, StoryKind.AMBITION):
            # Another realm may have had the same aim in the same post.
            mover, heard = self.view.names[story.parties[0]], f"{self.before}\n{self.told}".splitlines()
            return bool(story.aim) and not any(story.aim in line and mover in line for line in heard)
        if story.kind is StoryKind.WAR:
            return not self._has_read(_LEAD.sub("", story.cause, 1))
        return story.kind is StoryKind.FEUD and not (self.before or self._has_read(_grounds(story)[0]))

    @property
    def end_untold(self) -> bool:
        """Whether a war or a feud is over, and no news has said how. A raid can bring news of it after its end."""
        story = self.story
        if story.kind not in (StoryKind.WAR, StoryKind.FEUD) or not (story.ended and self.over):
            return False
        earlier = self.before if story.ended.seasons < self.today.seasons else ""
        return story.outcome.lower() not in f"{earlier} {self.told}".lower()

    def _has_read(self, words: str) -> bool:
        """Whether or not the mover was then a pronoun, or a ruler was given with their realm."""
        heard = f"{self.before} {self.told}"
        for party in map(self.view.polity, self.story.parties):
            heard, words = (text.replace(f"{party.ruler} of {party.name}", party.ruler) for text in (heard, words))
        return words.removeprefix(f"{self.view.names[self.story.parties[0]]} ").lower() in heard.lower()

    def say(self, part: Part, book: Phrasebook) -> Sentence:
        story = self.story
        key, phrasing = book.take(f"frame.{story.kind}.{part}", getattr(frames()[story.kind], part), story.id)
        return Sentence(self.fill(phrasing), story.id, key)

    def fill(self, template: str) -> str:
        story, today, heard = self.story, self.today, f"{self.before} {self.told}"
        mover, *others = (self.view.names[party] for party in story.parties)
        person = story.people[0] if story.people else ""
        grounds, reason = _grounds(story)
        why, over = "" if self._has_read(_LEAD.sub("", grounds)) else story.cause, self.over
        this_year = story.began.game_year == today.game_year
        values = {
            "mover": mover,
            "abroad": not players_in(story.parties, self.view),
            "other": others[0] if others else "",
            "others": others,
            "person": person,
            "who": f"{person} of {mover}" if person and person not in story.cause else mover,
            "aim": story.aim,
            "cause": story.cause,
            "why": why,
            "its_cause": _with_a_pronoun(story.cause, mover),
            "its_why": _with_a_pronoun(why, mover),
            "motive": _motive(why, mover, others[0] if others else ""),
            "grounds": grounds,
            "reason": reason,
            "its_reason": _with_a_pronoun(reason and f"because {reason}", mover),
            "titled": self.titled,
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
            "struck": bool(self.view.crisis and self.view.crisis.round),
            "this_year": spoils.of_the_year(self.view, story) if "this_year" in template else "",
            "told": self.told,
            "before": self.before,
            "heard": heard,
            "dated": grammar.since(story.began, today) in self.told,
        }
        return telling.fill(template, today, values)


def _grounds(story: Storyline) -> tuple[str, str]:
    """A feud's cause is what was done, and then why. Any other's is one thing."""
    if story.kind is not StoryKind.FEUD:
        return story.cause, ""
    deed, _, reason = story.cause.partition(", because ")
    return deed, reason


def _with_a_pronoun(cause: str, mover: str) -> str:
    return re.sub(rf"\bbecause {re.escape(mover)} (?!and )", "because it ", cause)


def _motive(cause: str, mover: str, other: str) -> str:
    """A cause as a sentence: `Oda had a cousin to marry off.`, `Varn had a score to settle: the raid.`"""
    if cause.startswith("because "):
        return f"{capitalised(cause.removeprefix('because '))}."
    if cause.startswith("in return for "):
        return f"{mover} was grateful to {other} for {cause.removeprefix('in return for ')}."
    return f"{mover} had a score to settle: {cause.removeprefix('over ')}." if cause.startswith("over ") else ""


def heard_of(story: Storyline, earlier: Sequence[Passage]) -> str:
    """The posts of the seasons in which it had news or, for a war, in which what led to it had."""
    own = {story.id, story.follows if story.kind is StoryKind.WAR else None}
    return "\n".join(passage.text for passage in earlier if own & {one.story for one in passage.instalments})
