"""Games played with nobody at the table, and what the balance targets need to know of each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from engine.base.calendar import Span
from engine.core.characteristics import military, wealth
from engine.core.decisions import DecisionPut
from engine.core.play import Play
from engine.realms.founding import found, new_game
from engine.rivals.acting import RivalMoved
from engine.rivals.borders import BorderKindness, BorderQuarrel
from engine.rules import load_rules
from engine.state.events import Event, events_of
from engine.state.game import GameSettings
from engine.state.realm import Realm
from engine.steward import regency
from engine.story.events import RealmEvent, SettlementEvent
from engine.world import homeland

HOLIDAY_YEARS = 3
CENTURY = 100
Peaks = tuple[Counter[str], Counter[str]]
_EVENTS = (RealmEvent, SettlementEvent)


@dataclass
class RealmRecord:
    """One realm's game."""

    seasons: int = 0  # for which it stood
    decisions: int = 0
    most_decisions: int = 0
    courted: int = 0  # seasons in which it could see a rival's move aimed at itself
    saw_war: bool = False
    survived_holiday: bool = False
    kept_its_land: bool = False  # through the holiday
    prosperity: int = 0
    standing: int = 0
    rows: set[tuple[str, str | None]] = field(default_factory=set)  # the moves and events seen, by kind of fact and id


class Trial(NamedTuple):
    idle: RealmRecord
    stewarded: RealmRecord
    estate_survived: bool  # the holiday


def trial(seed: int, years: int) -> Trial:
    """The same world, left alone, run by the steward, and left alone with an estate."""
    idle, stewarded = (_record(seed, years, stewarded=each) for each in (False, True))
    *_, (_, on_holiday) = _seasons(seed, min(years, HOLIDAY_YEARS), GameSettings(estates=True), stewarded=False)
    return Trial(idle, stewarded, on_holiday.standing and on_holiday.estate is not None)


def years_to_a_keep(seed: int, years: int) -> float:
    well_run = enumerate(_seasons(seed, years, GameSettings(estates=True), stewarded=True), 1)
    return next((season / 4 for season, (_, realm) in well_run if realm.estate and realm.estate.keep), inf)


def century(seed: int, stewarded: bool) -> Peaks:
    """The peak of each stock in the third and in the last quarter of a hundred years."""
    peaks: list[Counter[str]] = [Counter() for _ in range(4)]
    for season, (play, realm) in enumerate(
        _seasons(seed, CENTURY, GameSettings(estates=True, houses=True), stewarded=stewarded)
    ):
        peaks[season // CENTURY] |= _stocks(play, realm)
    return peaks[2], peaks[3]


def sees_a_move(realm: str, events: Iterable[Event]) -> bool:
    """Whether a rival's move toward the realm made news that the realm can read, and that names them both."""
    move = None
    for event in events:
        if isinstance(event.fact, RivalMoved):
            move = event if event.fact.row and realm in event.about else None
        elif move and event.step is move.step and event.date == move.date and event.audience.includes(realm):
            names_both = set(move.about) <= set(event.about)
            if names_both and not isinstance(event.fact, BorderQuarrel | BorderKindness):
                return True
    return False


def _seasons(seed: int, years: int, settings: GameSettings, *, stewarded: bool) -> Iterator[tuple[Play, Realm]]:
    rules = load_rules()
    play = Play(new_game(seed, rules, settings=settings), rules)
    realm = found(play, "The Trial")
    for _ in range(4 * years):
        play = Play(play.game, rules)
        regency.advance(play, Span.SEASON, regency.everywhere(play.game) if stewarded else [])
        yield play, realm


def _record(seed: int, years: int, *, stewarded: bool) -> RealmRecord:
    record = RealmRecord()
    for play, realm in _seasons(seed, years, GameSettings(), stewarded=stewarded):
        if not realm.standing:
            record.standing = record.prosperity = 0
            break
        view, own = play.view(realm), [event for event in play.events if realm.id in event.about]
        moves = [event for event in events_of(RivalMoved, play.events) if event.fact.row]
        asked = len(events_of(DecisionPut, own))
        record.seasons += 1
        record.decisions += asked
        # An offer that is made and overtaken within one tick never reaches the inbox.
        record.most_decisions = max(record.most_decisions, len(view.decisions))
        record.courted += sees_a_move(realm.id, play.events)
        record.saw_war |= bool(view.affairs.wars_of(realm.id))
        record.rows |= {(move.kind, move.fact.row) for move in moves}
        record.rows |= {(event.kind, event.fact.row) for event in own if isinstance(event.fact, _EVENTS)}
        record.prosperity, record.standing = realm.prosperity, wealth(view).value + military(view).value
        if record.seasons == 4 * min(years, HOLIDAY_YEARS):
            record.survived_holiday, record.kept_its_land = True, len(realm.provinces) >= homeland.PROVINCES
    return record


def _stocks(play: Play, realm: Realm) -> Counter[str]:
    estate, house = realm.estate, realm.house
    return Counter(
        {
            "Coin": realm.coin,
            "Grain": realm.grain,
            "Pops": sum(province.pops for province in play.game.lands(realm)),
            "Companies": realm.companies,
            "Officers": len(realm.officers),
            "A rival's Field Power": max((rival.field_power for rival in play.rivals()), default=0),
            "Estate Revenue": estate.revenue if estate else 0,
            "Estate Food": estate.food if estate else 0,
            "Estate people": estate.people if estate else 0,
            "A House Resource": max(house.resources.values()) if house else 0,
        }
    )
