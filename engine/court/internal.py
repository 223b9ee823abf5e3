"""What the Internal Projects do."""

from engine.core import ledger
from engine.core.play import Play
from engine.rules.court import Project
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm

_PROGRESS = {"religion": "converted", "culture": "assimilated"}


class AdvantageWon(Fact):
    project: str
    advantage: str


class GrowthFostered(Fact, weight=1):
    realm: str
    officer: str
    place: str


class PopulaceRoused(Fact, weight=1):
    realm: str
    officer: str
    place: str


class ProvinceSwaying(Fact):
    project: str
    province: str
    dos: int
    needed: int


class ProvinceConverted(Fact, weight=5):
    realm: str
    province: str
    officer: str
    was: str
    now: str


class CultureSpread(Fact, weight=5):
    realm: str
    province: str
    officer: str
    was: str
    now: str


def gain(play: Play, realm: Realm, project: Project, dos: int, cause: str) -> None:
    earned = [key for key, needed in project.advantages.items() if dos >= needed]
    if best := max(earned, key=project.advantages.__getitem__, default=None):
        won = AdvantageWon(project=project.name, advantage=play.rules.advantages[best].name)
        play.tell(won, only(realm.id), cause=cause)
        ledger.change(play, realm, "advantages", 1, project.name, key=best, cause=cause)


def improve(play: Play, realm: Realm, project: Project, officer: Officer, dos: int, cause: str) -> None:
    assert project.rating
    if ledger.change(play, realm, project.rating, project.yields(dos), project.name, cause=cause):
        place = play.dice("improved", realm.id, project.rating).pick(play.game.lands(realm)).name
        news = GrowthFostered if project.rating == "prosperity" else PopulaceRoused
        play.tell(news(realm=realm.name, officer=officer.styled, place=place), EVERYONE, [realm.id])


def progress(project: Project, province: Province) -> tuple[int, int]:
    """The DoS that a province has had toward a new culture or religion, and those that it needs."""
    assert project.trait
    return getattr(province, _PROGRESS[project.trait]), project.dos_per_size * province.halves // 2


def sway(
    play: Play, realm: Realm, project: Project, officer: Officer, province: Province, dos: int, cause: str
) -> None:
    assert project.trait
    field = _PROGRESS[project.trait]
    ledger.change(play, province, field, dos, project.name, cause=cause)
    made, needed = progress(project, province)
    if made < needed:
        swaying = ProvinceSwaying(project=project.name, province=province.name, dos=made, needed=needed)
        play.tell(swaying, only(realm.id), cause=cause)
        return
    was, now = getattr(province, project.trait), getattr(realm, project.trait)
    setattr(province, project.trait, now)
    news = ProvinceConverted if project.trait == "religion" else CultureSpread
    fact = news(realm=realm.name, province=province.name, officer=officer.styled, was=was, now=now)
    ledger.put(play, province, field, 0, f"It is now {now}", cause=play.tell(fact, EVERYONE, [realm.id]))
