"""The five ways in which a crisis is played. Each says how it stands, what would help, and what a season comes to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from engine.base.dice import Dice
from engine.base.phrases import count
from engine.crises.situation import Situation
from engine.rules.crises import Course, Response, Stance
from engine.state.crisis import Side

_SIDES: tuple[Side, Side] = (1, 2)


@dataclass(frozen=True)
class Result:
    """Of one season."""

    held: bool
    struck: Sequence[str] = ()
    met: bool | None = None  # none while it goes on
    named: Sequence[str] | None = None  # $stricken, where that is not those who were struck
    favoured: Sequence[str] = ()  # with the prize
    prevailed: Side | None = None


class Way(ABC):
    def begin(self, now: Situation, dice: Dice) -> None:
        """Before each season's choices."""
        return

    @abstractmethod
    def standing(self, now: Situation) -> str:
        """How it stands and what it takes, with the choices that have been made so far."""

    @abstractmethod
    def helps(self, now: Situation, key: str, response: Response) -> bool:
        """Whether such a gift from this realm is still of use."""

    @abstractmethod
    def resolve(self, now: Situation, dice: Dice) -> Result: ...


class March(Way):
    """A battle each season, on somebody's land, with whatever was sent to that one."""

    _REALMS_TO_A_COLUMN = 6

    def begin(self, now: Situation, dice: Dice) -> None:
        parts = now.parts
        ahead = sorted(dice.shuffled(parts), key=lambda key: (parts[key].stricken, parts[key].suffered))
        if now.crisis.round == 1:
            ahead.sort(key=lambda key: key != now.crisis.origin)
        for place, key in enumerate(ahead):
            parts[key].stricken = place < ceil(len(parts) / self._REALMS_TO_A_COLUMN)

    def standing(self, now: Situation) -> str:
        return (
            f"It is marching on {now.names(now.stricken) or 'the borderlands'}. This season's battle takes "
            f"{count(now.need(), 'share')}, and has {max(0, now.effort)}; one short is an even chance. "
            f"Battles won: {now.crisis.wins}, of the {self._to_win(now)} that would end it."
        )

    def helps(self, now: Situation, key: str, response: Response) -> bool:
        return now.effort < now.need()

    def resolve(self, now: Situation, dice: Dice) -> Result:
        won = now.effort + dice.pick((0, 1)) >= now.need()
        now.crisis.wins = min(100, now.crisis.wins + won)
        # Whoever has bought it off sends it on to someone who has not.
        exposed = [key for key in dice.shuffled(now.parts) if not now.shielded(key)]
        reached = sorted(exposed, key=lambda key: not now.parts[key].stricken)[: len(now.stricken)]
        wanting = self._to_win(now) - now.crisis.wins
        met = True if wanting <= 0 else False if wanting > len(now.row.rounds) - now.crisis.round else None
        return Result(won, () if won else reached, met, named=reached)

    def _to_win(self, now: Situation) -> int:
        return len(now.row.rounds) // 2 + 1


class Spread(Way):
    """It crosses every border that is left open, so one careless realm can undo the rest."""

    def begin(self, now: Situation, dice: Dice) -> None:
        if now.crisis.round == 1:
            first = sorted(dice.shuffled(now.parts), key=lambda key: key != now.crisis.origin)
            for key in first[: max(2, now.need() // self._cure(now))]:
                now.parts[key].stricken = True

    def standing(self, now: Situation) -> str:
        shut = now.names(key for key in now.parts if now.shielded(key))
        return (
            f"It is in {now.names(now.stricken) or 'no realm'}, and may cross any border that is open on both sides. "
            f"Every {count(self._cure(now), 'share')} in a season clear one realm; there are {max(0, now.effort)}. "
            f"It is beaten when {self._goal(now)}.{f' Shut: {shut}.' if shut else ''}"
        )

    def helps(self, now: Situation, key: str, response: Response) -> bool:
        if response.shields:
            return now.parts[key].stricken
        return not now.parts[key].stricken and now.effort < self._cure(now) * (len(now.stricken) + 1)

    def resolve(self, now: Situation, dice: Dice) -> Result:
        before, view = now.stricken, now.view
        sources = [key for key in before if not now.shielded(key)]
        lands = (view.lands[province] for key in sources for province in view.polities[key].provinces)
        beside = {view.lands[near].owner for land in lands for near in land.neighbours}
        for key, part in now.parts.items():
            catches = key in beside and dice.chance(view.rules.answering_crises.catching)
            if not now.shielded(key) and (catches or now.profits(key)):
                part.stricken = True
        sick = now.stricken
        deserving = sorted(dice.shuffled(sick), key=lambda key: (now.profits(key), -now.parts[key].given))
        for key in deserving[: max(0, now.effort) // self._cure(now)]:
            now.parts[key].stricken = False
        left = now.stricken
        met = True if len(left) <= self._bearable(now) else False if now.is_last else None
        return Result(len(left) < len(before), left, met)

    def _cure(self, now: Situation) -> int:
        return now.view.rules.answering_crises.shares_to_win_one

    def _bearable(self, now: Situation) -> int:
        return len(now.parts) // 10

    def _goal(self, now: Situation) -> str:
        return f"it is in no more than {count(most, 'realm')}" if (most := self._bearable(now)) else "no realm has it"


class Accord(Way):
    """Nearly all must come to one side, and each would rather that the others did the crossing."""

    def begin(self, now: Situation, dice: Dice) -> None:
        for key in sorted(dice.shuffled(now.parts), key=lambda key: now.view.polities[key].is_rival):
            if not now.parts[key].side:
                now.parts[key].side = min(_SIDES, key=lambda side: len(self._camp(now, side)))

    def standing(self, now: Situation) -> str:
        camps = (
            f"For {now.crisis.sides[side - 1]}: {now.names(self._camp(now, side)) or 'nobody'}." for side in _SIDES
        )
        each = count(now.view.rules.answering_crises.shares_to_win_one, "share")
        return (
            f"{' '.join(camps)} It ends when {self._enough(now)} stand on one side. Every {each} that a side spends "
            "in a season win a rival over to it."
        )

    def helps(self, now: Situation, key: str, response: Response) -> bool:
        own, other = (len(self._camp(now, side)) for side in _from(now.parts[key].side))
        if max(own, other) >= self._enough(now):
            return False
        return own <= other if response.crosses else own > other

    def resolve(self, now: Situation, dice: Dice) -> Result:
        parts, cost = now.parts, now.view.rules.answering_crises.shares_to_win_one
        camps = {side: self._camp(now, side) for side in _SIDES}
        for key, response in now.responses.items():
            if response.crosses:
                parts[key].side, parts[key].crossed = _from(parts[key].side)[1], True
        for side in _SIDES:
            spent = sum(one.shares for key, one in now.responses.items() if key in camps[side] and not one.crosses)
            rivals = [key for key in camps[_from(side)[1]] if now.view.polities[key].is_rival]
            for key in dice.shuffled(rivals)[: max(0, spent) // cost]:
                parts[key].side, parts[key].crossed = side, True
        camps = {side: [key for key in parts if parts[key].side == side and not now.profits(key)] for side in _SIDES}
        fewer, more = sorted(_SIDES, key=lambda side: len(camps[side]))
        if len(camps[more]) >= self._enough(now):
            return Result(True, met=True, favoured=[k for k in camps[more] if not parts[k].crossed], prevailed=more)
        return Result(False, [key for key in parts if parts[key].side == fewer], False if now.is_last else None)

    def _camp(self, now: Situation, side: Side) -> list[str]:
        """As it will be once this season's choices take effect. A profiteer is of neither."""
        crossing = {key for key, response in now.responses.items() if response.crosses}
        sided = (key for key, part in now.parts.items() if part.side and not now.profits(key))
        return [key for key in sided if (now.parts[key].side == side) != (key in crossing)]

    def _enough(self, now: Situation) -> int:
        return min(len(now.parts), max(len(now.parts) // 2 + 2, now.need()))


class Contest(Way):
    """Every backer pays, only one side can win, and an even match ruins all."""

    def begin(self, now: Situation, dice: Dice) -> None:
        rivals = [key for key in dice.shuffled(now.parts) if now.view.polities[key].is_rival]
        for place, key in enumerate(rivals if now.crisis.round == 1 else ()):
            now.parts[key].side = _SIDES[place % 2]

    def standing(self, now: Situation) -> str:
        first, second = self._backing(now)
        prospect = (
            "The winner rewards whoever gave most, and punishes the loser's friends."
            if self._can_be_won(now)
            else "Neither can reach that now, whatever is given."
        )
        return (
            f"{now.crisis.sides[0]} has {count(first, 'share')}, and {now.crisis.sides[1]} has {second}. It takes a "
            f"lead of {now.need()} to win. {prospect}"
        )

    def helps(self, now: Situation, key: str, response: Response) -> bool:
        """Each keeps to its own until that one is hopelessly behind."""
        first, second = self._backing(now)
        ahead: Side = 1 if first >= second else 2
        own = now.parts[key].side
        backed = own if own and 2 * abs(first - second) < now.need() else ahead
        return response.backs == backed and self._can_be_won(now)

    def resolve(self, now: Situation, dice: Dice) -> Result:
        parts, (first, second) = now.parts, self._backing(now)
        for key, response in now.responses.items():
            if response.backs:
                parts[key].backed, parts[key].side = self._backed(now, key), response.backs
        meddling = sum(min(0, response.shares) for response in now.responses.values())
        if abs(first - second) + meddling < now.need():
            return Result(False, met=False if now.is_last else None)
        winner: Side = 1 if first > second else 2
        loyalty = {key: part.backed[winner - 1] - part.backed[2 - winner] for key, part in parts.items()}
        makers = [key for key in parts if loyalty[key] == max(loyalty.values())]
        return Result(True, [key for key in parts if loyalty[key] < 0], True, favoured=makers, prevailed=winner)

    def _can_be_won(self, now: Situation) -> bool:
        first, second = self._backing(now)
        answers = len(now.parts) * len(now.rounds_left) - len(now.responses)
        most = max(one.shares for one in now.row.responses.values())
        least_need = min(map(now.need, now.rounds_left))
        return abs(first - second) + answers * most >= least_need

    def _backed(self, now: Situation, key: str) -> tuple[int, int]:
        (first, second), response = now.parts[key].backed, now.response(key)
        side, shares = (response.backs, max(0, response.shares)) if response else (None, 0)
        return first + shares * (side == 1), second + shares * (side == 2)

    def _backing(self, now: Situation) -> tuple[int, int]:
        backed = [self._backed(now, key) for key in now.parts]
        return sum(first for first, _ in backed), sum(second for _, second in backed)


class Store(Way):
    """What is given keeps, and what is needed grows. Only the last season decides, but each can starve someone."""

    def standing(self, now: Situation) -> str:
        later = [str(now.need(each)) for each in now.row.rounds[now.crisis.round :]]
        prospect = (
            "For each that is lacking one realm suffers, and if the last season is short, all do."
            if self._short(now)
            else "That is enough to last, unless somebody draws on it."
        )
        return (
            f"The common store holds {count(self._held(now), 'share')}. This season takes {now.need()}"
            f"{', then ' + ', then '.join(later) if later else ''}. {prospect}"
        )

    def helps(self, now: Situation, key: str, response: Response) -> bool:
        return self._short(now)

    def resolve(self, now: Situation, dice: Dice) -> Result:
        short = max(0, now.need() - self._held(now))
        now.crisis.store = max(0, self._held(now) - now.need())
        exposed = [key for key in dice.shuffled(now.parts) if not now.shielded(key)]
        return Result(not short, exposed[:short], not short if now.is_last else None)

    def _short(self, now: Situation) -> bool:
        return self._held(now) < sum(map(now.need, now.rounds_left))

    def _held(self, now: Situation) -> int:
        return max(0, now.crisis.store + now.effort)


WAYS: dict[Course, Way] = {
    Course.MARCH: March(),
    Course.SPREAD: Spread(),
    Course.ACCORD: Accord(),
    Course.CONTEST: Contest(),
    Course.STORE: Store(),
}


def standing(now: Situation) -> str:
    return WAYS[now.row.course].standing(now)


def of_use(now: Situation, key: str) -> list[str]:
    """The gifts that would help, from this realm or rival, as things stand."""
    gifts = ((name, one) for name, one in now.row.responses.items() if one.stance is Stance.GIVE)
    return [name for name, one in gifts if WAYS[now.row.course].helps(now, key, one)]


def _from(side: Side | None) -> tuple[Side, Side]:
    """This side, and the other."""
    return (2, 1) if side == 2 else (1, 2)
