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
    title: str = ""  # if it moved any figure, this and those changes take the place of its words
    ordered: str | None = None  # its words after the name of its order; if empty, the changes that the order made
    echo: bool = False  # it is left out if the realm did it itself, between ticks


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


def is_echo(event: Event, realm: str) -> bool:
    return brief(event).echo and not event.step and getattr(event.fact, "realm", None) == realm


def words(event: Event, *, ordered: bool = False) -> str:
    row = brief(event)
    template = row.ordered if ordered and row.ordered is not None else row.words
    return (telling.line(event) if template is None else telling.render(template, event)).partition("\n")[0]
