"""How a war ends, for everyone or for one party."""

from itertools import product

from engine.base.calendar import Date
from engine.core import ledger
from engine.core.play import Play
from engine.state.events import EVERYONE, Fact
from engine.state.polity import Polity
from engine.state.war import Truce, War
from engine.war import occupation, tidying


class PeaceMade(Fact, weight=8):
    realm: str
    other: str
    war: str
    began: Date


class LeftTheWar(Fact, weight=5):
    realm: str
    other: str
    war: str


class WarFaded(Fact, weight=6):
    realm: str
    other: str
    war: str
    began: Date


def end_war(play: Play, war: War, cause: str | None = None, *, faded: bool = False) -> str:
    """A peace in which nothing changes hands. Returns the id of its news."""
    one, other = map(play.game.polity, war.leaders)
    news = (WarFaded if faded else PeaceMade)(realm=one.name, other=other.name, war=war.name, began=war.began)
    event = play.tell(news, EVERYONE, [one.id, other.id], cause or war.cause)
    del play.game.affairs.wars[war.id]
    _lay_down_arms(play, war.attackers, war.defenders, event)
    return event


def make_peace(play: Play, war: War, one: Polity, other: Polity, cause: str | None = None) -> str:
    """The two leaders end the war. Anyone else leaves it, and it goes on without them."""
    if one.id in war.leaders and other.id in war.leaders:
        return end_war(play, war, cause)
    leaver, foe = (other, one) if one.id in war.leaders else (one, other)
    event = play.tell(LeftTheWar(realm=leaver.name, other=foe.name, war=war.name), EVERYONE, [one.id, other.id], cause)
    foes = war.foes_of(leaver.id)
    war.side_of(leaver.id).remove(leaver.id)
    war.left.append(leaver.id)
    _lay_down_arms(play, [leaver.id], foes, event)
    return event


def _lay_down_arms(play: Play, side: list[str], foes: list[str], cause: str) -> None:
    rule = play.rules.peace
    for pair in product(side, foes):
        play.game.affairs.truces.append(Truce(parties=pair, until=play.date.next_turn(rule.truce_seasons)))
        one, other = map(play.game.polity, pair)
        ledger.relate(play, one, other, rule.relationship, "Peace", cause)
        for province in (*play.game.lands(one), *play.game.lands(other)):
            if (province.occupier or province.besieger) in pair:
                occupation.lift(play, province)
    tidying.tidy(play)
