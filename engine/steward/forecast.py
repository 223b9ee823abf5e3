"""Where a realm is heading on its present orders: many runs of the real turn, each on a game imagined afresh."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from engine.base.calendar import Date, Span
from engine.core.characteristics import military, wealth
from engine.core.ledger import Changed
from engine.core.orders.steps import OrderLapsed
from engine.core.play import Play
from engine.core.view import View
from engine.economy.collect import income
from engine.economy.feed import Famine
from engine.economy.outlook import grain_runs_out
from engine.economy.rank import RankFell
from engine.state.events import Event
from engine.steward.forecast_world import imagine
from engine.story.threads import ThreadEnded
from engine.turn import advance

MOST_SEASONS = 12

FIGURES: dict[str, Callable[[View], int]] = {
    "Coin": lambda view: view.realm.coin,
    "Grain": lambda view: view.realm.grain,
    "Income": lambda view: income(view).value,
    "Prosperity": lambda view: view.realm.prosperity,
    "Enthusiasm": lambda view: view.realm.enthusiasm,
    "Legitimacy": lambda view: view.realm.legitimacy,
    "Wealth": lambda view: wealth(view).value,
    "Military": lambda view: military(view).value,
    "Worst unrest": lambda view: max((province.unrest for province in view.provinces), default=0),
}


@dataclass(frozen=True, slots=True)
class Run:
    figures: dict[str, int]
    mishaps: dict[str, Date]  # and the seasonal turn by which each had happened


@dataclass(frozen=True, slots=True)
class Range:
    """Eight runs in ten end between `low` and `high`."""

    label: str
    now: int
    low: int
    middle: int
    high: int


@dataclass(frozen=True, slots=True)
class Risk:
    what: str
    by: Date
    in_ten: int


@dataclass(frozen=True, slots=True)
class Forecast:
    until: Date
    runs: int
    ranges: list[Range]
    risks: list[Risk]  # the likeliest first


def run(view: View, seasons: int, seed: int) -> Run:
    play = Play(imagine(view, seed), view.rules)
    realm, mishaps = play.game.realms[view.realm.id], dict[str, Date]()
    for _ in range(seasons):
        play.events = []
        if grain_runs_out(play.view(realm)) == play.date.next_turn():
            mishaps.setdefault("Grain runs out", play.date.next_turn())
        advance(play, Span.SEASON)
        for mishap in (*_in_the_news(view, play.events), *_on_the_map(view, play.view(realm))):
            mishaps.setdefault(mishap, play.date)
    for already_so in _on_the_map(view, view):
        mishaps.pop(already_so, None)
    return Run({label: figure(play.view(realm)) for label, figure in FIGURES.items()}, mishaps)


def sum_up(view: View, seasons: int, runs: Sequence[Run]) -> Forecast:
    ranges, tenth = [], len(runs) // 10
    for label, figure in FIGURES.items():
        ends = sorted(one.figures[label] for one in runs)
        ranges.append(Range(label, figure(view), ends[tenth], ends[len(ends) // 2], ends[-1 - tenth]))
    risks = []
    for what in dict.fromkeys(mishap for one in runs for mishap in one.mishaps):
        dates = sorted(one.mishaps[what] for one in runs if what in one.mishaps)
        # The date is the first by which it has happened as often as the risk says.
        tenths = [(20 * so_far + len(runs)) // (2 * len(runs)) for so_far in range(1, len(dates) + 1)]
        if tenths[-1]:
            risks.append(Risk(what, dates[tenths.index(tenths[-1])], tenths[-1]))
    risks.sort(key=lambda risk: (-risk.in_ten, risk.by))
    return Forecast(view.date.next_turn(seasons), len(runs), ranges, risks)


def _in_the_news(start: View, events: list[Event]) -> Iterator[str]:
    realm = start.realm.id
    for event in (event for event in events if realm in event.about and event.audience.includes(realm)):
        match event.fact:
            case Changed(holder=holder, figure="coin", after=0) if holder == realm:
                yield "The treasury is emptied"
            case Famine():
                yield "People starve"
            case RankFell():
                yield "The realm loses its rank"
            case ThreadEnded(thread=name, thread_id=key) if key in start.threads:
                yield f"“{name}” comes to a head"
            case OrderLapsed(order=order):
                yield f"“{order}” lapses"


def _on_the_map(start: View, view: View) -> Iterator[str]:
    realm = view.realm
    yield from (f"{one.name} is in revolt" for one in view.provinces if one.in_revolt)
    yield from (f"{one.name} is occupied" for one in view.provinces if one.occupier)
    yield from (f"{one.name} is lost" for one in start.provinces if one.id not in realm.provinces)
    if view.affairs.wars_of(realm.id) and not start.affairs.wars_of(realm.id):
        yield "War breaks out"
