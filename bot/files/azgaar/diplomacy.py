"""The word that each state has for each other, as relationships, pacts and wars."""

import re
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any

from bot.files.azgaar.atlas import Atlas
from engine.base.names import NAME_LIMIT, clean
from engine.scenario.remarks import Remarks

_FEELINGS = {"Ally": 4, "Friendly": 2, "Vassal": 2, "Suzerain": 2, "Suspicion": -1, "Rival": -3, "Enemy": -4}
_DECLARED = re.compile(r"(.+?) declared a war on (?:its rival )?(.+)")

Pair = tuple[int, int]


class Diplomacy:
    def __init__(self, atlas: Atlas, names: dict[int, str], remarks: Remarks) -> None:
        """`names` are those of the states that become rivals, by id."""
        self._states, self._names, self._remarks = atlas.tables.states, names, remarks
        pairs = list(combinations(names, 2))
        self._words = {pair: self._word(*pair) for pair in permutations(names, 2)}
        # Where two states disagree, the colder word holds.
        self._feelings = {(a, b): min(_FEELINGS.get(self._words[way], 0) for way in ((a, b), (b, a))) for a, b in pairs}
        self._foes = {way for (a, b), word in self._words.items() if word == "Enemy" for way in ((a, b), (b, a))}

    def relationships(self) -> list[dict[str, Any]]:
        return [{"between": self._named(pair), "value": value} for pair, value in self._feelings.items() if value]

    def pacts(self) -> list[dict[str, Any]]:
        pacts = [("alliance", pair) for pair, value in self._feelings.items() if value == _FEELINGS["Ally"]]
        lieges: dict[int, int] = {}
        unfit = []
        for (vassal, liege), word in self._words.items():
            if word != "Vassal":
                continue
            if (vassal, liege) in self._foes or vassal in lieges or liege in lieges or vassal in lieges.values():
                unfit.append(" to ".join(self._named((vassal, liege))))
            else:
                lieges[vassal] = liege
                pacts.append(("vassalage", (liege, vassal)))
        self._remarks.leave_out("Homage to an enemy, a second liege or another's vassal", unfit)
        return [{"kind": kind, "between": self._named(pair)} for kind, pair in pacts]

    def wars(self) -> Iterator[dict[str, Any]]:
        """Each starts from two leaders, and takes in every state that is an enemy of the whole of the other side."""
        unfought, comrades, unfit = set(self._foes), set[Pair](), []
        leaders = dict(self._declared())
        for pair in [*leaders, *sorted(self._foes)]:
            if pair not in unfought:
                continue
            attackers, defenders = [pair[0]], [pair[1]]
            unfought -= {pair, pair[::-1]}
            if pair in comrades:
                unfit.append(" against ".join(self._named(pair)))
                continue
            for state in self._names:
                for side, foes in ((attackers, defenders), (defenders, attackers)):
                    fights = {(state, foe) for foe in foes}
                    is_welcome = all((state, friend) not in self._foes for friend in side)
                    if fights <= unfought and fights.isdisjoint(comrades) and is_welcome:
                        side.append(state)
                        unfought -= fights | {fight[::-1] for fight in fights}
            comrades.update(permutations(attackers, 2), permutations(defenders, 2))
            name = clean(leaders.get(pair, ""))
            titled = {"name": f"the {name.removeprefix('The ')}"[:NAME_LIMIT]} if name else {}
            yield titled | {"attackers": self._named(attackers), "defenders": self._named(defenders)}
        self._remarks.leave_out("Wars between states that fight on one side in another", unfit)

    def _declared(self) -> Iterator[tuple[Pair, str]]:
        """The leaders and the name of each war. Older maps tell of them only in words."""
        by_name = {self._states[key].name: key for key in self._names}
        for story in self._states[0].diplomacy:
            match story:
                case [str(name), str(opening), *_] if found := _DECLARED.fullmatch(opening[:200]):
                    yield (by_name.get(found[1], 0), by_name.get(found[2], 0)), name
        for war in (war for key in self._names for war in self._states[key].campaigns or ()):
            if war.end is None:
                yield (war.attacker, war.defender), war.name

    def _word(self, state: int, other: int) -> str:
        words = self._states[state].diplomacy
        return str(words[other]) if other < len(words) else ""

    def _named(self, states: Pair | list[int]) -> list[str]:
        return [self._names[state] for state in states]
