"""A scenario's game while it is being built: finds what the file names, fills in sheets, and notes each mistake."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import editing
from engine.gm.catalogue import tables
from engine.gm.entries import Number, SheetLine
from engine.gm.mistakes import MOST_MISTAKES, Faulty, Mistake
from engine.gm.references import tables_of
from engine.rules.row import Row
from engine.scenario.outline import SheetOutline
from engine.scenario.remarks import Remarks
from engine.state.holder import Holder, figures_of
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm

_MODULES = ("estate", "house")

Figures = list[tuple[SheetLine, str]]  # each with its value as written


class Draft:
    def __init__(self, play: Play, remarks: Remarks) -> None:
        self.play, self.game, self.rules = play, play.game, play.rules
        self.mistakes: list[Mistake] = []
        self.remarks = remarks
        self.named: dict[tuple[bool, str], Holder] = {}  # by whether it is a province, and its folded name
        self.figures: Figures = []

    def know(self, holder: Holder) -> None:
        """From now on the file may name it."""
        self.named.setdefault((isinstance(holder, Province), names.fold(holder.name)), holder)

    def stop_if_faulty(self) -> None:
        if self.mistakes:
            raise Faulty(self.mistakes)

    @contextmanager
    def at(self, place: str, advice: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            what = str(refusal).replace(" Start typing and pick one from the list.", "")
            self.mistakes.append((place, what if " Choose " in what else what + advice))
        if len(self.mistakes) >= MOST_MISTAKES:
            raise Faulty(self.mistakes)

    def find(self, typed: str, kinds: tuple[type[Holder], ...], what: str) -> Any:
        if isinstance(found := self.named.get((Province in kinds, names.fold(typed))), kinds):
            return found
        fitting = {key: holder.name for key, holder in self.named.items() if isinstance(holder, kinds)}
        return self.named[names.match(typed, fitting, what)]

    def polity(self, typed: str) -> Polity:
        found: Polity = self.find(typed, (Polity,), "realm or rival")
        return found

    def pair(self, typed: tuple[str, str]) -> tuple[Polity, Polity]:
        one, other = map(self.polity, typed)
        if one is other:
            raise Refusal("Name two different realms or rivals.")
        return one, other

    def rows(self, place: str, typed: Sequence[str | None], table: Mapping[str, Row], what: str) -> list[str]:
        keys, title = [], next((each.title for each in tables(self.rules) if each.rows is table), None)
        for name in filter(None, typed):
            with self.at(place, f" /rules name:{title} lists them." if title else ""):
                keys.append(names.match(name, {k: (row.name, *row.aliases, k) for k, row in table.items()}, what))
        return list(dict.fromkeys(keys))

    def fill(self, place: str, holder: Holder, outline: SheetOutline, *, modules: bool = False) -> Figures:
        """A realm's estate and House come when it opens for play, so their lines are filled in a second pass."""
        is_realm = isinstance(holder, Realm)
        lines = {key: value for key, value in outline.lines.items() if (key in _MODULES and is_realm) == modules}
        lines = self._fill_lists(place, holder, lines)
        entries = editing.sheet(self.play, holder) if lines else []
        # A realm's `wealth` must not pass for its House's.
        entries = [entry for entry in entries if modules or entry.holder is holder]
        figures: Figures = []
        for path, label, value in _lines(lines):
            with self.at(f"{place}.{path}"):
                if (module := path.partition(".")[0]) in _MODULES and not self.game.settings.has(f"{module}s"):
                    raise Refusal(f"Put {module}s = true at the top of the file.")
                if path in ("player", "players"):
                    raise Refusal("Leave this out, and seat the players afterwards with /gm seat.")
                entry = editing.line_of(holder, entries, label)
                if isinstance(value, list | dict):
                    raise Refusal("This takes one value.")
                entry.put(str(value))
                figures += [(entry, str(value))] if isinstance(entry, Number) else []
        self.figures += figures
        return figures

    def _fill_lists(self, place: str, holder: Holder, lines: Mapping[str, Any]) -> dict[str, Any]:
        """Fills any list of rows, such as `aptitudes`, and begins any work under way. Returns the other lines."""
        left, listed = dict(lines), lists_of(holder)
        for field, written in lines.items():
            if field in listed:
                typed = map(str, written if isinstance(written, list) else [written])
                table = getattr(self.rules, listed[field])
                setattr(holder, field, self.rows(f"{place}.{field}", list(typed), table, f"row of {listed[field]}"))
                del left[field]
            elif field in editing.UNDER_WAY and field in figures_of(type(holder)) and isinstance(written, dict):
                tracked = figures_of(type(holder))[field]
                table, left[field] = getattr(self.rules, str(tracked.keys)), {}
                for name, value in written.items():
                    for key in self.rows(f"{place}.{field}", [name], table, f"row of {tracked.keys}"):
                        getattr(holder, field)[key] = 0
                        left[field][tracked.label.format(table[key].name)] = value
        return left


def lists_of(holder: Holder) -> dict[str, str]:
    """Its lists of rows, each with the table that they come from."""
    return {
        field: table for field, table in tables_of(type(holder)).items() if isinstance(getattr(holder, field), list)
    }


def put(figures: Figures) -> None:
    for entry, typed in figures:
        entry.put(typed)


def _lines(written: Mapping[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """Each value with its place and its label. A table only groups lines, as `skills = { Charm = 10 }` does."""
    for key, value in written.items():
        if isinstance(value, dict):
            word = f"{key} " if key in _MODULES else ""
            yield from ((f"{key}.{label}", word + label, each) for label, each in value.items())
        else:
            yield key, key, value
