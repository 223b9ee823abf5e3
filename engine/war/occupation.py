"""Sieges and occupations, and the provinces that change hands by them."""

from engine import ledger
from engine.dominion import provinces
from engine.play import Play
from engine.rules.rivals import Fortune
from engine.state.events import EVERYONE, Fact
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
    began: str


class ProvinceOccupied(Fact, weight=6):
    realm: str
    other: str
    province: str


class ProvinceAnnexed(Fact, weight=8):
    realm: str
    other: str
    province: str
    began: str


def take(play: Play, victor: Polity, province: Province, cause: str | None = None) -> None:
    """A beaten province is occupied, but a fortress is first besieged."""
    owner = play.game.polity(province.owner or "")
    walled = play.rules.province_types[province.type].fortress > 0
    province.besieger, province.occupier = (victor.id, None) if walled else (None, victor.id)
    news = (SiegeLaid if walled else ProvinceOccupied)(realm=victor.name, other=owner.name, province=province.name)
    event = play.tell(news, EVERYONE, [victor.id, owner.id], cause)
    play.game.affairs.holds[province.id] = Hold(since=play.date, cause=event)


def lift(play: Play, province: Province) -> None:
    province.besieger = province.occupier = None
    play.game.affairs.holds.pop(province.id, None)


def press(play: Play) -> None:
    """Sieges that have run their course become occupations, and occupations conquests."""
    affairs = play.game.affairs
    for province in list(play.game.provinces.values()):  # A conquest may chart more.
        key = province.occupier or province.besieger
        war = affairs.war_between(key, province.owner) if key else None
        if not (key and war):
            continue
        hold = affairs.holds.setdefault(province.id, Hold(since=play.date))  # The GM may have placed it.
        victor, owner = play.game.polity(key), play.game.polity(province.owner or "")
        cast = {"realm": victor.name, "other": owner.name, "province": province.name, "began": str(hold.since)}
        seasons = play.date.seasons - hold.since.seasons
        if province.occupier and seasons >= play.rules.aftermath.occupation_seasons:
            event = play.tell(ProvinceAnnexed(**cast), EVERYONE, [victor.id, owner.id], hold.cause)
            war.conquerors = sorted({*war.conquerors, victor.id})
            cede(play, province, victor, "Conquest", event)
        elif not province.occupier and seasons >= play.rules.province_types[province.type].fortress:
            province.besieger, province.occupier = None, victor.id
            event = play.tell(FortressFell(**cast), EVERYONE, [victor.id, owner.id], hold.cause)
            affairs.holds[province.id] = Hold(since=play.date, cause=event)


def cede(play: Play, province: Province, taker: Polity, reason: str, cause: str) -> None:
    fortunes = play.rules.rival_fortunes
    befall(play, play.game.polity(province.owner or ""), fortunes.province_lost, f"Loss of {province.name}", cause)
    befall(play, taker, fortunes.province_won, f"Gaining {province.name}", cause)
    lift(play, province)
    provinces.transfer(play, province, taker, reason, cause)


def befall(play: Play, polity: Polity, fortune: Fortune, reason: str, cause: str) -> None:
    """What war does to a rival, in place of Prosperity and Enthusiasm."""
    for figure, by in fortune.items() if isinstance(polity, Rival) else ():
        ledger.change(play, polity, figure, by, reason, cause=cause)
