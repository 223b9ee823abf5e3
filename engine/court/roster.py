"""Taking on and dismissing Aides."""

from engine.base.refusal import Refusal
from engine.core.gate import deed
from engine.core.play import Play
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import RANKS, Officer
from engine.state.realm import Realm
from engine.story import service
from engine.world.people import discharge, new_officer


class AideEmployed(Fact):
    officer: str
    rank: str
    skills: list[str]


class AideDismissed(Fact, weight=1):
    realm: str
    officer: str


def promotable(realm: Realm) -> list[Officer]:
    return [aide for aide in realm.aides if aide.tier < len(RANKS)]


def employ(play: Play, realm: Realm, path: str) -> Officer:
    if len(realm.aides) >= (most := play.rules.new_officers.most_aides):
        raise Refusal(f"A realm keeps at most {most} Aides. Use /officer dismiss first.")
    aide = new_officer(play, realm, path)
    skills = [play.rules.skills[skill].name for skill in aide.skills]
    play.tell(AideEmployed(officer=aide.styled, rank=aide.rank, skills=skills), only(realm.id))
    return aide


def serving(realm: Realm, officer_id: str) -> Officer:
    if officer_id not in realm.officers:
        raise Refusal("That officer no longer serves the realm. See /officer list.")
    return realm.officers[officer_id]


def check_dismissable(realm: Realm, officer: Officer) -> None:
    if officer.adventurer:
        raise Refusal(f"{officer.name} is an Adventurer, and only an Aide can be dismissed.")
    if officer.id == realm.ruler:
        raise Refusal(f"{officer.name} rules {realm.name}. Name another ruler with /realm ruler first.")


@deed
def dismiss(play: Play, realm: Realm, officer: Officer) -> None:
    check_dismissable(realm, officer)
    realm.orders = [order for order in realm.orders if order.officer != officer.id]
    if officer.grudge:
        service.send_into_exile(play, realm, officer)
    discharge(play, realm, officer)
    play.tell(AideDismissed(realm=realm.name, officer=officer.styled), EVERYONE, [realm.id])
