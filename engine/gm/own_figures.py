"""Making the GM's own figures and notes, and their lines on a sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.own_figures import audience, change
from engine.core.play import Play
from engine.gm.entries import Edited, Number, SheetLine
from engine.rules.figures import OwnFigure
from engine.rulings import REASON
from engine.state import own_figures
from engine.state.holder import Holder, Tracked

FIELD = "figures"
_NOTHING = "none"


def key_of(play: Play, name: str) -> str | None:
    return next((key for key, row in play.rules.figures.items() if names.fold(row.name) == names.fold(name)), None)


def new_key(play: Play, name: str) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", names.fold(name)))[:24] or "figure"
    keys = (f"{stem}-{number}" if number > 1 else stem for number in range(1, len(play.rules.figures) + 2))
    return next(key for key in keys if key not in play.rules.figures)


def lines(play: Play, holder: Holder) -> Iterator[SheetLine]:
    for key, row in own_figures.rows_for(play.rules, holder).items():
        if row.note:
            yield _Note(play, holder, FIELD, row.name, key)
        else:
            yield _Figure(play, holder, FIELD, row.name, key, row.aliases)


def _write(line: "_Note | _Figure", value: int | str | None) -> None:
    """For a change that is not from one number to another, and so is not the ledger's."""
    play, holder, key, before = line.play, line.holder, str(line.key), line.shown
    kept = play.game.figures.setdefault(holder.id, {})
    if value is None:
        kept.pop(key, None)
    else:
        kept[key] = value
    edited = Edited(holder_name=holder.name, label=line.label, before=before, after=line.shown)
    play.tell(edited, audience(play, holder, key))


@dataclass
class _Note(SheetLine):
    key: str

    @property
    def shown(self) -> str:
        words = own_figures.of(self.play.game, self.play.rules, self.holder).get(self.key)
        return f"“{words}”" if words else "None"

    @property
    def is_blank(self) -> bool:
        return self.key not in own_figures.of(self.play.game, self.play.rules, self.holder)

    def put(self, typed: str) -> None:
        _write(self, None if names.fold(typed) == _NOTHING else names.free_text(typed.strip("“”")))


@dataclass
class _Figure(Number):
    @property
    def row(self) -> OwnFigure:
        return self.play.rules.figures[str(self.key)]

    @property
    def tracked(self) -> Tracked:
        return own_figures.tracked(self.row)

    @property
    def value(self) -> int:
        return own_figures.number(self.play.game, self.play.rules, self.holder, str(self.key))

    @property
    def shown(self) -> str:
        return "None" if self.is_blank else super().shown

    @property
    def is_blank(self) -> bool:
        return self.key not in own_figures.of(self.play.game, self.play.rules, self.holder)

    def put(self, typed: str) -> None:
        if names.fold(typed) != _NOTHING:
            super().put(typed)
        elif self.row.start is not None:
            raise Refusal(f"Every {self.row.of} has {self.label}, since it has a start. Give a number.")
        else:
            _write(self, None)

    def _record(self, value: int) -> None:
        if self.is_blank and not value:
            _write(self, value)
        else:
            change(self.play, self.holder, str(self.key), value - self.value, REASON)
