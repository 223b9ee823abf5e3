"""Reads what can be read of a scenario, so that a mistake in its shape does not hide the others."""

from itertools import takewhile
from typing import Any

from pydantic import ValidationError

from engine.base import names
from engine.base.calendar import START
from engine.core.play import Play
from engine.gm import editing
from engine.gm.mistakes import Faulty, Mistake, Path, worded
from engine.rules import load_rules
from engine.scenario.outline import Outline, ProvinceOutline, as_key
from engine.state.game import Game
from engine.state.province import Province

_TIES = ("relationships", "pacts", "wars", "designs", "remove", "add", "set")
_KEYS = list(takewhile(lambda key: key != "rival_neighbours", Outline.model_fields))
_NO_SUCH_KEY = f"A scenario has no such key. It takes {', '.join(_KEYS)}"
_MISPLACED = {"officers": "An officer goes under its realm, as [[realms.officers]]"}


def salvage(written: dict[str, Any]) -> tuple[Outline, list[Mistake]]:
    """The outline without the parts that are mistaken, and those mistakes. Raises Faulty if too little is left."""
    try:
        return Outline.model_validate(written), []
    except ValidationError as error:
        errors = zip(error.errors(), worded(error, lambda path: _place(written, path)), strict=True)
    mistakes, unread = [], set[Path]()
    for each, (place, what) in errors:
        path = each["loc"]
        is_stray = len(path) == 1 and each["type"] == "extra_forbidden"
        mistakes.append((place, _MISPLACED.get(str(path[0]), _NO_SUCH_KEY) if is_stray else what))
        # Without a whole table, all that names something in it would seem mistaken too.
        if is_stray or len(path) > 1:
            unread.add(path[: 2 if path[0] in _TIES else 3])
    try:
        return Outline.model_validate(_without(written, unread)), mistakes
    except ValidationError:
        raise Faulty(mistakes) from None


def province_keys() -> set[str]:
    """All that a province takes, folded."""
    province = Province(id="", name="", position=(0, 0), terrain="", culture="", religion="")
    lines = editing.sheet(Play(Game(seed=0, date=START), load_rules()), province)
    keys = [*ProvinceOutline.model_fields, *(word for line in lines for word in (line.label, line.field))]
    return set(map(names.fold, keys)) - {"position"}


def _place(written: Any, path: Path) -> str:
    """An entry goes by its name if it has one, and else by its number, counted from 1."""
    place = ""
    for step in path:
        if isinstance(step, str):
            written = written.get(step) if isinstance(written, dict) else None
            place += f", {step}" if place[-1:].isdigit() else f".{step}"
            continue
        written = written[step] if isinstance(written, list) and step < len(written) else None
        name = written.get("name") if isinstance(written, dict) else None
        place += f".{name}" if name and isinstance(name, str) else f", number {step + 1}"
    return place.removeprefix(".")


def _without(written: Any, unread: set[Path], path: Path = ()) -> Any:
    if isinstance(written, dict):
        places = {key: (*path, as_key(key)) for key in written}
        return {key: _without(written[key], unread, at) for key, at in places.items() if at not in unread}
    if isinstance(written, list):
        return [_without(each, unread, (*path, n)) for n, each in enumerate(written) if (*path, n) not in unread]
    return written
