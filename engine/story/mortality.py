"""Aging, death and succession."""

from typing import NamedTuple

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import decisions, ledger, outcomes
from engine.core.play import Play
from engine.state.decisions import DeathTerms, Decision, Option, Scene
from engine.state.domain import Marriage
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.story import family, service
from engine.world.people import ADVENTURER, new_officer

DEATH = "death"

_CONFIRM = Option(key="confirm", label="They die", hint="Their player takes up the heir or a new Adventurer.")
_SPARE = Option(key="spare", label="Spare them", hint="They are ailing for the year.")


class AgingRoll(NamedTuple):
    rolls: list[int]
    target: int
    missed: int
    fatal: bool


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
    married: Date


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
            _age_spouse(play, realm, marriage)
        service.fill_posts(play, realm, vacant)


def check_age(play: Play, owner: str, person: str, age: int, *, ruler: bool = False) -> AgingRoll | None:
    """The printed check for anyone at all, a rival's ruler too. Those too young do not roll."""
    aging = play.rules.aging
    if age <= aging.over:
        return None
    dice = play.dice("aging", owner, person)
    rolls = [dice.d(20) for _ in range(2 if ruler and age > aging.rulers_over else 1)]
    target = aging.target + (age - aging.over) // aging.years_a_point
    missed = max(0, target - min(rolls))
    return AgingRoll(rolls, target, missed, missed >= play.rules.mortality.fatal_miss)


def die(play: Play, realm: Realm, officer: Officer, cause: str | None = None) -> None:
    """The player of a dead Adventurer is left one to take up: the heir, or a newcomer."""
    ruled = officer.id == realm.ruler
    fact: Fact = OfficerDied(realm=realm.name, officer=officer.styled, age=officer.age)
    if ruled:
        fact = RulerDied(realm=realm.name, ruler=officer.name, age=officer.age)
    died = play.tell(fact, EVERYONE, [realm.id], cause)
    service.lose(play, realm, officer)
    heir = look_up(realm.officers, realm.heir) if ruled else None
    if officer.adventurer:
        taken_up = heir if heir and not heir.adventurer else new_officer(play, realm, ADVENTURER)
        service.vacate(play, realm, taken_up)
        taken_up.adventurer, taken_up.post, taken_up.title = True, ADVENTURER, ""
        taken_up.trait, taken_up.want, taken_up.grudge = None, None, ""  # Those are now for its player to say.
        ledger.put(play, taken_up, "free_time", play.rules.new_officers.free_time, "Now an Adventurer", cause=died)
        play.tell(AdventurerArrived(officer=taken_up.name, late=officer.name), only(realm.id), cause=died)
    if ruled:
        _succeed(play, realm, officer, heir, died)


def death_ruled(play: Play, asked: Decision, option: Option, cause: str) -> None:
    realm = decisions.concerned(play, asked)
    if realm is None or (officer := look_up(realm.officers, asked.scene.officer)) is None:
        return
    if option.key == _CONFIRM.key:
        if asked.terms_as(DeathTerms).ruled and realm.ruler != officer.id:
            # A crown handed over on the deathbed is still a succession.
            realm.ruler, realm.heir = officer.id, realm.ruler
        die(play, realm, officer)
    else:
        play.tell(Spared(officer=officer.name), only(realm.id))


def _age_officer(play: Play, realm: Realm, officer: Officer) -> None:
    ledger.change(play, officer, "age", 1, "A year has passed")
    roll = check_age(play, realm.id, officer.id, officer.age, ruler=officer.id == realm.ruler)
    officer.ailing = roll is not None and roll.missed > 0
    if roll is None:
        return
    _report(play, realm, officer.styled, officer.age, roll, "dying, if the GM agrees" if officer.adventurer else "dies")
    if roll.fatal and officer.adventurer:
        _ask_the_gm(play, realm, officer, roll.missed)
    elif roll.fatal:
        die(play, realm, officer)


def _ask_the_gm(play: Play, realm: Realm, officer: Officer, missed: int) -> None:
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
        terms=DeathTerms(ruled=officer.id == realm.ruler),
    )
    decisions.put(play, asked)


def _age_spouse(play: Play, realm: Realm, marriage: Marriage) -> None:
    age = family.years(marriage.spouse_born, play.date)
    if (roll := check_age(play, realm.id, f"spouse of {marriage.officer}", age)) is None:
        return
    _report(play, realm, marriage.spouse, age, roll, "dies")
    if roll.fatal:
        realm.marriages.remove(marriage)
        widowed = realm.officers[marriage.officer].styled
        died = SpouseDied(realm=realm.name, spouse=marriage.spouse, officer=widowed, married=marriage.since)
        play.tell(died, EVERYONE, [realm.id])


def _report(play: Play, realm: Realm, who: str, age: int, roll: AgingRoll, if_fatal: str) -> None:
    result = if_fatal if roll.fatal else "ailing for the year" if roll.missed else "in good health"
    play.tell(AgingChecked(who=who, age=age, rolls=roll.rolls, target=roll.target, result=result), only(realm.id))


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
