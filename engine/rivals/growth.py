"""A rival's year: the printed growth roll, and the rank that its Legitimacy will bear."""

from engine.core.d100 import Rolled
from engine.core.play import Play
from engine.economy import means, provinces
from engine.economy.rank import on_the_ladder
from engine.rivals import fortunes
from engine.state.events import EVERYONE, GM_ONLY, Fact
from engine.state.province import Province
from engine.state.rival import RICH, Rival


class RivalNews(Fact):
    rival: str
    ruler: str


class RivalDeclined(RivalNews, weight=2):
    pass


class RivalProspered(RivalNews, weight=2):
    pass


class RivalSettled(RivalNews, weight=5):
    province: str


class RivalRose(RivalNews, weight=6):
    rank: str


class RivalSank(RivalNews, weight=6):
    rank: str
    was: str


def grow(play: Play) -> None:
    rule = play.rules.rival_growth
    # Two of them may want the same unclaimed province.
    for rival in play.dice("order of growth", "world").shuffled(play.rivals()):
        roll = play.dice("rival growth", rival.id).d(20)
        play.tell(Rolled(what=f"Growth of {rival.name}", dice="d20", roll=roll), GM_ONLY, [rival.id])
        if roll <= rule.declines_to:
            _decline(play, rival)
        elif roll >= rule.rises_from:
            rise(play, rival)
        elif roll >= rule.grows_from:
            _prosper(play, rival)
        fortunes.close_year(play, rival)
        _sink(play, rival)


def _decline(play: Play, rival: Rival) -> None:
    outlying = [
        province for province in play.game.lands(rival) if province.id != rival.capital and not province.occupier
    ]
    if outlying and rival.stability <= play.rules.rival_growth.revolt_stability:
        provinces.secede(play, play.dice("revolt", rival.id).pick(outlying))
        return
    event = _tell(play, rival, RivalDeclined(rival=rival.name, ruler=rival.ruler))
    means.befall(play, rival, {"treasury": -1, **play.rules.rival_fortunes.decline}, "A bad year", event)


def _prosper(play: Play, rival: Rival) -> None:
    game = play.game
    beside = sorted({near for province in game.lands(rival) for near in province.neighbours})
    unclaimed = [game.provinces[key] for key in beside if game.provinces[key].owner is None]
    if rival.treasury == RICH and unclaimed:
        settle(play, rival, play.dice("settling", rival.id).pick(unclaimed))
        return
    event = _tell(play, rival, RivalProspered(rival=rival.name, ruler=rival.ruler))
    means.befall(play, rival, {"treasury": 1, **play.rules.rival_fortunes.growth}, "A good year", event)


def settle(play: Play, rival: Rival, province: Province) -> None:
    event = _tell(play, rival, RivalSettled(rival=rival.name, ruler=rival.ruler, province=province.name))
    provinces.transfer(play, province, rival, "Settled", event)


def rise(play: Play, rival: Rival, spare_legitimacy: int = 0) -> None:
    above = on_the_ladder(play.rules, rival.rank, 1)
    if above and rival.legitimacy >= play.rules.ranks[above].legitimacy + spare_legitimacy:
        rival.rank = above
        _tell(play, rival, RivalRose(rival=rival.name, ruler=rival.ruler, rank=play.rules.ranks[above].name))


def _sink(play: Play, rival: Rival) -> None:
    was, below = play.rules.ranks[rival.rank], on_the_ladder(play.rules, rival.rank, -1)
    if below and rival.legitimacy < was.legitimacy:
        rival.rank = below
        sank = RivalSank(rival=rival.name, ruler=rival.ruler, rank=play.rules.ranks[below].name, was=was.name)
        _tell(play, rival, sank)


def _tell(play: Play, rival: Rival, news: RivalNews) -> str:
    return play.tell(news, EVERYONE, [rival.id])
