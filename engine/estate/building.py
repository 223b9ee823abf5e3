"""All that is built on an estate. Each is paid for and stands at once."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from engine.base import names, phrases
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.estate.manor import Dealing, EstateNews, Manor
from engine.estate.people import fill_jobs
from engine.estate.survey import EstateSurvey
from engine.rules import Rules
from engine.rules.estate import FREE, EstateUpgrade, Keep, SquareKind
from engine.state.events import Fact


class EstateBuilt(Fact):
    what: str
    square: str  # none for what surrounds the estate


class KeepRaised(EstateNews, weight=8):
    pass


@dataclass(frozen=True)
class Blueprint(ABC):
    """Something that can be built."""

    sort: ClassVar[str]

    key: str
    row: SquareKind | EstateUpgrade | Keep

    @property
    def id(self) -> str:
        """A kind of square and an upgrade may have the same key."""
        return f"{self.sort}.{self.key}"

    def cost(self, survey: EstateSurvey) -> int:
        return self.row.cost

    def sites_to_choose(self, survey: EstateSurvey) -> list[str]:
        """The squares that the lord may name for it, the likeliest first."""
        return []

    @abstractmethod
    def check_site(self, survey: EstateSurvey, place: str | None = None) -> None: ...

    @abstractmethod
    def erect(self, manor: Manor, place: str | None = None) -> None: ...

    def check(self, survey: EstateSurvey, place: str | None = None) -> None:
        self.check_site(survey, place)
        survey.check_purse(self.row.name, self.cost(survey))


@dataclass(frozen=True)
class SquareBlueprint(Blueprint):
    sort = "square"
    row: SquareKind

    def sites_to_choose(self, survey: EstateSurvey) -> list[str]:
        """Bare land first, and hills last, to leave them for Mines."""
        estate = survey.estate
        fit = (place for place in sorted(estate.squares) if not self._fault(survey, place))
        return sorted(fit, key=lambda place: (estate.squares[place].kind != FREE, place in estate.hills))

    def check_site(self, survey: EstateSurvey, place: str | None = None) -> None:
        if place and (fault := self._fault(survey, place)):
            raise Refusal(fault)
        if not self.sites_to_choose(survey):
            hills = " on hills" if self.row.needs_hills else ""
            raise Refusal(f"{self.row.name} needs empty Free Land{hills}. Buy a square with /estate buy.")

    def erect(self, manor: Manor, place: str | None = None) -> None:
        place = place or self.sites_to_choose(manor)[0]
        manor.estate.squares[place].kind = self.key
        manor.tell(EstateBuilt(what=self.row.name, square=place))

    def _fault(self, survey: EstateSurvey, place: str) -> str | None:
        square = survey.estate.squares.get(place)
        if square is None:
            return f"{place} is not yours. Buy it first, with /estate buy."
        if square.kind not in self.row.built_on:
            return f"{place} is {survey.kind(place).name}; {self.row.name} needs {_ground(survey, self.row.built_on)}."
        for upgrade in survey.upgrades(place):
            if self.key not in upgrade.built_on:
                return f"The {upgrade.name} stands on {place}, so that square cannot become anything else."
        return f"{self.row.name} needs hills." if self.row.needs_hills and place not in survey.estate.hills else None


@dataclass(frozen=True)
class UpgradeBlueprint(Blueprint):
    sort = "upgrade"
    row: EstateUpgrade

    def cost(self, survey: EstateSurvey) -> int:
        return self.row.cost * (1 if self.row.built_on else len(survey.estate.squares))

    def _sites(self, survey: EstateSurvey) -> list[str]:
        squares, row = survey.estate.squares, self.row
        return [
            place
            for place in survey.places(*row.built_on)
            if squares[place].upgrades.count(self.key) < row.most_on_a_square
            and (not row.beside_shelter or survey.is_beside_shelter(place))
        ]

    def check_site(self, survey: EstateSurvey, place: str | None = None) -> None:
        row = self.row
        if place:
            raise Refusal(f"An upgrade goes on a random square that can take it. Build {row.name} without naming one.")
        if (row.only_one or not row.built_on) and self.key in survey.upgrade_ids():
            raise Refusal(f"An estate can have only one {row.name}, and yours has it.")
        if not row.built_on or self._sites(survey):
            return
        ground = _ground(survey, row.built_on)
        if not survey.places(*row.built_on):
            raise Refusal(f"{row.name} must be built on {ground}, and you have none.")
        if row.beside_shelter:
            raise Refusal(f"{row.name} must be built on {ground} next to a shelter, and you have none that is.")
        raise Refusal(f"{row.name} is limited to {row.most_on_a_square} on each {ground}, and yours are full.")

    def erect(self, manor: Manor, place: str | None = None) -> None:
        if self.row.built_on:
            place = manor.dice("site").pick(self._sites(manor))
            manor.estate.squares[place].upgrades.append(self.key)
        else:
            manor.estate.around += (self.key,)
        manor.tell(EstateBuilt(what=self.row.name, square=place or ""))
        manor.befall(self.row.when_built, self.row.name)


@dataclass(frozen=True)
class KeepBlueprint(Blueprint):
    sort = "keep"
    row: Keep

    def check_site(self, survey: EstateSurvey, place: str | None = None) -> None:
        if survey.estate.keep:
            raise Refusal("An estate can have only one Keep, and yours has it.")
        if place:
            raise Refusal(f"{self.row.name} replaces your Chateau and takes no square. Build it without naming one.")
        if (owned := len(survey.estate.squares)) < self.row.squares:
            raise Refusal(f"{self.row.name} needs {self.row.squares} squares; you have {owned}. See /estate buy.")

    def erect(self, manor: Manor, place: str | None = None) -> None:
        manor.estate.keep = True
        event = manor.proclaim(KeepRaised)
        manor.put("favour", self.row.favour, self.row.name)
        ledger.change(manor.play, manor.realm, "legitimacy", self.row.legitimacy, self.row.name, cause=event)


def plans(rules: Rules) -> list[Blueprint]:
    return [
        *(SquareBlueprint(key, row) for key, row in rules.estate_squares.items() if row.built_on),
        *(UpgradeBlueprint(key, row) for key, row in rules.estate_upgrades.items()),
        KeepBlueprint("keep", rules.keep),
    ]


def plan_named(rules: Rules, typed: str) -> Blueprint:
    every = plans(rules)
    return every[names.match(typed, dict(enumerate((plan.row.name, *plan.row.aliases) for plan in every)), "building")]


def plan_by_id(rules: Rules, plan_id: str) -> Blueprint:
    for plan in plans(rules):
        if plan.id == plan_id:
            return plan
    raise Refusal("That can no longer be built.")


@Dealing
def build(manor: Manor, plan_id: str, place: str | None = None) -> None:
    plan = plan_by_id(manor.rules, plan_id)
    plan.check_site(manor, place)
    manor.pay(plan.cost(manor), plan.row.name)
    plan.erect(manor, place)
    fill_jobs(manor)


def _ground(survey: EstateSurvey, kinds: tuple[str, ...]) -> str:
    return phrases.either([survey.rules.estate_squares[kind].name for kind in kinds])
