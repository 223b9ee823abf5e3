"""What a GM should know about how their file was read or written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from engine.base import phrases


@dataclass(frozen=True)
class Remark:
    FEW = 4

    what: str
    names: tuple[str, ...] = ()

    def told(self, listing: Callable[[Sequence[str]], str]) -> str:
        return f"{self.what}: {listing(self.names)}" if self.names else self.what


@dataclass
class Remarks:
    """One that is given `names` is made only if there are some."""

    guessed: list[Remark] = field(default_factory=list)
    renamed: list[Remark] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)

    def guess(self, what: str, names: Iterable[str] | None = None) -> None:
        self.guessed += _remark(what, names)

    def leave_out(self, what: str, names: Iterable[str] | None = None) -> None:
        self.left_out += _remark(what, names)

    def rename(self, was: str, now: str) -> None:
        self.renamed.append(Remark(f"{was} → {now}"))


def some(names: Sequence[str]) -> str:
    """`Harrow, Lys, Varn and 12 more`."""
    shown = Remark.FEW - 1
    return phrases.listed(names if len(names) <= Remark.FEW else [*names[:shown], f"{len(names) - shown} more"])


def _remark(what: str, names: Iterable[str] | None) -> list[Remark]:
    remark = Remark(what, tuple(dict.fromkeys(names or ())))
    return [remark] if names is None or remark.names else []
