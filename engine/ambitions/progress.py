"""How far along an ambition is, and what hangs on it. The card and the tick both read this."""

from dataclasses import dataclass

from engine.base.calendar import Season, Span
from engine.base.optional import look_up
from engine.core.conditions import measure_named
from engine.core.view import View
from engine.rules import Rules
from engine.rules.ambitions import LONGEST_TERM, AmbitionRow
from engine.state.ambitions import Aim, Ambition

_LEAST_TERM = 65  # percent: how short a campaign's end may cut a term


@dataclass(frozen=True, slots=True)
class Progress:
    now: int
    start: int
    goal: int
    falls: bool = False
    besides: bool = True  # whether the goal's other conditions hold

    @property
    def there(self) -> bool:
        return self.now <= self.goal if self.falls else self.now >= self.goal

    @property
    def reached(self) -> bool:
        return self.there and self.besides

    @property
    def percent(self) -> int:
        if self.reached:
            return 100
        if self.there:
            return 50
        return max(0, min(99, 100 * (self.now - self.start) // (self.goal - self.start or 1)))


def row_of(rules: Rules, aim: Aim) -> AmbitionRow | None:
    return look_up(rules.ambitions, aim.row)


def progress(view: View, aim: Aim) -> Progress | None:
    """None for one that the GM judges. For an offer, it is as it would be if it were taken now."""
    if (row := row_of(view.rules, aim)) is None:
        return None
    if row.goal is None:
        return Progress(aim.seasons - seasons_left(view, aim) if isinstance(aim, Ambition) else 0, 0, aim.seasons)
    now, falls = view.measure(row.goal.measure, aim.scene) or 0, row.goal.by < 0
    if isinstance(aim, Ambition) or not row.goal.by:
        return Progress(now, aim.start, aim.goal, falls, view.holds(row.goal.also, aim.scene))
    # What was gained since the draw is no head start, and what was given away since is no excuse.
    start = (min if falls else max)(aim.start, now)
    return Progress(now, start, aim.goal + start - aim.start, falls)


def term(view: View, aim: Aim) -> int:
    """The seasons that an offer would have if it were taken now, or 0 if the campaign would end too soon for it."""
    row, seasons = row_of(view.rules, aim), aim.seasons
    goal = row.goal if row else None
    if goal and measure_named(goal.measure)[1].yearly:
        year = len(Season)
        first = view.date.end_of(Span.YEAR).seasons - view.date.next_turn().seasons + goal.hold
        seasons = min(LONGEST_TERM, first + max(0, seasons - first + year // 2) // year * year)
    if (left := view.seasons_to_play) is None or seasons <= left:
        return seasons
    # Less time makes a goal harder, but would make it easier to last out a term.
    return left if goal and left >= goal.hold and 100 * left >= _LEAST_TERM * seasons else 0


def is_reached(view: View, taken: Aim) -> bool:
    """Of an ambition that has ended, by the goal that it had."""
    row = row_of(view.rules, taken)
    if not (row and row.goal):
        return False
    now = view.measure(row.goal.measure, taken.scene) or 0
    return Progress(now, taken.start, taken.goal, row.goal.by < 0, view.holds(row.goal.also, taken.scene)).reached


def seasons_left(view: View, ambition: Ambition) -> int:
    """The seasonal turns that are still to come in its term."""
    return max(0, ambition.due.seasons - view.date.next_turn().seasons + 1)


def stakes(rules: Rules, aim: Aim, *, sworn: bool) -> tuple[int, int]:
    """The Renown that it wins, and that it loses."""
    if not sworn:
        return aim.renown, 0
    return aim.renown + _share(aim.renown, rules.oaths.gain_percent), _share(aim.renown, rules.oaths.loss_percent)


def _share(renown: int, percent: int) -> int:
    return (renown * percent + 50) // 100
