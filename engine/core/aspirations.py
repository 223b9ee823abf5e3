"""What a realm's ambitions ask of it, for those who advise it."""

from engine.base.optional import look_up
from engine.core.view import View


def sought(view: View) -> set[str]:
    """The measures that the goals of its ambitions name."""
    rows = (look_up(view.rules.ambitions, ambition.row) for ambition in view.realm.ambitions.values())
    return {measure for row in rows if row and row.goal for measure in (row.goal.measure, *row.goal.also)}
