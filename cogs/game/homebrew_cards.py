"""How one set of rules differs from another."""

from dataclasses import dataclass

from bot.text.card import Card, File
from bot.text.markup import bold, lines
from bot.text.rule_rows import row_lines
from bot.text.rules import SOURCES, RulesTopic
from engine.gm.catalogue import tables
from engine.rules import Rules
from engine.rules.row import Row

_MOST_SHOWN = 12


@dataclass(frozen=True)
class Difference:
    heading: str
    lines: list[str]


def differences(before: Rules, after: Rules) -> list[Difference]:
    found = []
    for old, new in zip(tables(before), tables(after), strict=True):
        for key in old.rows | new.rows:
            was, now = old.rows.get(key), new.rows.get(key)
            if was is now or was == now:
                continue
            said, says = _statement(was, before, now), _statement(now, after, was)
            name = RulesTopic(new if now else old, key).name + ("" if new.single else f" ({new.title})")
            if was and now:
                changes = [f"Was: {line}" for line in said if line not in says]
                changes += [f"Now: {line}" for line in says if line not in said]
                found.append(Difference(f"Changed: {name}", changes or ["How it is told, or the order of its parts."]))
            else:
                found.append(Difference(f"{'New' if now else 'Removed'}: {name}", says[1:] or ["It is out of play."]))
    return found


def _statement(row: Row | None, rules: Rules, other: Row | None) -> list[str]:
    if row is None:
        return []
    return [line for line in (row.name, SOURCES[row.source], row.about, *row_lines(row, rules, beside=other)) if line]


def add_differences(card: Card, changes: list[Difference]) -> Card:
    for change in changes[:_MOST_SHOWN]:
        card.add(change.heading, *change.lines)
    if len(changes) > _MOST_SHOWN:
        every = "\n\n".join(lines(change.heading, *change.lines) for change in changes)
        card.add("And more", f"All {bold(len(changes))} are in changes.txt.")
        card.files.append(File("changes.txt", every.encode()))
    return card
