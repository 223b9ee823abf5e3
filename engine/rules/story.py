"""The rules for events and factions."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from engine.rules.effects import EffectRow
from engine.rules.outcomes import Line, Outcome, RealmFigure, Stakes, Tellings
from engine.rules.row import Fixed, Row

EVENT_DIE = 20

Key = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,24}$")]  # it rides in a button


class Answer(Stakes):
    label: Annotated[str, Field(min_length=1, max_length=80)]
    hint: Line = ""
    price: dict[RealmFigure, NonNegativeInt] = {}
    cost: NonNegativeInt = 0  # coin, as a percentage of the last Collect


class Setting(Row):
    """Something that needs a place and perhaps a cast. It cannot happen to a realm that lacks them."""

    told: Tellings
    place: Literal["any", "capital", "country", "border", "restless"] = "any"
    officer: bool = False  # concerns an Aide
    other: Literal["any", "hostile", "friendly"] | None = None  # concerns a neighbouring rival


class Happening(Setting):
    """Its outcome happens at once. With answers, it then puts a decision."""

    outcome: Outcome = Outcome()
    question: Line = ""
    answers: Annotated[dict[Key, Answer], Field(max_length=5)] = {}
    default: str = ""

    @model_validator(mode="after")
    def _default_is_free(self) -> Self:
        default = self.answers.get(self.default)
        if self.answers and (default is None or default.price or default.cost):
            raise ValueError("default must name one of the answers, and one that costs nothing")
        return self


class Entry(Happening):
    """A row of a d20 table. Where several share a roll, the dice pick among them."""

    roll: Annotated[int, Field(ge=1, le=EVENT_DIE)]


class Faction(EffectRow):
    """Its effects are the boon that it gives while it is loyal."""

    boon_at: int = 3


class StoryRules(Fixed):
    factions: dict[str, Faction]
    events: dict[str, Entry]
    sequels: dict[str, Happening]
