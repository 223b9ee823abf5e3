"""Marriages, births and coming of age."""

from engine.base import names
from engine.base.calendar import Date
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.d100 import Rolled
from engine.core.gate import check_may_act, deed
from engine.core.orders.crew import Giver
from engine.core.outcomes import share_of_collect
from engine.core.play import Play
from engine.core.view import View
from engine.state.domain import Child, Marriage
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import Officer
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.world import sounds
from engine.world.naming import people_in_play, person_name
from engine.world.people import new_officer


class Married(Fact, weight=5):
    realm: str
    officer: str
    spouse: str
    house: str


class ChildExpected(Fact):
    parents: str
    due: str


class ChildBorn(Fact, weight=4):
    realm: str
    child: str
    parents: str


class CameOfAge(Fact, weight=4):
    realm: str
    child: str
    parents: str


class HeirNamed(Fact):
    heir: str


def years(born: Date, today: Date) -> int:
    return (today.months - born.months) // 12


def marriages(realm: Realm) -> list[Marriage]:
    return [marriage for marriage in realm.marriages if marriage.officer in realm.officers]


def unwed(realm: Realm) -> list[Officer]:
    """Those of the ruling house who are free to marry: the ruler, the heir, grown children, then other Adventurers."""
    adventurers = (officer.id for officer in realm.adventurers)
    house = dict.fromkeys([realm.ruler, realm.heir, *(child.officer for child in realm.children), *adventurers])
    wed = {marriage.officer for marriage in realm.marriages}
    return [realm.officers[key] for key in house if key and key in realm.officers and key not in wed]


def wedding_cost(view: View) -> int:
    return share_of_collect(view.rules, view.realm, view.rules.dynasty.wedding_cost)


def check_wedding(view: View, officer: Officer, giver: Giver) -> None:
    realm = view.realm
    check_may_act(realm)
    if wed := next((marriage for marriage in realm.marriages if marriage.officer == officer.id), None):
        raise Refusal(f"{officer.name} is already married to {wed.spouse}.")
    if officer not in unwed(realm):
        raise Refusal(
            f"{officer.styled} is not of the ruling house. Name the ruler, the heir, a child or an Adventurer."
        )
    if not giver.commands(officer):
        raise Refusal(f"{officer.name} is another player's Adventurer. Only that player or the GM can marry them off.")
    if realm.coin < wedding_cost(view):
        raise Refusal(f"A wedding needs Coin {wedding_cost(view)}; you have {realm.coin}.")


@deed
def marry_at_home(
    play: Play, realm: Realm, officer: Officer, faction: str, giver: Giver, spouse: str | None = None
) -> Marriage:
    """A match with one of the realm's own factions. `spouse` is a name as typed."""
    view = play.view(realm)
    check_wedding(view, officer, giver)
    house = f"the {play.rules.factions[faction].name}"
    wedding = _wed(play, realm, officer, house, spouse=names.new_name(spouse) if spouse else None)
    reason = f"The wedding of {officer.name}"
    ledger.change(play, realm, "coin", -wedding_cost(view), reason, cause=wedding)
    ledger.change(play, realm, "factions", play.rules.dynasty.wedding_loyalty, reason, key=faction, cause=wedding)
    return realm.marriages[-1]


def marry_abroad(play: Play, realm: Realm, other: Polity, cause: str | None = None) -> Marriage:
    """The first of `unwed` marries kin of another realm's ruler."""
    if not (free := unwed(realm)):
        raise Refusal(f"Nobody of that house in {realm.name} is free to marry.")
    _wed(play, realm, free[0], f"the house of {other.name}", cause=cause, other=other)
    return realm.marriages[-1]


def join_houses(play: Play, one: Polity, other: Polity, cause: str | None = None) -> None:
    """A marriage pact brings a wedding to each side that players run. A rival's family is not kept."""
    for house, in_laws in ((one, other), (other, one)):
        if isinstance(house, Realm):
            marry_abroad(play, house, in_laws, cause)


def roll_marriages(play: Play) -> None:
    rule = play.rules.births
    for realm in play.realms():
        for marriage in marriages(realm):
            if any(child.parent == marriage.officer and not child.name for child in realm.children):
                continue
            parents = f"{realm.officers[marriage.officer].name} and {marriage.spouse}"
            roll = play.dice("marriage", realm.id, marriage.officer).d(6)
            rolled = play.tell(Rolled(what=f"The marriage of {parents}", dice="d6", roll=roll), only(realm.id))
            if roll >= rule.conceives_on:
                child = Child(parent=marriage.officer, parents=parents, born=play.date.next_month(rule.months))
                realm.children.append(child)
                play.tell(ChildExpected(parents=parents, due=str(child.born)), only(realm.id), cause=rolled)


def bear_children(play: Play) -> None:
    for realm in play.realms():
        for child in realm.children:
            if not child.name and child.born <= play.date:
                child.name = _fresh_name(play, realm, play.dice("birth", realm.id, child.parent))
                play.tell(ChildBorn(realm=realm.name, child=child.name, parents=child.parents), EVERYONE, [realm.id])


def come_of_age(play: Play) -> None:
    rule = play.rules.dynasty
    for realm in play.realms():
        for child in realm.children:
            if child.officer is None and (age := years(child.born, play.date)) >= rule.of_age:
                namesake = any(names.fold(each.name) == names.fold(child.name) for each in realm.officers.values())
                officer = new_officer(play, realm, rule.post, f"{child.name} the Younger" if namesake else child.name)
                officer.age, child.officer = age, officer.id
                play.tell(CameOfAge(realm=realm.name, child=officer.name, parents=child.parents), EVERYONE, [realm.id])
        name_natural_heir(play, realm)


def name_natural_heir(play: Play, realm: Realm) -> None:
    """Where the players have named nobody, the ruler's eldest grown child is heir."""
    if realm.heir in realm.officers:
        return
    grown = (child.officer for child in realm.children if child.parent == realm.ruler)
    realm.heir = next((key for key in grown if key in realm.officers), None)
    if realm.heir:
        play.tell(HeirNamed(heir=realm.officers[realm.heir].name), only(realm.id))


def _wed(
    play: Play,
    realm: Realm,
    officer: Officer,
    house: str,
    *,
    spouse: str | None = None,
    cause: str | None = None,
    other: Polity | None = None,
) -> str:
    dice = play.dice("spouse", realm.id, officer.id)
    age = max(play.rules.dynasty.youngest_spouse, officer.age + dice.d(11) - 6)
    spouse = spouse or _fresh_name(play, realm, dice)
    born = Date(max(0, play.date.year - age), play.date.month)
    realm.marriages.append(Marriage(officer=officer.id, spouse=spouse, spouse_born=born, house=house, since=play.date))
    married = Married(realm=realm.name, officer=officer.name, spouse=spouse, house=house)
    return play.tell(married, EVERYONE, [realm.id, *([other.id] if other else [])], cause)


def _fresh_name(play: Play, realm: Realm, dice: Dice) -> str:
    """Unlike any in the realm and, while the list of names lasts, any in the world."""
    kin = [*(marriage.spouse for marriage in realm.marriages), *(child.name for child in realm.children)]
    everyone = people_in_play(play)
    crowded = len(everyone) >= len({name for names in sounds.people(play, realm.culture) for name in names})
    return person_name(
        play, dice, [*kin, *((each.name for each in realm.officers.values()) if crowded else everyone)], realm.culture
    )
