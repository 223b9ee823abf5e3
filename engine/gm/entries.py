"""One line of a sheet that the GM can rewrite: a figure, or a detail such as a name or a rank."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from engine.base import names, phrases
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.effects import lay
from engine.core.play import Play
from engine.economy.authority import allowance
from engine.rules.effects import Effect, Figure
from engine.rulings import REASON
from engine.state.events import Fact, only
from engine.state.holder import MOST, Holder, Tracked, figures_of
from engine.state.realm import Realm

_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3}){1,5}|\d{1,18})?([.,]\d{1,2})?")
_TRAINING = {None: ("Untrained", "minus 20"), 0: ("Known", "0", "+0")} | {n: (f"+{n}", str(n)) for n in (10, 20, 30)}


class Edited(Fact):
    holder_name: str
    label: str
    before: str
    after: str


def _sign_spelt(typed: str) -> str:
    """Names are matched without their dashes, which would make 20 of −20."""
    return re.sub(r"^\s*[-−–]\s*", "minus ", typed)


def tell_keeper(play: Play, holder: Holder, fact: Fact) -> None:
    play.tell(fact, play.privately(holder.keeper))


@dataclass
class SheetLine(ABC):
    play: Play
    holder: Holder
    field: str
    label: str

    @property
    @abstractmethod
    def shown(self) -> str: ...

    @property
    def is_blank(self) -> bool:
        """Whether a sheet would leave the line out."""
        return False

    @property
    def choices(self) -> list[str]:
        return []

    @abstractmethod
    def put(self, typed: str) -> None: ...

    def adjust(self, by: float) -> None:
        raise Refusal(f"{self.label} is not a number. Change it with /gm set.")


@dataclass
class Number(SheetLine):
    """A `Tracked` figure. A value out of range is refused, since the GM would not notice it being clamped."""

    key: str | None = None
    aliases: tuple[str, ...] = ()

    @property
    def tracked(self) -> Tracked:
        return figures_of(type(self.holder))[self.field]

    @property
    def value(self) -> int:
        return ledger.value_of(self.holder, self.field, self.key)

    @property
    def shown(self) -> str:
        return self.tracked.show(self.tracked.clamp(self.value))

    @property
    def is_blank(self) -> bool:
        return self.key is not None and self.key not in getattr(self.holder, self.field)

    @property
    def choices(self) -> list[str]:
        low, high = self.tracked.low, self.tracked.high
        return [self.tracked.show(value) for value in range(low, high + 1)] if high - low <= 10 else []

    def put(self, typed: str) -> None:
        if words := self.tracked.words:
            spellings = {value: (word, str(value)) for value, word in enumerate(words, self.tracked.low)}
            self._write(names.match(_sign_spelt(typed), spellings, self.label))
            return
        text = "".join(typed.replace("−", "-").replace("–", "-").removesuffix("%").split())
        if doubt := phrases.doubt_in(text):
            raise Refusal(doubt)
        if not (written := _NUMBER.fullmatch(text)) or not (written[1] or written[3]):
            raise Refusal(f"{self.label} takes a number, and “{typed[: names.NAME_LIMIT]}” is not one.")
        self._write(self._counted(Fraction(re.sub(r",(?=\d{3})", "", text).replace(",", "."))))

    def adjust(self, by: float) -> None:
        self._write(self.value + self._counted(Fraction(by)))

    def _counted(self, number: Fraction) -> int:
        count = number * 2 if self.tracked.halves else number
        if count.denominator != 1:
            raise Refusal(f"{self.label} goes in {'steps of 0.5' if self.tracked.halves else 'whole numbers'}.")
        return int(count)

    def _write(self, value: int) -> None:
        tracked = self.tracked
        if value != tracked.clamp(value):
            wanted = "go past that" if tracked.words else f"be {tracked.show(value)}"
            span = f"{tracked.show(tracked.low)} to {tracked.show(tracked.high)}"
            span = f"{tracked.show(tracked.low)} up" if value < tracked.high == MOST else span
            raise Refusal(f"{self.label} runs from {span}, so it cannot {wanted}. It is now {self.shown}.")
        self._record(value)

    def _record(self, value: int) -> None:
        ledger.put(self.play, self.holder, self.field, value, REASON, key=self.key)


@dataclass
class AuthorityLine(Number):
    """Between turns a realm holds none, so the figure is what the coming Act step will have."""

    @property
    def realm(self) -> Realm:
        return self.play.game.realms[self.holder.id]

    @property
    def value(self) -> int:
        return allowance(self.play.view(self.realm)).value

    def _record(self, value: int) -> None:
        realm, before = self.realm, self.shown
        realm.authority, realm.modifiers = 0, [one for one in realm.modifiers if one.source != self.field]
        if by := value - self.value:
            lay(realm, REASON, [Effect(figure=Figure.AUTHORITY, amount=by)], self.play.date.next_turn(), self.field)
        tell_keeper(self.play, realm, Edited(holder_name=realm.name, label=self.label, before=before, after=self.shown))


@dataclass
class RelationshipLine(Number):
    def _record(self, value: int) -> None:
        super()._record(value)
        ledger.put(self.play, self.play.game.polity(str(self.key)), self.field, value, REASON, key=self.holder.id)


@dataclass
class SkillLine(Number):
    """A skill, where being absent (untrained) is not the same as +0."""

    @property
    def shown(self) -> str:
        return _TRAINING.get(None if self.is_blank else self.value, (f"+{self.value}",))[0]

    @property
    def choices(self) -> list[str]:
        return [spellings[0] for spellings in _TRAINING.values()]

    def put(self, typed: str) -> None:
        if (level := names.match(_sign_spelt(typed), _TRAINING, "level of training")) is None:
            self._move(None)
        else:
            self._write(level)

    def adjust(self, by: float) -> None:
        if self.is_blank:
            raise Refusal(f"{self.holder.name} is untrained in {self.label}. Give a level with /gm set.")
        super().adjust(by)

    def _record(self, value: int) -> None:
        if value not in _TRAINING:
            raise Refusal(f"A skill is {phrases.either(self.choices)}.")
        self._move(value)

    def _move(self, level: int | None) -> None:
        before, skills = self.shown, getattr(self.holder, self.field)
        if level is not None and not self.is_blank:
            super()._record(level)
            return
        if level is None:
            skills.pop(self.key, None)
        else:
            skills[self.key] = level
        edited = Edited(holder_name=self.holder.name, label=self.label, before=before, after=self.shown)
        tell_keeper(self.play, self.holder, edited)


@dataclass
class Detail(SheetLine):
    """A field that is one of `options`, each with its spellings, or else whatever `read` makes of the typed text."""

    options: Mapping[Any, Sequence[str]]
    read: Callable[[str], Any] | None = None
    write: Callable[[Any], None] | None = None  # for a field that others must keep in step with

    @property
    def shown(self) -> str:
        value = getattr(self.holder, self.field)
        return self.options[value][0] if value in self.options else str(value or "None")

    @property
    def is_blank(self) -> bool:
        return getattr(self.holder, self.field) in (None, "")

    @property
    def choices(self) -> list[str]:
        return [spellings[0] for spellings in self.options.values()]

    def put(self, typed: str) -> None:
        value = self.read(typed) if self.read else names.match(typed, self.options, self.label.lower())
        name, before, keeper = self.holder.name, self.shown, self.holder.keeper
        if self.write:
            self.write(value)
        else:
            setattr(self.holder, self.field, value)
        edited = Edited(holder_name=name, label=self.label, before=before, after=self.shown)
        # A province is news to the realm that lost it too; a thread that has just been hidden must not be.
        keepers = {self.holder.keeper, keeper} if self.field == "owner" else {self.holder.keeper}
        self.play.tell(edited, only(*sorted(realm for realm in self.play.game.realms if realm in keepers)))
