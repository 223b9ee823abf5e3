"""Tests: roll d100 at or under a target, and count the degrees of success."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from msgspec import Struct

from engine.base.optional import look_up
from engine.base.phrases import either
from engine.core import ledger
from engine.core.effects import AMOUNT, Part, applies, applying, pairs, total
from engine.core.labour import Labour
from engine.core.play import Play
from engine.core.view import View, remembered
from engine.rules.effects import Figure
from engine.state.events import Audience, Fact
from engine.state.officer import EDITED, SETTLED, Officer
from engine.state.orders import Reroll
from engine.state.polity import Polity
from engine.state.realm import Realm

TARGET = attrgetter("target")
SCENE = "scene"  # the tag of a test made only for the story's sake


class Odds(Struct, frozen=True):
    """A test's target, part by part."""

    who: str
    skill: str
    base: tuple[Part, ...]  # characteristic and skill, which the cap leaves alone
    modifiers: tuple[Part, ...] = ()
    cap: int = 60
    officer: str | None = None
    tags: tuple[str, ...] = ()

    @classmethod
    def flat(cls, who: str, skill: str, target: int) -> "Odds":
        """For a rival, or a realm's own characteristic."""
        return cls(who, skill, (Part(skill, target),))

    def plus(self, *modifiers: Part) -> "Odds":
        more = (*self.modifiers, *[part for part in modifiers if part.amount])
        return Odds(self.who, self.skill, self.base, more, self.cap, self.officer, self.tags)

    @property
    def parts(self) -> tuple[Part, ...]:
        """All that adds up to the target, the cap included where it bites."""
        parts = (*self.base, *self.modifiers)
        cut = self.target - sum(map(AMOUNT, parts))
        return (*parts, Part(f"Modifiers stop at ±{self.cap}", cut)) if cut else parts

    @property
    def target(self) -> int:
        modifier, cap = sum(map(AMOUNT, self.modifiers)), self.cap
        return sum(map(AMOUNT, self.base)) + (cap if modifier > cap else -cap if modifier < -cap else modifier)

    @property
    def chance(self) -> int:
        """In percent."""
        return max(1, min(99, self.target))


@dataclass(frozen=True, slots=True)
class Result:
    roll: int
    dos: int  # 0 is a failure
    event: str

    @property
    def passed(self) -> bool:
        return self.dos > 0


class Tested(Fact):
    leads_on = False

    what: str
    who: str
    skill: str
    target: int
    parts: list[tuple[str, int]]
    roll: int
    dos: int
    first_roll: int | None = None
    rerolled_with: str = ""


class Rolled(Fact):
    """Any throw that is not a d100 test."""

    what: str
    dice: str
    roll: int
    result: str = ""


def degrees(target: int, roll: int) -> int:
    if roll == 100 or (roll > target and roll != 1):
        return 0
    return 1 + max(0, target - roll) // 10


def odds(
    view: View,
    officer: Officer,
    skills: Iterable[str],
    tags: Collection[str] = (),
    assistants: int = 0,
    extra: Sequence[Part] = (),
) -> Odds:
    """The officer's odds with the best of these skills. An id of a characteristic tests that alone."""
    view = view.still()
    each = [_odds_with(view, officer, skill, tags, assistants, extra) for skill in _usable(officer, skills)]
    return max(each, key=TARGET) if each[1:] else each[0]


def best_odds(view: View, skills: Collection[str], tags: Collection[str], extra: Sequence[Part] = ()) -> Odds | None:
    """For a test that takes nobody's time, and so falls to the best of the fit officers. No skills, no test."""
    view = view.still()
    each = [odds(view, officer, skills, tags, extra=extra) for officer in testers(view, skills)]
    return max(each, key=TARGET, default=None)


def testers(view: View, skills: Collection[str]) -> list[Officer]:
    """Those among whom `best_odds` chooses."""
    return [officer for officer in view.realm.officers.values() if officer.fit and skills]


def either_skill(view: View, skills: Iterable[str]) -> str:
    return either(view.rules.skills[skill].name for skill in skills)


def trained(officer: Officer, skills: Iterable[str]) -> bool:
    return not officer.skills.keys().isdisjoint(skills)


def test(
    play: Play,
    polity: Polity,
    chances: Odds,
    what: str,
    purpose: str,
    *ids: object,
    reroll: Reroll | None = None,
    audience: Audience | None = None,
    cause: str | None = None,
) -> Result:
    """Roll a test and record it, by default for its own realm alone. `purpose` and `ids` key its dice."""
    dice = play.dice(purpose, polity.id, *ids)
    first = roll = dice.d(100)
    spent = ""
    if isinstance(polity, Realm) and chances.officer in polity.officers and SCENE not in chances.tags:
        settle_sheet(play, polity.officers[chances.officer])
    if not degrees(chances.target, roll) and isinstance(polity, Realm):
        spent = _pay_for_reroll(play, polity, chances, what, reroll)
        roll = dice.d(100) if spent else roll
    tested = Tested(
        what=what,
        who=chances.who,
        skill=chances.skill,
        target=chances.target,
        parts=pairs(chances.parts),
        roll=roll,
        dos=degrees(chances.target, roll),
        first_roll=first if spent else None,
        rerolled_with=spent,
    )
    play.note(polity.id, Labour(chances.tags, chances.officer, passed=tested.dos > 0))
    return Result(roll, tested.dos, play.tell(tested, audience or play.privately(polity.id), [polity.id], cause))


def settle_sheet(play: Play, officer: Officer) -> None:
    """An edited sheet that has been relied on can no longer be rearranged to suit the next task."""
    if officer.sheet == EDITED:
        ledger.put(play, officer, "sheet", SETTLED, "Put to work")


def _usable(officer: Officer, skills: Iterable[str]) -> list[str]:
    listed = list(skills)
    return [skill for skill in listed if skill in officer.skills] or listed


def _odds_with(
    view: View, officer: Officer, skill_id: str, tags: Collection[str], assistants: int, extra: Sequence[Part]
) -> Odds:
    rules = view.rules
    skill = rules.skills.get(skill_id)
    characteristic = skill.characteristic if skill else skill_id
    talent = Part(rules.characteristics[characteristic].name, officer.characteristics[characteristic])
    base: tuple[Part, ...]
    if skill:
        known = officer.skills.get(skill_id)
        training = Part("Untrained", rules.tests.untrained) if known is None else Part(skill.name, known)
        name, base, tags = skill.name, (talent, training), (*tags, skill_id, "skill", *skill.tags)
    else:
        name, base, tags = talent.label, (talent,), (*tags, skill_id)
    if officer.id == view.realm.ruler:
        tags += ("ruler",)
    parts = [*total(view, Figure.TEST, tags).parts]
    if assistants:
        help_each = rules.tests.assistant + total(view, Figure.ASSISTANT_BONUS, tags).value
        parts.append(Part("Assistants" if assistants > 1 else "Assistant", help_each * assistants))
    parts += _own_modifiers(view, officer, tags)
    if view.realm.armory:
        parts += _best_item(view, tags)
    modifiers = tuple(filter(AMOUNT, (*parts, *extra)))
    return Odds(officer.styled, name, base, modifiers, rules.tests.modifier_cap, officer.id, tags)


def _own_modifiers(view: View, officer: Officer, tags: Collection[str]) -> Iterator[Part]:
    realm, tests = view.realm, view.rules.tests
    if officer.tier > 1:
        yield Part("Rank", tests.per_tier * (officer.tier - 1))
    if hurt := tests.injuries[officer.injury]:
        yield Part("Injured", hurt)
    if officer.ailing:
        yield Part("Ailing", tests.ailing)
    for key in officer.afflictions:
        if key in officer.conditions and (
            not (row := view.rules.conditions[key]).on or any(tag in tags for tag in row.on)
        ):
            yield Part(row.name, row.penalty)
    if officer.trait and (officer.known_from or 0) <= realm.chapters:
        trait = view.rules.traits[officer.trait]
        yield Part(trait.name, sum(effect.amount for effect in trait.effects if applies(effect, tags)))
    if realm.quarrel and officer.id in realm.quarrel.between:
        yield Part("Quarrelling", view.rules.quarrels.penalty)


@remembered
def _best_item(view: View, tags: tuple[str, ...]) -> Sequence[Part]:
    owned = (view.rules.items[key] for key, count in view.realm.armory.items() if count)
    helping = [Part(item.name, item.bonus) for item in owned if any(tag in tags for tag in item.on)]
    return sorted(helping, key=lambda part: part.amount)[-1:]


def _pay_for_reroll(play: Play, realm: Realm, chances: Odds, what: str, reroll: Reroll | None) -> str:
    """Spend the point that was offered, if there is one left, and say what it was. A free reroll goes first."""
    officer = look_up(realm.officers, chances.officer)
    if officer and (free := _free_reroll(play.view(realm), officer, chances)):
        return free
    reason = f"Reroll of {what}"
    if reroll is Reroll.PRESTIGE and ledger.change(play, realm, "prestige", -1, reason):
        return "a Prestige Point"
    if reroll is Reroll.FATE and officer and ledger.change(play, officer, "fate", -1, reason):
        return "a Fate Point"
    return ""


def _free_reroll(view: View, officer: Officer, chances: Odds) -> str:
    if SCENE in chances.tags:
        return ""
    for label, effect, amount in applying(view, Figure.FREE_REROLL, chances.tags):
        if officer.rerolled.count(use := "+".join(effect.on)) < amount:
            officer.rerolled.append(use)
            return f"the reroll of {label}"
    return ""
