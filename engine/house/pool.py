"""House tests: a pool of d6, of which the best are added up."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from engine.base.dice import Dice
from engine.core.effects import Part, pairs
from engine.core.play import Play
from engine.rules.house import Ability, HouseTests
from engine.state.events import Fact, only
from engine.state.house import House

SIDES = 6


class HouseTested(Fact):
    what: str
    skill: str
    kept: list[int]
    dropped: list[int]
    modifiers: list[tuple[str, int]]
    total: int
    difficulty: int
    degrees: int
    critical: bool


@dataclass(frozen=True, slots=True)
class Pool:
    skill: str
    keep: int
    bonus: int = 0

    @classmethod
    def of(cls, house: House, ability: Ability, *, steward: bool) -> "Pool":
        """A specialty cannot outrank its ability."""
        rank: int = getattr(house, ability)
        return cls(
            f"{ability.title()} (Steward)" if steward else ability.title(), rank, min(rank, house.steward) * steward
        )

    def __str__(self) -> str:
        dice = f"{self.skill} {self.keep + self.bonus}d6"
        return f"{dice}, best {self.keep}" if self.bonus else dice

    def throw(self, dice: Dice) -> tuple[list[int], list[int]]:
        """The dice that are kept, and those that are dropped."""
        faces = sorted((dice.d(SIDES) for _ in range(self.keep + self.bonus)), reverse=True)
        return faces[: self.keep], faces[self.keep :]


@dataclass(frozen=True, slots=True)
class PoolResult:
    degrees: int  # none is a failure
    critical: bool
    event: str


@dataclass(frozen=True, slots=True)
class PoolTest:
    """A test that is yet to be rolled."""

    rule: HouseTests
    pool: Pool
    difficulty: int
    modifiers: tuple[Part, ...] = ()

    @property
    def modifier(self) -> int:
        return sum(part.amount for part in self.modifiers)

    def chance(self, degrees: int = 1) -> Fraction:
        """Of at least so many degrees of success."""
        return self._reaching(self.difficulty + (degrees - 1) * self.rule.degree_margin)

    @property
    def critical_chance(self) -> Fraction:
        return 1 - self._reaching(self.difficulty - self.rule.critical_margin + 1)

    def roll(self, play: Play, house: House, what: str) -> PoolResult:
        kept, dropped = self.pool.throw(play.dice("house", house.realm))
        total = sum(kept) + self.modifier
        margin = total - self.difficulty
        tested = HouseTested(
            what=what,
            skill=self.pool.skill,
            kept=kept,
            dropped=dropped,
            modifiers=pairs(self.modifiers),
            total=total,
            difficulty=self.difficulty,
            degrees=max(0, min(self.rule.most_degrees, 1 + margin // self.rule.degree_margin)),
            critical=margin <= -self.rule.critical_margin,
        )
        return PoolResult(tested.degrees, tested.critical, play.tell(tested, only(house.realm)))

    def _reaching(self, total: int) -> Fraction:
        ways = _ways(self.pool.keep, self.pool.bonus)
        return Fraction(sum(count for rolled, count in ways.items() if rolled + self.modifier >= total), ways.total())


def percent(chance: Fraction) -> str:
    """To a tenth, and never rounded to a certainty that it is not."""
    tenths = round(chance * 1000)
    if 0 < chance < 1 and tenths in (0, 1000):
        return "over 99.9%" if tenths else "under 0.1%"
    return f"{tenths / 10:g}%"


@cache
def _ways(keep: int, bonus: int) -> Counter[int]:
    """In how many ways the dice can make each total."""
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(SIDES, 0, -1), keep + bonus):
        ways[sum(faces[:keep])] += factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
    return ways
