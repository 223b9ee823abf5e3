"""Officers' sheets in words, and the words of an edited sheet read back."""

import re
from collections.abc import Iterable, Mapping

from bot.text.card import Card
from bot.text.markup import bold, count, lines, listed, signed, small
from engine.court import free_time, sheets
from engine.handlers import ORDERS
from engine.refusal import Refusal
from engine.rules import Rules
from engine.rules.row import Row, find
from engine.state.officer import Officer
from engine.view import View

# A name, then perhaps a level: `Charm +10`, `Charm: 10`, `Charm known`, `Charm`.
_ENTRY = re.compile(r"(?P<name>.*?)(?:(?P<number>[+−-]? ?\d{1,4})|\bknown)?", re.IGNORECASE)


def roster_card(view: View) -> Card:
    card, busy = Card(f"Officers of {view.realm.name}"), ORDERS.busy(view)
    for officer in (*view.realm.adventurers, *view.realm.aides):
        doing = busy.get(officer.id, "No order yet" if officer.fit else "Recovering")
        card.add(officer.styled, _standing(view, officer), doing, small(", ".join(skill_lines(view.rules, officer))))
    return card


def sheet_card(view: View, officer: Officer) -> Card:
    rules = view.rules
    card = Card(officer.styled, lines(_standing(view, officer), _particulars(officer)))
    card.add("Characteristics", *characteristic_lines(rules, officer), inline=True)
    card.add("Skills", *skill_lines(rules, officer), inline=True)
    aptitudes = sheets.aptitudes(view, officer).items()
    card.add(
        "Aptitudes", *(rules.aptitudes[key].name + (f" ({source})" if source else "") for key, source in aptitudes)
    )
    card.add("Conditions", *(_condition(rules, officer, key) for key in officer.conditions))
    card.add(
        "Working toward",
        *_progress(rules.characteristics, officer.growth, "growth point"),
        *_progress(rules.skills, officer.practice, "growth point"),
        *_progress(rules.items, officer.crafting, "DoS", "DoS"),
    )
    return card.add("This season", ORDERS.busy(view).get(officer.id), *free_time_lines(view, officer))


def free_time_lines(view: View, officer: Officer) -> list[str]:
    given = [one for one in view.realm.orders if one.kind == free_time.FREE_TIME.key and one.officer == officer.id]
    return [
        *(f"Free Time: {ORDERS.describe(view, order)}" for order in given),
        *(
            f"Free Time, unless you say otherwise: {ORDERS.describe(view, one)}"
            for one in free_time.habits(view, officer)
        ),
    ]


def characteristic_lines(rules: Rules, officer: Officer) -> list[str]:
    return [f"{rules.characteristics[key].name} {value}" for key, value in officer.characteristics.items()]


def skill_lines(rules: Rules, officer: Officer) -> list[str]:
    best_first = sorted(officer.skills.items(), key=lambda skill: -skill[1])
    return [f"{rules.skills[key].name} {signed(bonus) if bonus else 'Known'}" for key, bonus in best_first]


def limits(rules: Rules, officer: Officer) -> str:
    bounds, (points, levels) = rules.sheets, sheets.allowance(rules, officer)
    return (
        f"You can rearrange this sheet: characteristics of {bounds.lowest} to "
        f"{bounds.highest} that add up to {points}, and {levels} levels of skill (Known is 1, +10 is 2). "
        f"Once edited, it settles when {officer.name} next works."
    )


def read_sheet(rules: Rules, characteristics: str, skills: str, aptitudes: str, conditions: str) -> sheets.Sheet:
    values = _numbered(characteristics, rules.characteristics, "characteristic")
    if missing := [rules.characteristics[key].name for key, value in values.items() if value is None]:
        raise Refusal(f"{listed(missing)} needs a number, as in “{missing[0]} 30”.")
    return sheets.Sheet(
        characteristics={key: value or 0 for key, value in values.items()},
        skills={key: value or 0 for key, value in _numbered(skills, rules.skills, "skill").items()},
        aptitudes=list(dict.fromkeys(find(entry, rules.aptitudes, "Aptitude") for entry in entries(aptitudes))),
        conditions=list(dict.fromkeys(find(entry, rules.conditions, "condition") for entry in entries(conditions))),
    )


def entries(typed: str) -> list[str]:
    """The parts of a list, whether lines, commas or semicolons divide them."""
    return [entry for part in re.split(r"[\n\r,;]", typed) if (entry := part.strip())]


def _numbered(typed: str, table: Mapping[str, Row], what: str) -> dict[str, int | None]:
    found: dict[str, int | None] = {}
    for entry in filter(None, map(_ENTRY.fullmatch, entries(typed))):
        key = find(entry["name"].rstrip(" :="), table, what)
        if key in found:
            raise Refusal(f"{table[key].name} is listed twice. Keep one.")
        found[key] = int(entry["number"].replace("−", "-").replace(" ", "")) if entry["number"] else None
    return found


def _standing(view: View, officer: Officer) -> str:
    post = view.rules.posts.get(officer.post or "")
    role = officer.rank if officer.adventurer else f"{officer.rank} {post.name if post else 'Aide'}"
    parts = [
        role,
        "rules the realm" if officer.id == view.realm.ruler else "heir" if officer.id == view.realm.heir else "",
        bold(officer.health) if officer.injury else "",
        "ailing" if officer.ailing else "",
    ]
    return " · ".join(filter(None, parts))


def _particulars(officer: Officer) -> str:
    own = f"Free Time {officer.free_time}" if officer.adventurer else f"Loyalty {signed(officer.loyalty)}"
    return f"Age {officer.age} · Fate Points {officer.fate} · XP {officer.xp} · {own}"


def _condition(rules: Rules, officer: Officer, key: str) -> str:
    row = rules.conditions[key]
    state = (
        "suppressed" if key in officer.suppressed else signed(row.penalty) if key in officer.afflictions else "quiet"
    )
    return f"{row.name} ({'Disorder' if row.kind == 'disorder' else 'Permanent Effect'}): {state}"


def _progress(table: Mapping[str, Row], points: Mapping[str, int], *noun: str) -> Iterable[str]:
    return (f"{table[key].name}: {count(number, *noun)}" for key, number in points.items() if number)
