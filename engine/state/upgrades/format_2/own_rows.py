"""Format 2 ships many more rows. One that a GM added under the same id must stay theirs, and not be merged."""

from engine.rules.released import FORMAT_1_ROWS
from engine.state.upgrades.format_2.renamed import ROWS
from engine.state.upgrades.paths import Json
from engine.state.upgrades.step import Step


def _list_own_rows(rules: Json) -> None:
    renamed = {(old.partition(".")[0], new) for old, new in ROWS.items()}
    own = [
        f"{table}.{key}"
        for table, rows in rules.items()
        if table in FORMAT_1_ROWS and isinstance(rows, dict)
        for key, row in rows.items()
        if isinstance(row, dict) and key not in FORMAT_1_ROWS[table] and (table, key) not in renamed
    ]
    if own:
        rules.setdefault("own", own)


STEP = Step(rules=_list_own_rows)
