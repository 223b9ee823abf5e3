"""What a realm can work out about a rival's Field Power, from the map, the news and its spies."""

from engine.core.view import View
from engine.rivals import arming
from engine.war import armies


def supposed_power(view: View, other: str) -> int:
    """What spies last reported, or else its standing army, with the levies that it has had time to raise since."""
    fear, standing = view.fear_of(other), arming.standing_army(view, other)
    if (learnt := view.realm.learnt.get(other)) and learnt.rival:
        known, seasons = learnt.rival.field_power, view.date.seasons - learnt.rival.date.seasons
    else:
        known, seasons = standing, view.date.seasons - fear.since.seasons + 1 if fear else 0
    if fear is None:
        aim = standing
    elif fear.of == view.reader:
        aim = arming.needed(view, other, fear.of, armies.field_power(view).value)
    else:  # Another realm's Field Power is not known, and so neither is what would match it.
        aim = (standing + arming.utmost(view, other, fear.of)) // 2
    return max(known, min(aim, known + seasons * arming.levy(view, other)))
