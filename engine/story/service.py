"""Officers who are slighted or leave the realm's service, and those who come to fill their posts."""

from engine.base.optional import look_up
from engine.core import ledger
from engine.core.play import Play
from engine.rules import Rules
from engine.rules.people import Trait
from engine.state.events import EVERYONE, Fact, only
from engine.state.holder import MOST
from engine.state.officer import Officer
from engine.state.people import Exile, Person
from engine.state.realm import Realm
from engine.world.people import discharge, new_officer

_EVEN = Trait(name="Even-tempered")


class AideLeft(Fact, weight=4):
    realm: str
    officer: str


class PostFilled(Fact, weight=2):
    realm: str
    officer: str
    post: str


class Slighted(Fact):
    officer: str
    grudge: str


class GrudgeRecalled(Fact, weight=6):
    officer: str
    grudge: str


class HeroDeserted(Fact, weight=8):
    """An Aide who had won a byname."""

    realm: str
    officer: str
    name: str
    byname: str


def trait_of(rules: Rules, person: Person) -> Trait:
    return look_up(rules.traits, person.trait) or _EVEN


def slight(play: Play, realm: Realm, aide: Officer, why: str, cause: str | None = None, floor: int = -MOST) -> None:
    """`why` completes "had not forgotten …", and everyone may come to hear it."""
    aide.grudge, aide.aggrieved = f"{why} in {play.today.game_year}", play.date
    slighted = play.tell(Slighted(officer=aide.styled, grudge=why), only(realm.id), cause=cause)
    loss = max(0, min(trait_of(play.rules, aide).slight, aide.loyalty - floor))
    ledger.change(play, aide, "loyalty", -loss, "Slighted", cause=slighted)


def say_why(play: Play, realm: Realm, aide: Officer, cause: str) -> None:
    """After public news of an Aide's disloyalty."""
    if aide.grudge:
        play.tell(GrudgeRecalled(officer=aide.name, grudge=aide.grudge), EVERYONE, [realm.id], cause)


def remember(play: Play, realm: Realm, exile: Exile) -> None:
    """Those who have gone longest unheard of make room."""
    idle = sorted((each for each in realm.exiles.values() if not each.thread), key=lambda each: each.since)
    for old in idle[: max(0, len(realm.exiles) + 1 - play.rules.comebacks.most)]:
        del realm.exiles[old.id]
    realm.exiles[exile.id] = exile


def send_into_exile(play: Play, realm: Realm, aide: Officer) -> None:
    kept = aide.to_data(include={"name", "realm", "title", "byname", "trait", "grudge", "about", "portrait"})
    remember(play, realm, Exile(id=play.game.new_id(realm.id, "x"), since=play.today, **kept))


def desert(play: Play, realm: Realm, aide: Officer, cause: str) -> None:
    """`cause` is the news of their going."""
    if aide.byname:
        hero = HeroDeserted(realm=realm.name, officer=aide.styled, name=aide.name, byname=aide.byname)
        play.tell(hero, EVERYONE, [realm.id], cause)
    say_why(play, realm, aide, cause)
    send_into_exile(play, realm, aide)
    lose(play, realm, aide)


def free_to_leave(realm: Realm) -> list[Officer]:
    """An Adventurer never walks out, and nor does a ruler."""
    return [aide for aide in realm.aides if aide.id != realm.ruler]


def lose_disloyal_aides(play: Play) -> None:
    for realm in play.realms():
        for aide in free_to_leave(realm):
            if aide.loyalty <= play.rules.service.leaves_at:
                walk_out(play, realm, aide)


def walk_out(play: Play, realm: Realm, aide: Officer, cause: str | None = None) -> None:
    desert(play, realm, aide, play.tell(AideLeft(realm=realm.name, officer=aide.styled), EVERYONE, [realm.id], cause))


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
