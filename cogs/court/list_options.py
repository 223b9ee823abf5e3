"""Lists as players type them: an edited sheet, or items to acquire."""

import re
from collections import Counter
from collections.abc import Mapping

from bot.text.markup import listed
from bot.ui.lists import entries
from engine.base.refusal import Refusal
from engine.court import sheets
from engine.rules import Rules
from engine.rules.row import Row, find

# A name, then perhaps a level: `Charm +10`, `Charm: 10`, `Charm known`, `Charm`.
_ENTRY = re.compile(r"(?P<name>.*?)(?:(?P<number>[+−-]? ?\d{1,4})|\bknown)?", re.IGNORECASE)
MOST_OF_ONE = 100
# `2 Longsword`, `2x Longsword`, `Longsword ×2`.
_COUNTED = re.compile(r"(?:(?P<before>[-−]?\d{1,9}) ?[x×]? )?(?P<name>.+?)(?: [x×]? ?(?P<after>[-−]?\d{1,9}))?", re.I)


def read_sheet(rules: Rules, characteristics: str, skills: str, aptitudes: str, conditions: str) -> sheets.EditedSheet:
    values = _numbered(characteristics, rules.characteristics, "characteristic")
    if missing := [rules.characteristics[key].name for key, value in values.items() if value is None]:
        raise Refusal(f"{listed(missing)} needs a number, as in “{missing[0]} 30”.")
    return sheets.EditedSheet(
        characteristics={key: value or 0 for key, value in values.items()},
        skills={key: value or 0 for key, value in _numbered(skills, rules.skills, "skill").items()},
        aptitudes=list(dict.fromkeys(find(entry, rules.aptitudes, "Aptitude") for entry in entries(aptitudes))),
        conditions=list(dict.fromkeys(find(entry, rules.conditions, "condition") for entry in entries(conditions))),
    )


def _numbered(typed: str, table: Mapping[str, Row], what: str) -> dict[str, int | None]:
    found: dict[str, int | None] = {}
    for entry in filter(None, map(_ENTRY.fullmatch, entries(typed))):
        key = find(entry["name"].rstrip(" :="), table, what)
        if key in found:
            raise Refusal(f"{table[key].name} is listed twice. Keep one.")
        found[key] = int(entry["number"].replace("−", "-").replace(" ", "")) if entry["number"] else None
    return found


def read_items(rules: Rules, typed: str) -> Counter[str]:
    wanted: Counter[str] = Counter()
    for entry in filter(None, map(_COUNTED.fullmatch, entries(typed))):
        key = find(entry["name"], rules.items, "item")
        number = int((entry["before"] or entry["after"] or "1").replace("−", "-"))
        wanted[key] += number
        if number < 1 or wanted[key] > MOST_OF_ONE:
            raise Refusal(f"Ask for 1 to {MOST_OF_ONE} of an item, as in “2 {rules.items[key].name}”.")
    if not wanted:
        raise Refusal("Name an item, or several with commas between them.")
    return wanted
