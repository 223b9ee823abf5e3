"""The closed vocabulary of things that happen once: what an event, an option or a thread does."""

from typing import Annotated, Literal

from pydantic import Field

from engine.rules.effects import Amount, Effect
from engine.rules.row import Fixed, Of, Row

RealmFigure = Literal["coin", "grain", "prosperity", "enthusiasm", "legitimacy"]
ProvinceFigure = Literal["unrest", "commoners", "burghers"]
OfficerFigure = Literal["loyalty", "injury", "xp"]
Seasons = Annotated[int, Field(ge=1, le=400)]


class Lasting(Fixed):
    """Effects that hold until so many more Chapters have ended."""

    name: str
    seasons: Seasons = 1
    effects: tuple[Effect, ...]


class Outcome(Fixed):
    """The province, officer and other realm are those of the scene in which it happens."""

    realm: dict[RealmFigure, Amount] = {}
    percent: dict[RealmFigure, Amount] = {}  # of what the realm has
    collects: Amount = 0  # coin, as a percentage of the last Collect
    province: dict[ProvinceFigure, Amount] = {}
    every_province: dict[ProvinceFigure, Amount] = {}
    officer: dict[OfficerFigure, Amount] = {}
    factions: Annotated[dict[str, Amount], Of("factions")] = {}
    advantages: Annotated[dict[str, Amount], Of("advantages")] = {}
    relationship: Amount = 0
    lasting: Lasting | None = None
    thread: Annotated[str | None, Of("threads")] = None


class ThreadKind(Row):
    """A trouble that grows by the month. `name` and the tellings may use $province and the like."""

    skills: Annotated[tuple[str, ...], Of("skills")]
    opens_at: Annotated[int, Field(ge=1, le=5)] = 1
    hidden: bool = False
    consequence: Outcome = Outcome()


class OutcomeRules(Fixed):
    threads: dict[str, ThreadKind] = {}
