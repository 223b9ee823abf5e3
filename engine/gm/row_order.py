"""Where a GM's own row stands in its table. Order counts for ranks, and for Projects, which are carried out in it."""

from collections.abc import Mapping
from typing import Any

from engine.rules import shipped
from engine.rules.overrides import Text, stand_before


def place(text: Text, written: Mapping[str, Any], own: list[str], new: list[str]) -> None:
    """A row stands where the file has it, if that is above a row that we ship. Otherwise a new rank stands below
    the first that asks for more, and any other new row comes last.
    """
    for table, rows in written.items():
        keys = list(rows) if isinstance(rows, dict) else []
        for number, key in enumerate(keys):
            if f"{table}.{key}" not in own:
                continue
            following = next((other for other in keys[number + 1 :] if f"{table}.{other}" not in own), None)
            if not following and table == "ranks" and (f"ranks.{key}" in new or len(keys) == 1):
                following = _asking_more(text["ranks"], key)
            stand_before(text, table, key, following)


def _asking_more(ranks: Text, key: str) -> str | None:
    def asks(rank: str) -> tuple[int, ...]:
        return tuple(int(ranks[rank][figure]) for figure in ("holdings", "income", "legitimacy"))

    return next((other for other in ranks if asks(other) > asks(key)), None)


def places(text: Text, own: list[str]) -> dict[str, str]:
    """For each own row that is not among the last, the shipped row that it stands before."""
    found = {}
    for row in own:
        table, _, key = row.partition(".")
        after = list(text[table])[list(text[table]).index(key) + 1 :]
        ours = shipped().get(table, {})
        if following := next((one for one in after if one in ours and f"{table}.{one}" not in own), None):
            found[row] = following
    return found
