"""What the Subterfuge Projects do, to player realms and rivals alike."""

from typing import NamedTuple

from engine.core import d100, ledger
from engine.core.known import ruler_of
from engine.core.play import Play
from engine.court import secrets, spying
from engine.rules.court import Project
from engine.state.covert import Subterfuge
from engine.state.events import EVERYONE, Fact, only
from engine.state.officer import Officer
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival


class _Harm(NamedTuple):
    attempt: str
    deed: str
    reason: str
    suffered: str  # where a rival, which has no ratings, counts it up
    band: str  # and what that wears down


_HARMS = {
    "prosperity": _Harm("an attempt at sabotage", "the sabotage", "Sabotage by unknown hands", "sabotaged", "treasury"),
    "enthusiasm": _Harm("an attempt to spread rumours", "the rumours", "Ugly rumours", "demoralised", "stability"),
}


class WatchKept(Fact):
    officer: str
    dos: int


class AttemptBlocked(Fact):
    project: str
    target: str


class Spied(Fact):
    target: str
    found: list[tuple[str, str]]


class Sabotaged(Fact, weight=4):
    realm: str
    place: str


class Demoralised(Fact, weight=4):
    realm: str
    place: str
    ruler: str


class HarmDone(Fact):
    """For its author, who knows how hard it struck and not what the victim had to lose."""

    target: str
    place: str
    rating: str
    amount: int


class UnrestIncited(Fact):
    target: str
    provinces: list[str]
    military: int


def post_watches(play: Play) -> None:
    """Open this turn's record, with the Counter-Spy that wary rivals always run."""
    secrets.forget(play)
    record = play.game.covert.subterfuge = Subterfuge(date=play.date)
    for rival in play.rivals():
        if target := play.rules.temperaments[rival.temperament].counter_spy:
            odds = d100.Odds.flat(rival.name, "Counter-Spy", target)
            record.watches[rival.id] = d100.test(play, rival, odds, "Counter-Spy", "counter-spy").dos


def keep_watch(play: Play, realm: Realm, officer: Officer, dos: int, cause: str) -> None:
    secrets.this_turn(play).watches[realm.id] = dos
    play.tell(WatchKept(officer=officer.styled, dos=dos), only(realm.id), cause=cause)
    if dos >= play.rules.plots.names_source:
        secrets.uncover(play, realm)


def gets_through(play: Play, realm: Realm, project: Project, target: Polity, dos: int, cause: str) -> bool:
    """Whether an attempt both succeeds and beats the target's Counter-Spy."""
    attempt = _HARMS[project.rating].attempt if project.rating else "an attempt at spying"
    if not secrets.foiled(play, realm, target, dos, attempt):
        return dos > 0
    if dos:
        play.tell(AttemptBlocked(project=project.name, target=target.name), only(realm.id), cause=cause)
    return False


def spy(play: Play, realm: Realm, target: Realm | Rival, cause: str) -> None:
    found = [(clue.label, clue.shown) for clue in spying.learn_everything(play, realm, target)]
    secrets.this_turn(play).spied[realm.id] = target.id
    play.tell(Spied(target=target.name, found=found), only(realm.id), [realm.id, target.id], cause)
    secrets.uncover(play, realm, target)


def harm(play: Play, realm: Realm, project: Project, target: Realm | Rival, dos: int) -> None:
    assert project.rating
    _, deed, reason, suffered, band = _HARMS[project.rating]
    # The victim's dice choose the place, so that it says nothing of who struck.
    place = play.dice("struck", target.id, project.rating).pick(play.game.lands(target)).name
    fact: Fact = Sabotaged(realm=target.name, place=place)
    if project.rating == "enthusiasm":
        fact = Demoralised(realm=target.name, place=place, ruler=ruler_of(target))
    event = play.tell(fact, EVERYONE, [target.id])
    if isinstance(target, Realm):
        ledger.change(play, target, project.rating, -project.yields(dos), reason, cause=event)
    else:
        bands, left = divmod(getattr(target, suffered) + project.yields(dos), play.rules.plots.rival_band)
        ledger.put(play, target, suffered, left, reason, cause=event)
        ledger.change(play, target, band, -bands, reason, cause=event)
    done = HarmDone(target=target.name, place=place, rating=project.rating, amount=project.yields(dos))
    play.tell(done, only(realm.id), cause=event)
    secrets.keep_secret(play, realm, target, f"{deed} in {place}", event)


def incite(play: Play, realm: Realm, project: Project, target: Polity, dos: int, cause: str) -> None:
    provinces = [play.game.provinces[key] for key in play.view(realm).kindred.get(target.id, ())]
    strength = project.yields(dos)
    secrets.this_turn(play).incited[realm.id] = {province.id: strength for province in provinces}
    incited = UnrestIncited(target=target.name, provinces=[p.name for p in provinces], military=strength)
    play.tell(incited, only(realm.id), cause=cause)
