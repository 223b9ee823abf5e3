"""Which row of a table a realm meets next: one that it has not met, and that fits its situation.

Whoever draws first has the widest choice, so callers take the realms by lot.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.base.dice import Dice
from engine.core import narration
from engine.core.play import Play
from engine.rules.story import Setting
from engine.state.decisions import Scene
from engine.state.realm import Realm
from engine.story import casting

S = TypeVar("S", bound=Setting)

MOST_REMEMBERED = 100  # rows of each table


@dataclass(frozen=True)
class Drawn(Generic[S]):
    table: str
    key: str
    row: S
    scene: Scene

    @property
    def id(self) -> str:
        return f"{self.table}.{self.key}"


def draw(
    play: Play,
    realm: Realm,
    table: str,
    rows: Mapping[str, S],
    dice: Dice,
    taken: Collection[str] = (),
    given: Scene | None = None,
) -> Drawn[S] | None:
    """The best of these rows that can happen and is not `taken`. The realm remembers having met it."""
    met = {key: place for place, key in enumerate(realm.met.get(table, ()))}
    homebrew, stale = play.game.overrides.get(table, {}), play.today.seasons - narration.STALE_FOR
    heard = narration.last_heard(play, table, rows)

    def staleness(key: str) -> tuple[int, bool, bool, int]:
        last = heard.get(key, -1)
        return met.get(key, -1), last > stale, not (rows[key].special or key in homebrew), last

    for key in sorted(dice.shuffled(sorted(rows.keys() - taken)), key=staleness):
        if scene := casting.cast(play, realm, rows[key], dice, given):
            return remember(realm, Drawn(table, key, rows[key], scene))
    return None


def deal(play: Play, realm: Realm, table: str, rows: Mapping[str, S], dice: Dice, taken: list[str]) -> Drawn[S] | None:
    """Draw a row that nobody has `taken` this season, and add it to those. Once they are used up, one comes twice."""
    found = draw(play, realm, table, rows, dice, taken) or draw(play, realm, table, rows, dice)
    taken += [found.key] if found else []
    return found


def remember(realm: Realm, drawn: Drawn[S]) -> Drawn[S]:
    earlier = (key for key in realm.met.get(drawn.table, ()) if key != drawn.key)
    realm.met[drawn.table] = [*earlier, drawn.key][-MOST_REMEMBERED:]
    return drawn
