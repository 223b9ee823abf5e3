"""An officer's sheet as its player edits it, and the Aptitudes that an officer has."""

from dataclasses import dataclass

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.effects import held
from engine.core.gate import deed, deed_while_locked
from engine.core.play import Play
from engine.core.view import View
from engine.rules import Rules
from engine.rules.effects import Figure
from engine.state.events import Fact, only
from engine.state.holder import figures_of
from engine.state.officer import EDITED, SETTLED, UNLIMITED, Officer
from engine.state.realm import Realm
from engine.world.people import ADVENTURER

SKILL_STEP = 10
SKILL_LEVELS = (0, 10, 20, 30)
_LIFT = "The GM can lift the limits: /gm set, field Sheet, value Unlimited."


@dataclass(frozen=True, slots=True)
class EditedSheet:
    characteristics: dict[str, int]  # those that are left out stay as they are
    skills: dict[str, int]
    aptitudes: list[str]
    conditions: list[str]


class OfficerRenamed(Fact):
    was: str
    now: str


@deed_while_locked
def rename(play: Play, realm: Realm, officer: Officer, name: str, title: str) -> None:
    was = officer.name
    officer.name = names.new_name(name, (other.name for other in realm.officers.values() if other is not officer))
    officer.title = names.new_name(title) if names.clean(title) else ""
    if officer.name != was:
        play.tell(OfficerRenamed(was=was, now=officer.name), only(realm.id))


def check_open(officer: Officer) -> None:
    if officer.sheet == SETTLED:
        why = "has already seen service" if officer.adventurer else "is an Aide"
        raise Refusal(f"{officer.name} {why}, so the sheet is settled. {_LIFT}")


@deed
def rewrite(play: Play, realm: Realm, officer: Officer, sheet: EditedSheet) -> None:
    check_open(officer)
    characteristics = officer.characteristics | sheet.characteristics
    _check_possible(play.rules, characteristics, sheet.skills)
    if officer.sheet != UNLIMITED:
        _check_characteristics(play.rules, officer, characteristics)
        _check_the_rest(play.rules, officer, sheet)
    for key, value in characteristics.items():
        ledger.put(play, officer, "characteristics", value, "Sheet edited", key=key)
    for key in {**officer.skills, **sheet.skills}:
        ledger.put(play, officer, "skills", sheet.skills.get(key, 0), "Sheet edited", key=key)
    officer.skills, officer.aptitudes, officer.conditions = dict(sheet.skills), sheet.aptitudes, sheet.conditions
    # Lifted limits serve for one edit.
    ledger.put(play, officer, "sheet", EDITED, "Sheet edited")


def settle_by_training(play: Play, officer: Officer) -> None:
    """Training is cheapest where a sheet is weakest, so what it has won must not be moved elsewhere."""
    if officer.sheet != UNLIMITED:
        ledger.put(play, officer, "sheet", SETTLED, "Improved by training")


def allowance(rules: Rules, officer: Officer) -> tuple[int, int]:
    """The points of characteristics and the levels of skill that an open sheet may hold."""
    new = rules.new_officers
    points = new.main_characteristic + new.other_characteristics * (len(rules.characteristics) - 1)
    levels = _levels(rules.posts[ADVENTURER].skills)
    return max(points, sum(officer.characteristics.values())), max(levels, _levels(officer.skills))


def aptitudes(view: View, officer: Officer) -> dict[str, str]:
    """Each Aptitude that an officer has, and what gives it."""
    found = dict.fromkeys(officer.aptitudes, "")
    for label, effect, _ in held(view, Figure.APTITUDE):
        found |= {key: label for key in effect.on if key not in found}
    for figure, (label, options) in _aptitude_choices(view, officer).items():
        if (chosen := officer.chosen_aptitudes.get(figure, "")) in options:
            found.setdefault(chosen, label)
    return found


def open_choices(view: View, officer: Officer) -> dict[Figure, tuple[str, tuple[str, ...]]]:
    """Each choice is made once."""
    return {
        figure: (label, options)
        for figure, (label, options) in _aptitude_choices(view, officer).items()
        if officer.sheet == UNLIMITED or officer.chosen_aptitudes.get(figure) not in options
    }


@deed
def choose_aptitude(play: Play, realm: Realm, officer: Officer, figure: Figure, aptitude: str) -> None:
    if aptitude not in open_choices(play.view(realm), officer).get(figure, ("", ()))[1]:
        raise Refusal(f"That choice is no longer open to {officer.name}.")
    officer.chosen_aptitudes[figure.value] = aptitude


def _levels(skills: dict[str, int]) -> int:
    return sum(1 + bonus // SKILL_STEP for bonus in skills.values())


def _check_possible(rules: Rules, characteristics: dict[str, int], skills: dict[str, int]) -> None:
    scale = figures_of(Officer)["characteristics"]
    for key, value in characteristics.items():
        if scale.clamp(value) != value:
            raise Refusal(f"{rules.characteristics[key].name} must be from {scale.low} to {scale.high}, not {value}.")
    for key, bonus in skills.items():
        if bonus not in SKILL_LEVELS:
            raise Refusal(f"{rules.skills[key].name} must be Known, +10, +20 or +30, not {bonus:+}.")


def _check_characteristics(rules: Rules, officer: Officer, characteristics: dict[str, int]) -> None:
    limits, (points, _) = rules.sheets, allowance(rules, officer)
    for key, value in characteristics.items():
        if value != officer.characteristics.get(key) and not limits.lowest <= value <= limits.highest:
            name = rules.characteristics[key].name
            raise Refusal(f"{name} can be from {limits.lowest} to {limits.highest}, not {value}. {_LIFT}")
    if (used := sum(characteristics.values())) > points:
        raise Refusal(f"Characteristics can add up to {points}, and those make {used}. Lower another. {_LIFT}")


def _check_the_rest(rules: Rules, officer: Officer, sheet: EditedSheet) -> None:
    limits, (_, levels) = rules.sheets, allowance(rules, officer)
    for key, bonus in sheet.skills.items():
        if bonus > max(limits.highest_skill, officer.skills.get(key, 0)):
            raise Refusal(f"{rules.skills[key].name} can start at +{limits.highest_skill} at most. {_LIFT}")
    if (used := _levels(sheet.skills)) > levels:
        raise Refusal(f"Skills can hold {levels} levels (Known is 1, +10 is 2), and those make {used}. {_LIFT}")
    if len(sheet.aptitudes) > (most := max(limits.aptitudes, len(officer.aptitudes))):
        raise Refusal(f"That is {len(sheet.aptitudes)} Aptitudes, and a sheet can have {most} of its own. {_LIFT}")
    for key in officer.conditions:
        if key not in sheet.conditions:
            raise Refusal(f"{rules.conditions[key].name} cannot be edited away. {_LIFT}")


def _aptitude_choices(view: View, officer: Officer) -> dict[Figure, tuple[str, tuple[str, ...]]]:
    """The choices that the realm's civics give this officer: what gives each, and the Aptitudes to choose from."""
    figures = [Figure.APTITUDE_CHOICE, *([Figure.RULER_APTITUDE_CHOICE] if officer.id == view.realm.ruler else [])]
    return {
        figure: (label, effect.on or tuple(view.rules.aptitudes))
        for figure in figures
        for label, effect, _ in held(view, figure)
    }
