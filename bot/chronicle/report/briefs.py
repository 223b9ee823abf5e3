"""How much each kind of fact matters to the realm that it befell, and its words where room is short."""

import tomllib
from functools import cache
from importlib.resources import files

from pydantic import BaseModel, ConfigDict

from bot.chronicle import telling
from engine.state.events import Event

_PRIVATE = 3  # the weight of what is no news to the table
_SEEN = 3  # less, for what was done between ticks: the realm mostly did it itself


class Brief(BaseModel):
    model_config = ConfigDict(extra="forbid")

    weight: int | None = None  # from 1 to 10; 0 keeps it off the first screen
    words: str | None = None  # in place of the first line of its `report`; if they render empty it is left out
    several: str = ""  # one line for two or more, which it is given as `facts`
    effects: bool = False  # its words are only a title, which the changes that it caused may follow


@cache
def briefs() -> dict[str, Brief]:
    rows = tomllib.loads((files("bot.chronicle.report") / "briefs.toml").read_text("utf-8"))
    return {kind: Brief(**row) for kind, row in rows.items()}


def brief(event: Event) -> Brief:
    return briefs().get(event.kind) or Brief()


def weight(event: Event) -> int:
    if (given := brief(event).weight) is not None:
        return given
    if telling.tellings()[event.kind].remark:
        return 0
    return max(0, (event.weight or _PRIVATE) - (0 if event.step else _SEEN))


def words(event: Event) -> str:
    template = brief(event).words
    return (telling.line(event) if template is None else telling.render(template, event)).partition("\n")[0]
