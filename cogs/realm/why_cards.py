"""Explaining a figure: its parts and its latest changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.text import rank
from bot.text.explanations import Explanation
from bot.text.markup import bold, lines, signed, small
from bot.text.own_figures import workings
from cogs.realm.possessions import Possession, possessions
from engine.base import names, phrases
from engine.core import characteristics, effects, ledger
from engine.core.effects import Part, Total
from engine.core.view import View
from engine.state import own_figures
from engine.state.events import Event
from engine.state.holder import Holder, Tracked, figures_of, holders_in, show_halves

_WHAT = "figure or thing of yours"
_EVERY_REALMS = (
    Explanation("Size", effects.size, halves=True),
    Explanation("Wealth", characteristics.wealth),
    Explanation("Military", characteristics.military),
    Explanation("Companies", lambda view: Total.of(*(Part(a.name, a.companies) for a in view.realm.armies.values()))),
    Explanation("Prestige Points each Chapter", characteristics.prestige),
)


@dataclass(frozen=True)
class LedgerFigure:
    """A figure that the ledger keeps."""

    holder: Holder
    figure: str
    tracked: Tracked
    value: int

    @property
    def shown(self) -> str:
        return self.tracked.show(self.value)


@dataclass
class Subject:
    """One thing that `/why` can be asked about."""

    label: str
    whose: str = ""
    kept: LedgerFigure | None = None
    totals: list[tuple[Callable[[], Total], bool]] = field(default_factory=list)
    things: list[Possession] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"{self.label} ({self.whose})" if self.whose else self.label

    @property
    def labels(self) -> tuple[str, ...]:
        aliases = (name for thing in self.things for name in thing.names[1:])
        return self.label, *(self.kept.tracked.aliases if self.kept else ()), *aliases

    @property
    def spellings(self) -> tuple[str, ...]:
        ways = (
            ("{whose} {label}", "{whose}'s {label}", "{label} in {whose}", "{label} of {whose}") if self.whose else ()
        )
        return self.name, *(way.format(whose=self.whose, label=label) for label in self.labels for way in ways)


def subjects(view: View, explanations: Sequence[Explanation]) -> list[Subject]:
    """Every figure and thing that the reader's realm has, its own before those of its provinces and officers."""
    found: dict[tuple[str, str], Subject] = {}

    def subject(label: str, holder: Holder) -> Subject:
        whose = "" if holder is view.realm else holder.name
        return found.setdefault((label, holder.id), Subject(label, whose))

    for one in (*_EVERY_REALMS, *explanations):
        if view.settings.has(one.module):
            for holder in view.provinces if one.per_province else [view.realm]:
                total = partial(one.total, view, *([holder] if one.per_province else []))
                subject(one.label, holder).totals.append((total, one.halves))
    for kept_by in (*holders_in(view.realm, view.settings.has), *view.provinces, *view.threads.values()):
        for name, tracked in figures_of(type(kept_by)).items():
            value: Any = getattr(kept_by, name)
            for key in value if isinstance(value, dict) else [None]:
                kept = LedgerFigure(
                    kept_by, ledger.figure_name(name, key), tracked, ledger.value_of(kept_by, name, key)
                )
                subject(ledger.label(view, tracked, key), kept_by).kept = kept
    subject("Rank", view.realm).remarks = rank.explained(view)
    _add_the_gms_own(view, subject)
    by_label: dict[str, list[Subject]] = {}
    for each in found.values():
        by_label.setdefault(each.label, []).append(each)
    for thing in possessions(view):
        # A thing that is counted, such as an Advantage or a skill, is explained once, with the first of its figures.
        (by_label.get(thing.names[0]) or [subject(thing.names[0], view.realm)])[0].things.append(thing)
    return sorted(found.values(), key=lambda one: bool(one.whose))


def _add_the_gms_own(view: View, subject: Callable[[str, Holder], Subject]) -> None:
    for bearer in (view.realm, *view.provinces, *view.realm.officers.values()):
        for key, value in view.own_figures(bearer.id).items():
            row = view.rules.figures[key]
            own = subject(row.name, bearer)
            own.remarks = workings(row, view.rules)
            if isinstance(value, str):
                own.remarks.insert(0, f"{bold(own.name)}: “{value}”")
            else:
                own.kept = LedgerFigure(bearer, ledger.figure_name("figures", key), own_figures.tracked(row), value)


def asked_about(every: list[Subject], typed: str) -> list[Subject]:
    """The figure that was named. A bare `Unrest` means that of every province."""
    sharing = [one for one in every if names.fold(typed) in map(names.fold, one.labels)]
    if sharing:
        return [one for one in sharing if not one.whose] or sharing
    return [every[names.match(typed, {number: one.spellings for number, one in enumerate(every)}, _WHAT)]]


def explain(subject: Subject, changes: Sequence[Event[ledger.Changed]]) -> str:
    """`changes` are the last that moved it, newest first."""
    whose = f"{subject.whose}: " if subject.whose else ""
    # Where a figure is both kept and worked out, as Authority is, the sheet shows what is worked out.
    said = [bold(f"{whose}{subject.label} {subject.kept.shown}")] if subject.kept and not subject.totals else []
    for work_out, halves in subject.totals:
        total = work_out()
        show = show_halves if halves else phrases.figure
        said.append(f"Made up of {show(total.value)}:" if said else bold(f"{whose}{subject.label} {show(total.value)}"))
        said += [f"• {part.label}: {signed(part.amount)[0]}{show(abs(part.amount))}" for part in total.parts]
    if subject.kept:
        said += [f"• {one.date} {one.fact.reason}: {one.fact.was} → {one.fact.now}" for one in changes] or [
            small("Nothing has moved it lately.")
        ]
    return lines(*said, *subject.remarks, *(thing.explain() for thing in subject.things))
