"""Sieges and occupations, and the provinces that change hands by them."""

from engine.base.calendar import Date
from engine.base.optional import required
from engine.core import memory
from engine.core.known import KnownProvince
from engine.core.play import Play
from engine.core.view import View
from engine.economy import means, provinces
from engine.economy.lots import lot
from engine.state.events import EVERYONE, Fact
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.rival import Rival
from engine.state.war import Hold


class SiegeLaid(Fact, weight=6):
    realm: str
    other: str
    province: str


class FortressFell(Fact, weight=7):
    realm: str
    other: str
    province: str
    began: Date


class ProvinceOccupied(Fact, weight=6):
    realm: str
    other: str
    province: str


class ProvinceAnnexed(Fact, weight=8):
    realm: str
    other: str
    province: str
    began: Date


def take(play: Play, victor: Polity, province: Province, cause: str | None = None) -> None:
    """A beaten province is occupied, but a fortress is first besieged."""
    owner = play.game.polity(required(province.owner))
    walled = play.rules.province_types[province.type].fortress > 0
    province.besieger, province.occupier = (victor.id, None) if walled else (None, victor.id)
    news = (SiegeLaid if walled else ProvinceOccupied)(realm=victor.name, other=owner.name, province=province.name)
    event = play.tell(news, EVERYONE, [victor.id, owner.id], cause)
    play.game.affairs.holds[province.id] = Hold(since=play.date, cause=event)


def lift(play: Play, province: Province) -> None:
    province.besieger = province.occupier = None
    play.game.affairs.holds.pop(province.id, None)


def ends(view: View, land: KnownProvince) -> Date:
    """When an occupied province changes hands, or a besieged one falls."""
    hold, rules = view.affairs.holds.get(land.id), view.rules
    takes = rules.aftermath.occupation_seasons if land.occupier else rules.province_types[land.type].fortress
    since = hold.since if hold else view.date.next_turn()
    return since.next_turn(takes + (not since.ends_season)) if takes else since


def press(play: Play) -> None:
    """Occupations that have run their course become conquests, and sieges occupations."""
    held = [province for province in play.game.provinces.values() if province.occupier or province.besieger]
    while due := [province for province in held if _lasted(play, province, occupied=True)]:
        _annex(play, max(due, key=lambda province: _turn_to_fall(play, province)))
    for province in [one for one in held if _lasted(play, one, occupied=False)]:
        province.besieger, province.occupier = None, province.besieger
        event = _tell(play, FortressFell, province)
        play.game.affairs.holds[province.id] = Hold(since=play.date, cause=event)


def _lasted(play: Play, province: Province, *, occupied: bool) -> bool:
    affairs, holder = play.game.affairs, province.occupier or province.besieger
    if not (holder and bool(province.occupier) == occupied and affairs.at_war(holder, province.owner)):
        return False
    affairs.holds.setdefault(province.id, Hold(since=play.date))  # The GM may have placed it.
    view = play.onlooker()
    return ends(view, view.land(province.id)) <= play.date


def _turn_to_fall(play: Play, province: Province) -> tuple[int, int]:
    """A realm's last province goes last, so that a conquest of its own in the same season keeps it standing."""
    owner = play.game.polity(required(province.owner))
    return len(owner.provinces), lot(play, "annexation", owner.id, province.id)


def _annex(play: Play, province: Province) -> None:
    victor = play.game.polity(required(province.occupier))
    if war := play.game.affairs.war_between(victor.id, province.owner):
        war.conquerors = sorted({*war.conquerors, victor.id})
    seize(play, province, victor, "Conquest", _tell(play, ProvinceAnnexed, province))


def _tell(play: Play, kind: type[ProvinceAnnexed | FortressFell], province: Province) -> str:
    victor, owner = play.game.polity(required(province.occupier)), play.game.polity(required(province.owner))
    hold = play.game.affairs.holds[province.id]
    news = kind(realm=victor.name, other=owner.name, province=province.name, began=hold.since)
    return play.tell(news, EVERYONE, [victor.id, owner.id], hold.cause)


def seize(play: Play, province: Province, taker: Polity, reason: str, cause: str) -> None:
    """Take a province by force or the threat of it, which its owner remembers."""
    loser = play.game.polity(required(province.owner))
    memory.remember(play, taker, loser, Did.CONQUEST, f"the taking of {province.name}", cause, province=province.id)
    cede(play, province, taker, reason, cause)


def cede(play: Play, province: Province, taker: Polity, reason: str, cause: str) -> None:
    loser, fortunes = play.game.polity(required(province.owner)), play.rules.rival_fortunes
    if isinstance(loser, Rival):
        means.befall(play, loser, fortunes.province_lost, f"Loss of {province.name}", cause)
    if isinstance(taker, Rival):
        means.befall(play, taker, fortunes.province_won, f"Gaining {province.name}", cause)
    lift(play, province)
    provinces.transfer(play, province, taker, reason, cause)
    if isinstance(loser, Rival):
        loser.in_exile = not loser.standing
