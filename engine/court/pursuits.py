"""What each Free Time action aims at, tests and achieves."""

from abc import ABC, abstractmethod

from engine.base import phrases
from engine.base.optional import required
from engine.base.refusal import Refusal
from engine.core import d100, ledger
from engine.core.effects import Part
from engine.core.orders.kind import Candidate
from engine.core.play import Play
from engine.core.view import View
from engine.court import health, roster, sheets
from engine.rules.court import Pastime, Pursuit
from engine.state.events import Fact, only
from engine.state.holder import figures_of
from engine.state.officer import Officer
from engine.state.realm import Realm

FREE_TIME = "free-time"  # the tag of its tests
_BONUS = 10  # a Characteristic Bonus is the tens digit


class SkillLearnt(Fact):
    officer: str
    skill: str
    bonus: int


class ItemCrafted(Fact):
    officer: str
    item: str


class DisorderSuppressed(Fact):
    officer: str
    condition: str


class Pursuer(ABC):
    """One Adventurer's pursuit of one action."""

    def __init__(self, view: View, key: str, officer: Officer, target: str | None = None):
        self.view, self.rules, self.key, self.officer, self._target = view, view.rules, key, officer, target
        self.row: Pastime = view.rules.free_time[key]

    @property
    def target(self) -> str:
        """The id of whatever it is aimed at, for an action that has `targets`."""
        return required(self._target)

    @classmethod
    def targets(cls, view: View) -> list[Candidate] | None:
        return None

    def check(self) -> None:
        return

    def odds(self, assistants: int) -> d100.Odds | None:
        return None

    def progress(self) -> str:
        return ""

    @abstractmethod
    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None: ...

    def _test(self, skills: tuple[str, ...], assistants: int, *extra: Part) -> d100.Odds:
        return d100.odds(self.view, self.officer, skills, [FREE_TIME, self.key], assistants, extra)

    def _check_trained(self, skills: tuple[str, ...]) -> None:
        if self.row.needs_training and not d100.trained(self.officer, skills):
            needed = d100.either_skill(self.view, skills)
            raise Refusal(f"{self.officer.name} is not trained in {needed}. Skill Training can teach it.")

    def _points(self, dos: int) -> int:
        return self.rules.training.passed if dos else self.rules.training.failed

    def _aptitude(self) -> list[Part]:
        rows = (self.rules.aptitudes[key] for key in sheets.aptitudes(self.view, self.officer))
        fitting = [row for row in rows if self.target in (*row.characteristics, *row.skills)]
        return [Part(f"{row.name} Aptitude", self.rules.training.aptitude) for row in fitting[:1]]

    def _earn(self, play: Play, field: str, points: int, needed: int, cause: str | None) -> bool:
        """Add to the officer's points toward the target, and spend them if they are now enough."""
        ledger.change(play, self.officer, field, points, self.row.name, key=self.target, cause=cause)
        if enough := ledger.value_of(self.officer, field, self.target) >= needed:
            ledger.change(play, self.officer, field, -needed, "Enough to succeed", key=self.target, cause=cause)
        return enough


class Assist(Pursuer):
    @classmethod
    def targets(cls, view: View) -> list[Candidate]:
        return [Candidate(officer.id, officer.name) for officer in view.realm.adventurers]

    def check(self) -> None:
        if roster.serving(self.view.realm, self.target).id == self.officer.id:
            raise Refusal("Assist helps another player's Adventurer, never oneself.")

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        """It is counted in the other's test."""


class CoreTraining(Pursuer):
    @classmethod
    def targets(cls, view: View) -> list[Candidate]:
        return [Candidate(key, row.name, aliases=row.aliases) for key, row in view.rules.characteristics.items()]

    @property
    def needed(self) -> int:
        return self.officer.characteristics[self.target] // _BONUS + self.officer.gains.get(self.target, 0)

    def check(self) -> None:
        at_the_top = self.officer.characteristics[self.target] >= figures_of(Officer)["characteristics"].high
        if at_the_top or self.officer.gains.get(self.target, 0) >= self.rules.training.most_gains:
            name = self.rules.characteristics[self.target].name
            raise Refusal(f"Training can take {self.officer.name}'s {name} no further. Choose another.")

    def odds(self, assistants: int) -> d100.Odds:
        return self._test((self.target,), assistants, *self._aptitude())

    def progress(self) -> str:
        return f"{self.officer.growth.get(self.target, 0)} of {self.needed} growth points"

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        if self._earn(play, "growth", self._points(dos), self.needed, cause):
            sheets.settle_by_training(play, self.officer)
            for field in ("characteristics", "gains"):
                ledger.change(play, self.officer, field, 1, self.row.name, key=self.target, cause=cause)


class SkillTraining(Pursuer):
    @classmethod
    def targets(cls, view: View) -> list[Candidate]:
        return [Candidate(key, row.name, aliases=row.aliases) for key, row in view.rules.skills.items()]

    @property
    def level(self) -> int:
        """The level to be learnt next, from 0 for Known."""
        return self.officer.skills[self.target] // sheets.SKILL_STEP + 1 if self.target in self.officer.skills else 0

    def check(self) -> None:
        if self.level >= len(sheets.SKILL_LEVELS):
            raise Refusal(f"{self.officer.name} has mastered {self.rules.skills[self.target].name}. Choose another.")

    def odds(self, assistants: int) -> d100.Odds:
        return self._test((self.rules.skills[self.target].characteristic,), assistants, *self._aptitude())

    def progress(self) -> str:
        needed = self.rules.training.skill_points[self.level]
        return f"{self.officer.practice.get(self.target, 0)} of {needed} growth points"

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        if self._earn(play, "practice", self._points(dos), self.rules.training.skill_points[self.level], cause):
            bonus = sheets.SKILL_LEVELS[self.level]
            sheets.settle_by_training(play, self.officer)
            self.officer.skills.setdefault(self.target, 0)
            ledger.put(play, self.officer, "skills", bonus, self.row.name, key=self.target, cause=cause)
            learnt = SkillLearnt(officer=self.officer.name, skill=self.rules.skills[self.target].name, bonus=bonus)
            play.tell(learnt, only(realm.id), cause=cause)


class CraftItem(Pursuer):
    @classmethod
    def targets(cls, view: View) -> list[Candidate]:
        known = {skill for adventurer in view.realm.adventurers for skill in adventurer.skills}
        items = sorted(view.rules.items.items(), key=lambda row: row[1].craft not in known)
        return [Candidate(key, item.name, item.about, item.aliases) for key, item in items if item.craft]

    @property
    def trade(self) -> tuple[str, ...]:
        return (str(self.rules.items[self.target].craft),)

    @property
    def needed(self) -> int:
        return max(1, self.rules.items[self.target].value // self.rules.training.value_per_dos)

    def check(self) -> None:
        self._check_trained(self.trade)

    def odds(self, assistants: int) -> d100.Odds:
        return self._test(self.trade, assistants)

    def progress(self) -> str:
        return f"{self.officer.crafting.get(self.target, 0)} of {self.needed} DoS"

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        wanting = self.needed - self.officer.crafting.get(self.target, 0)
        if self._earn(play, "crafting", min(dos, wanting), self.needed, cause):
            crafted = ItemCrafted(officer=self.officer.name, item=self.rules.items[self.target].name)
            event = play.tell(crafted, only(realm.id), cause=cause)
            ledger.change(play, realm, "armory", 1, self.row.name, key=self.target, cause=event)


class ExtendedCare(Pursuer):
    @classmethod
    def targets(cls, view: View) -> list[Candidate]:
        worst_first = sorted(view.realm.officers.values(), key=lambda officer: -officer.injury)
        return [Candidate(one.id, one.styled, aliases=(one.name,)) for one in worst_first]

    def check(self) -> None:
        self._check_trained(self.row.skills)
        patient = roster.serving(self.view.realm, self.target)
        if patient.id == self.officer.id or not patient.injury:
            raise Refusal(f"{self.row.name} is for someone else who is injured, which {patient.styled} is not.")

    def odds(self, assistants: int) -> d100.Odds:
        return self._test(self.row.skills, assistants)

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        if dos:
            ledger.change(play, realm.officers[self.target], "injury", -1, self.row.name, cause=cause)


class Rest(Pursuer):
    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        self.officer.rested = True
        ledger.change(play, self.officer, "injury", -1, self.row.name)


class SuppressDisorder(Pursuer):
    @classmethod
    def targets(cls, view: View) -> list[Candidate]:
        suffered = {key for adventurer in view.realm.adventurers for key in adventurer.conditions}
        rows = sorted(view.rules.conditions.items(), key=lambda row: row[0] not in suffered)
        return [Candidate(key, row.name) for key, row in rows if row.kind == health.DISORDER]

    def check(self) -> None:
        if self.target not in self.officer.conditions:
            has = [self.rules.conditions[key].name for key in health.disorders(self.view, self.officer)]
            raise Refusal(f"{self.officer.name} has {'only ' + phrases.listed(has) if has else 'no Disorder'}.")

    def odds(self, assistants: int) -> d100.Odds:
        odds = health.odds(self.view, self.officer, self.target, FREE_TIME, self.key, assistants=assistants)
        return odds.plus(Part(self.row.name, self.row.modifier))

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        if dos:
            self.officer.suppressed[self.target] = play.date.next_turn()
            self.officer.afflictions = [key for key in self.officer.afflictions if key != self.target]
            fact = DisorderSuppressed(officer=self.officer.name, condition=self.rules.conditions[self.target].name)
            play.tell(fact, only(realm.id), cause=cause)


class TrainAides(Pursuer):
    def check(self) -> None:
        if not self.view.realm.aides:
            raise Refusal("You have no Aides to train.")

    def odds(self, assistants: int) -> d100.Odds:
        seniors = sum(aide.tier > 1 for aide in self.view.realm.aides)
        return self._test(self.row.skills, assistants, Part("Adepts and Masters", self.row.modifier * seniors))

    def progress(self) -> str:
        return f"{self.view.realm.coaching} of {self.rules.training.coaching_points} points"

    def achieve(self, play: Play, realm: Realm, dos: int, cause: str | None) -> None:
        training = self.rules.training
        ledger.change(play, realm, "coaching", self._points(dos), self.row.name, cause=cause)
        if realm.coaching >= training.coaching_points:
            ledger.change(play, realm, "coaching", -training.coaching_points, "Enough to succeed", cause=cause)
            ledger.change(play, realm, "advantages", 1, self.row.name, key=training.coaching_earns, cause=cause)


# In the order in which they are carried out: care follows rest, and a Disorder is easier to master after both.
PURSUERS: dict[Pursuit, type[Pursuer]] = {
    Pursuit.REST: Rest,
    Pursuit.CARE: ExtendedCare,
    Pursuit.SUPPRESS: SuppressDisorder,
    Pursuit.CORE: CoreTraining,
    Pursuit.SKILL: SkillTraining,
    Pursuit.CRAFT: CraftItem,
    Pursuit.COACH: TrainAides,
    Pursuit.ASSIST: Assist,
}
