"""Aging, death and succession."""

from engine import decisions, ledger, outcomes
from engine.dice import Dice
from engine.play import Play
from engine.rules import Rules
from engine.state.decisions import Decision, Option, Scene
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.story import family, service
from engine.world.people import ADVENTURER, new_officer

DEATH = "death"

_CONFIRM = Option(key="confirm", label="They die", hint="Their player takes up the heir or a new Adventurer.")
_SPARE = Option(key="spare", label="Spare them", hint="They are ailing for the year.")


class AgingChecked(Fact):
    who: str
    age: int
    rolls: list[int]
    target: int
    result: str


class OfficerDied(Fact, weight=5):
    realm: str
    officer: str
    age: int


class RulerDied(Fact, weight=8):
    realm: str
    ruler: str
    age: int


class SpouseDied(Fact, weight=3):
    realm: str
    spouse: str
    officer: str
    married: str


class HeirSucceeded(Fact, weight=7):
    realm: str
    ruler: str
    late: str


class ThroneSeized(Fact, weight=7):
    realm: str
    ruler: str
    late: str


class Spared(Fact):
    officer: str


class AdventurerArrived(Fact):
    officer: str
    late: str


def age_a_year(play: Play) -> None:
    for realm in play.realms():
        vacant, realm.vacancies = realm.vacancies, []
        # The ruler comes last, so that the crown does not pass to an heir who dies the same night.
        for officer in sorted(realm.officers.values(), key=lambda officer: officer.id == realm.ruler):
            _age_officer(play, realm, officer)
        for marriage in family.marriages(realm):
            age = family.years(marriage.spouse_born, play.date)
            missed = _check(play, realm, marriage.spouse, age, play.dice("aging", realm.id, marriage.officer, "spouse"))
            if missed >= play.rules.mortality.fatal_miss:
                realm.marriages.remove(marriage)
                widowed = realm.officers[marriage.officer].styled
                died = SpouseDied(realm=realm.name, spouse=marriage.spouse, officer=widowed, married=str(marriage.since))
                play.tell(died, EVERYONE, [realm.id])
        service.fill_posts(play, realm, vacant)


def aging_target(rules: Rules, age: int) -> int | None:
    """What must be rolled on a d20, or None for someone too young to roll."""
    aging = rules.aging
    return aging.target + (age - aging.over) // aging.years_a_point if age > aging.over else None


def die(play: Play, realm: Realm, officer: Officer, cause: str | None = None) -> None:
    """The player of a dead Adventurer is left one to take up: the heir, or a newcomer."""
    ruled = officer.id == realm.ruler
    fact: Fact = OfficerDied(realm=realm.name, officer=officer.styled, age=officer.age)
    if ruled:
        fact = RulerDied(realm=realm.name, ruler=officer.name, age=officer.age)
    died = play.tell(fact, EVERYONE, [realm.id], cause)
    service.lose(play, realm, officer)
    heir = realm.officers.get(realm.heir or "") if ruled else None
    if officer.adventurer:
        taken_up = heir if heir and not heir.adventurer else new_officer(play, realm, ADVENTURER)
        service.vacate(play, realm, taken_up)
        taken_up.adventurer, taken_up.post, taken_up.title = True, ADVENTURER, ""
        play.tell(AdventurerArrived(officer=taken_up.name, late=officer.name), only(realm.id), cause=died)
    if ruled:
        _succeed(play, realm, officer, heir, died)


def death_ruled(play: Play, asked: Decision, option: Option, cause: str) -> None:
    realm = decisions.concerned(play, asked)
    if realm is None or (officer := realm.officers.get(asked.scene.officer or "")) is None:
        return
    if option.key == _CONFIRM.key:
        die(play, realm, officer)
    else:
        play.tell(Spared(officer=officer.name), only(realm.id))


def _age_officer(play: Play, realm: Realm, officer: Officer) -> None:
    ledger.change(play, officer, "age", 1, "A year has passed")
    dice = play.dice("aging", realm.id, officer.id)
    missed = _check(play, realm, officer.styled, officer.age, dice, officer)
    officer.ailing = missed > 0
    if missed < play.rules.mortality.fatal_miss:
        return
    if not officer.adventurer:
        die(play, realm, officer)
        return
    asked = Decision(
        kind=DEATH,
        realm=None,
        concerns=realm.id,
        title=f"{realm.name}: does {officer.name} die?",
        text=f"{officer.name}, a player's own character, is {officer.age} and missed the aging check by {missed}.",
        options=[_CONFIRM, _SPARE],
        default=_SPARE.key,
        due=play.date.next_turn(),
        scene=Scene(officer=officer.id),
    )
    decisions.put(play, asked)


def _check(play: Play, realm: Realm, who: str, age: int, dice: Dice, officer: Officer | None = None) -> int:
    """By how much the aging check was missed."""
    target = aging_target(play.rules, age)
    if target is None:
        return 0
    careworn = officer is not None and officer.id == realm.ruler and age > play.rules.aging.rulers_over
    rolls = [dice.d(20) for _ in range(2 if careworn else 1)]
    missed = max(0, target - min(rolls))
    result = "ailing for the year" if missed else "in good health"
    if missed >= play.rules.mortality.fatal_miss:
        result = "at death's door, until the GM rules" if officer and officer.adventurer else "dies"
    play.tell(AgingChecked(who=who, age=age, rolls=rolls, target=target, result=result), only(realm.id))
    return missed


def _succeed(play: Play, realm: Realm, late: Officer, heir: Officer | None, cause: str) -> None:
    rule = play.rules.mortality
    claimants = list(realm.officers.values()) or [new_officer(play, realm, play.rules.dynasty.post)]
    ruler = heir or max(claimants, key=lambda officer: officer.adventurer)
    realm.ruler, realm.heir = ruler.id, None
    fact = (HeirSucceeded if heir else ThroneSeized)(realm=realm.name, ruler=ruler.name, late=late.name)
    crowned = play.tell(fact, EVERYONE, [realm.id], cause)
    cost = rule.heir_legitimacy if heir else rule.no_heir_legitimacy
    ledger.change(play, realm, "legitimacy", cost, f"Succession of {ruler.name}", cause=crowned)
    if heir is None:
        outcomes.open_thread(play, realm, rule.no_heir_thread, Scene(), crowned)
    family.name_natural_heir(play, realm)
