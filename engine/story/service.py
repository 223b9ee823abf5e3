"""Officers who leave the realm's service, and those who come to fill their posts."""

from engine.core.play import Play
from engine.state.events import EVERYONE, Fact
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.world.people import discharge, new_officer


class AideLeft(Fact, weight=4):
    realm: str
    officer: str


class PostFilled(Fact, weight=2):
    realm: str
    officer: str
    post: str


def free_to_leave(realm: Realm) -> list[Officer]:
    """An Adventurer never walks out, and nor does a ruler."""
    return [aide for aide in realm.aides if aide.id != realm.ruler]


def lose_disloyal_aides(play: Play) -> None:
    for realm in play.realms():
        for aide in free_to_leave(realm):
            if aide.loyalty <= play.rules.service.leaves_at:
                walk_out(play, realm, aide)


def walk_out(play: Play, realm: Realm, aide: Officer, cause: str | None = None) -> None:
    play.tell(AideLeft(realm=realm.name, officer=aide.styled), EVERYONE, [realm.id], cause)
    lose(play, realm, aide)


def lose(play: Play, realm: Realm, officer: Officer) -> None:
    """An officer dies or walks out. Their orders lapse when their step comes."""
    vacate(play, realm, officer)
    discharge(play, realm, officer)


def vacate(play: Play, realm: Realm, officer: Officer) -> None:
    if officer.post and officer.post in play.rules.new_realm.aides and officer.post not in realm.vacancies:
        realm.vacancies.append(officer.post)


def fill_posts(play: Play, realm: Realm, posts: list[str]) -> None:
    for post in posts:
        if all(officer.post != post for officer in realm.officers.values()):
            take_on(play, realm, post)


def take_on(play: Play, realm: Realm, post: str, name: str | None = None, cause: str | None = None) -> None:
    """A name that an officer has taken meanwhile gives way to a new one."""
    free = all(officer.name != name for officer in realm.officers.values())
    officer = new_officer(play, realm, post, name if free else None)
    filled = PostFilled(realm=realm.name, officer=officer.name, post=play.rules.posts[post].name)
    play.tell(filled, EVERYONE, [realm.id], cause)
