"""Whether what realms and rivals set out to do can go either way."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.base.calendar import Span
from engine.core.play import Play
from engine.crises.seasons import CrisisEnded
from engine.realms.founding import found, new_game
from engine.rivals.designs.ending import DesignEnded, Ending
from engine.rules import load_rules
from engine.rules.row import Row
from engine.state.ambitions import Fate
from engine.state.events import facts_of
from engine.state.game import GameSettings, Wars
from engine.steward import regency


class End(NamedTuple):
    table: str  # of the rules
    row: str
    succeeded: bool


def ends(seed: int, years: int) -> Counter[End]:
    """A game in which the steward may make war on rivals for an ambition.

    Every other seed has both modules on. In every fourth the realm is idle for the first half, so that it has losses
    to make good.
    """
    rules, modules = load_rules(), seed % 2 == 1
    play = Play(new_game(seed, rules, settings=GameSettings(estates=modules, houses=modules, wars=Wars.RIVALS)), rules)
    realm, seen = found(play, "The Trial"), Counter[End]()
    for season in range(4 * years):
        play, began = Play(play.game, rules), play.date
        idle = seed % 4 == 2 and season < 2 * years
        regency.advance(play, Span.SEASON, [] if idle else regency.everywhere(play.game))
        ended = (past for past in realm.past_ambitions if past.ended > began and past.fate is not Fate.OVERTAKEN)
        seen.update(End("ambitions", past.row, past.fate is Fate.MET) for past in ended if past.row)
        designs = (one for one in facts_of(DesignEnded, play.events) if one.end != Ending.DROPPED)
        seen.update(End("designs", one.row, one.succeeded) for one in designs)
        seen.update(End("crises", one.row, one.met) for one in facts_of(CrisisEnded, play.events) if one.row)
    return seen


def share_met(table: str, seen: Counter[End]) -> float:
    """In percent."""
    own = [end.succeeded for end in seen.elements() if end.table == table]
    return 100 * sum(own) / max(1, len(own))


def one_sided(table: str, rows: Mapping[str, Row], seen: Iterable[End]) -> dict[str, list[str]]:
    """The names of the rows that never succeeded, and of those that never failed."""
    seen = set(seen)
    lacking = {
        word: [row.name for key, row in rows.items() if End(table, key, succeeded) not in seen]
        for word, succeeded in (("succeeded", True), ("failed", False))
    }
    return {word: names for word, names in lacking.items() if names}
