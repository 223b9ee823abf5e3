"""Setting and adjusting any line of any sheet, by the label that the sheet shows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import own_figures, targets
from engine.gm.details import details
from engine.gm.entries import AuthorityLine, Number, RelationshipLine, SheetLine, SkillLine
from engine.state.holder import Holder, Tracked, figures_of
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm

RELATIONSHIP = "Relationship"

# Dicts in which a key means that something has been begun, so that only the keys present can be edited.
UNDER_WAY = {"works", "building", "crafting", "invested"}
_WORKED_OUT: dict[type[Holder], dict[str, str]] = {
    Realm: {
        "Wealth": "Prosperity, or the Size of a province",
        "Wealth Bonus": "Prosperity, or the Size of a province",
        "Military": "Enthusiasm, or the Size of a province",
        "Size": "the Size of a province",
        "Stability": "Enthusiasm, or the Unrest of a province",
        "Collect": "Prosperity, or the Commoners and Burghers of a province",
        "Income": "Prosperity, or the Commoners and Burghers of a province",
        "Upkeep": "the Companies of an army",
        "Companies": "the Companies of an army",
        "Unrest": "the Unrest of a province",
        "Pops": "the Commoners or Burghers of a province",
    },
    Province: {"Pops": "Commoners or Burghers", "Resting unrest": "Unrest, or the realm's Enthusiasm"},
}


@dataclass(frozen=True)
class Edit:
    holder: Holder  # whose sheet has this label: the realm, for a line of its estate
    label: str
    before: str
    after: str
    line: SheetLine


def sheet(play: Play, holder: Holder) -> list[SheetLine]:
    """A holder's lines, then those of its estate, House and the like, whose labels start with that word."""
    entries = [*_figures(play, holder), *details(play, holder), *own_figures.lines(play, holder)]
    for word, part in targets.parts_of(play.game, holder):
        for entry in (*_figures(play, part, word), *details(play, part)):
            entries.append(entry if entry.label.startswith(word) else replace(entry, label=f"{word} {entry.label}"))
    return entries


def entry_of(play: Play, target: str, field: str, toward: str | None = None) -> SheetLine:
    holder = _holder(play, target)
    if isinstance(holder, Polity) and names.fold(field) in ("relationship", "relations", "relation"):
        if not toward:
            raise Refusal(f"A relationship has two sides. Name the other in toward, beside {holder.name}.")
        other = targets.find_polity(play.game, toward)
        if other is holder:
            raise Refusal("A realm has no relationship with itself. Name another in toward.")
        return RelationshipLine(play, holder, "relations", f"{RELATIONSHIP} with {other.name}", other.id)
    entry = line_of(holder, sheet(play, holder), field)
    if toward and not isinstance(entry, RelationshipLine):
        raise Refusal(f"Leave out toward: it is only for a {RELATIONSHIP}, and this is {entry.label}.")
    return entry


def line_of(holder: Holder, entries: list[SheetLine], label: str) -> SheetLine:
    spellings = dict(enumerate(map(_spellings, entries)))
    if not any(names.fold(label) == names.fold(word) for words in spellings.values() for word in words):
        for figure, instead in _WORKED_OUT.get(type(holder), {}).items():
            if names.fold(figure) == names.fold(label):
                raise Refusal(f"{figure} is worked out from other figures. Set {instead} instead.")
    return entries[names.match(label, spellings, f"field of {holder.name}")]


def set_field(play: Play, target: str, field: str, value: str, toward: str | None = None) -> Edit:
    return _edit(_holder(play, target), entry_of(play, target, field, toward), lambda entry: entry.put(value))


def adjust(play: Play, target: str, field: str, by: float, toward: str | None = None) -> Edit:
    return _edit(_holder(play, target), entry_of(play, target, field, toward), lambda entry: entry.adjust(by))


def _holder(play: Play, target: str) -> Holder:
    return targets.part_named(play.game, target) or targets.find_any(play.game, target)


def _edit(holder: Holder, entry: SheetLine, change: Callable[[SheetLine], None]) -> Edit:
    before, told = entry.shown, len(entry.play.events)
    change(entry)
    if entry.shown == before:
        del entry.play.events[told:]
    return Edit(holder, entry.label, before, entry.shown, entry)


def _spellings(entry: SheetLine) -> list[str]:
    """Its label, and that without the word for its part: `Estate Wood` is `Wood` too, unless that is ambiguous."""
    if isinstance(entry, Number):
        return [entry.label, *entry.aliases]
    return [entry.label, entry.field]


def _figures(play: Play, holder: Holder, word: str = "") -> Iterator[Number]:
    for field, tracked in figures_of(type(holder)).items():
        if not isinstance(getattr(holder, field), dict):
            others = (*tracked.aliases, *(f"{word} {alias}" for alias in tracked.aliases if word))
            yield _kind(field, tracked)(play, holder, field, tracked.label, aliases=(tracked.label, field, *others))
            continue
        for key, spellings in _keys(play, holder, field).items():
            labels = tuple(map(tracked.label.format, spellings))
            yield _kind(field, tracked)(play, holder, field, labels[0], key, labels)


def _kind(field: str, tracked: Tracked) -> type[Number]:
    if field == tracked.keys == "skills":
        return SkillLine
    return {"relations": RelationshipLine, "authority": AuthorityLine}.get(field, Number)


def _keys(play: Play, holder: Holder, field: str) -> dict[str, tuple[str, ...]]:
    """What a dict of figures may hold, and the names of each."""
    table, present = figures_of(type(holder))[field].keys, getattr(holder, field)
    if table is None:
        return {key: (key,) for key in present}
    if table == "realms":
        return {other.id: (other.name,) for other in play.game.polities() if other.standing and other is not holder}
    rows = getattr(play.rules, table).items()
    return {key: (row.name, *row.aliases) for key, row in rows if key in present or field not in UNDER_WAY}
