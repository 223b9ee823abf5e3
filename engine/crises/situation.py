"""A crisis as anyone may read it. Cards, rivals, the steward and the tick all work from this."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Template

from engine.base.phrases import capitalised, listed
from engine.core.view import View
from engine.rules.crises import CrisisKind, Response, Round, Stance
from engine.state.crisis import Crisis, Part

_NAMED = 4  # of the stricken, since they may stand in a headline


@dataclass(frozen=True)
class Situation:
    view: View
    crisis: Crisis

    @property
    def row(self) -> CrisisKind:
        return self.crisis.row(self.view.rules)

    @property
    def parts(self) -> dict[str, Part]:
        """Of those that still stand, in an order that does not depend on how they were stored."""
        return {key: part for key, part in sorted(self.crisis.parts.items()) if key in self.view.polities}

    @property
    def round(self) -> Round:
        return self.row.rounds[min(self.crisis.round, len(self.row.rounds)) - 1]

    @property
    def rounds_left(self) -> tuple[Round, ...]:
        """This one and those to come. There is always one, even if homebrew has since made the crisis shorter."""
        return (self.round, *self.row.rounds[self.crisis.round :]) if self.crisis.round else self.row.rounds

    @property
    def is_last(self) -> bool:
        return self.crisis.round >= len(self.row.rounds)

    def response(self, key: str) -> Response | None:
        """What a realm or a rival has chosen this season."""
        return self.row.responses.get(self.crisis.parts[key].response or "")

    @property
    def responses(self) -> dict[str, Response]:
        return {key: response for key in self.parts if (response := self.response(key))}

    def shielded(self, key: str) -> bool:
        return bool((response := self.response(key)) and response.shields)

    def profits(self, key: str) -> bool:
        return bool((response := self.response(key)) and response.stance is Stance.PROFIT)

    @property
    def effort(self) -> int:
        """This season's shares, less what profiteers have taken. To shield oneself adds nothing."""
        return sum(min(0, one.shares) if one.shields else one.shares for one in self.responses.values())

    @property
    def stricken(self) -> list[str]:
        return [key for key, part in self.parts.items() if part.stricken]

    def need(self, of: Round | None = None) -> int:
        """Always more than one realm can give."""
        scaled = (len(self.parts) * (of or self.round).need * self.crisis.severity + 5000) // 10_000
        return max(scaled, 1 + max(one.shares for one in self.row.responses.values()))

    def names(self, keys: Iterable[str]) -> str:
        return listed(self.view.names[key] for key in keys)

    def fill(self, line: str, stricken: Iterable[str] | None = None) -> str:
        crisis, names = self.crisis, [self.view.names[key] for key in (self.stricken if stricken is None else stricken)]
        if len(names) > _NAMED:
            names[_NAMED - 1 :] = [f"{len(names) - _NAMED + 1} other realms"]
        filled = Template(line).safe_substitute(
            crisis=in_a_sentence(crisis.name),
            province=crisis.place,
            person=crisis.person,
            first=crisis.sides[0],
            second=crisis.sides[1],
            stricken=listed(names) or "the borderlands",
        )
        return capitalised(filled) if line.startswith("$") else filled


def situation(view: View) -> Situation | None:
    return Situation(view, view.crisis) if view.crisis else None


def in_a_sentence(name: str) -> str:
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name
