"""Patterns across seasons that a teller would point out. Each is told as a fact, after the news that completes it."""

from engine.base.calendar import Date
from engine.core import memory
from engine.core.play import Play
from engine.state.events import EVERYONE, Event, Fact
from engine.state.memory import GRAVITY, Did, Memory
from engine.state.storyline import StoryKind, Storyline
from engine.war.aftermath import Battle

DEFEATS_WORTH_COUNTING = 3
_GRAVE = 2


class KindnessRepaid(Fact, weight=6):
    realm: str  # who did the harm
    other: str
    kindness: str
    done: Date


class Avenged(Fact, weight=6):
    realm: str
    other: str
    wrong: str
    done: Date


class WonBack(Fact, weight=6):
    realm: str
    other: str
    province: str
    lost: Date


class BeatenAgain(Fact, weight=6):
    realm: str
    province: str
    nth: int


class UnderdogWon(Fact, weight=6):
    realm: str
    other: str
    provinces: int  # of each, as the war began
    against: int


class FaithlessAgain(Fact, weight=6):
    realm: str
    other: str
    before: str  # with whom it last broke faith
    done: Date


def read(play: Play, event: Event, deeds: list[Memory]) -> None:
    if isinstance(event.fact, Battle) and event.fact.rounds:
        _count_defeats(play, event, event.fact)
    if len(event.about) < 2:
        return
    for deed in [one for one in deeds if GRAVITY[one.did] <= -_GRAVE]:
        dealings = play.onlooker().dealings(deed.by, deed.to)
        if shape := _won_back(play, deed, dealings) or _faithless(play, deed) or _ungrateful(play, deed, dealings):
            play.tell(shape, EVERYONE, [deed.by, deed.to], event.id)


def judge_war(play: Play, war: Storyline, ended: str) -> None:
    """The winner is whichever leader has taken more from the other, or else a defender that won a battle."""
    attacker, defender = war.parties[:2]
    took = {party: sum(one.did == "took" and one.by == party for one in war.beats) for party in war.parties}
    lost = {party: sum(one.did == "took" and one.to == party for one in war.beats) for party in war.parties}
    lead = sum((one.by == attacker) - (one.by == defender) for one in war.beats if one.did != "beat")
    held = not lost[defender] and any(one.by == defender for one in war.beats)
    if not (lead or held):
        return
    winner, loser = map(play.game.polity, (attacker, defender) if lead > 0 else (defender, attacker))
    had, faced = (len(one.provinces) - took[one.id] + lost[one.id] for one in (winner, loser))
    suffered = memory.between(play.onlooker().memories, loser.id, winner.id)
    wrong = memory.gravest(one for one in suffered if one.date < war.began and GRAVITY[one.did] <= -_GRAVE)
    shape: Fact | None = None
    if had > 0 and 2 * had <= faced and len(war.parties) == 2:
        shape = UnderdogWon(realm=winner.name, other=loser.name, provinces=had, against=faced)
    elif lead and wrong:
        shape = Avenged(realm=winner.name, other=loser.name, wrong=wrong.what, done=wrong.date)
    if shape and winner.standing:
        play.tell(shape, EVERYONE, [winner.id, loser.id], ended)


def _count_defeats(play: Play, event: Event, battle: Battle) -> None:
    wars = (story for story in play.game.storylines.values() if story.kind is StoryKind.WAR)
    here = ("beat", event.about[1], battle.province)
    nth = sum((beat.did, beat.to, beat.place) == here for war in wars for beat in war.beats)
    if nth == DEFEATS_WORTH_COUNTING:
        play.tell(BeatenAgain(realm=battle.loser, province=battle.province, nth=nth), EVERYONE, event.about, event.id)


def _won_back(play: Play, deed: Memory, dealings: list[Memory]) -> Fact | None:
    if deed.did is not Did.CONQUEST or not deed.province:
        return None
    for loss in reversed(memory.between(dealings, deed.to, deed.by)):
        if loss.did is Did.CONQUEST and loss.province == deed.province and loss.date < deed.date:
            names, province = play.onlooker().names, play.game.provinces[deed.province].name
            return WonBack(realm=names[deed.by], other=names[deed.to], province=province, lost=loss.date)
    return None


def _faithless(play: Play, deed: Memory) -> Fact | None:
    if deed.did is not Did.BROKEN_PACT:
        return None
    for last in reversed(play.onlooker().memories):
        if last.did is Did.BROKEN_PACT and last.by == deed.by and last.date < deed.date:
            names = play.onlooker().names
            return FaithlessAgain(realm=names[deed.by], other=names[deed.to], before=names[last.to], done=last.date)
    return None


def _ungrateful(play: Play, deed: Memory, dealings: list[Memory]) -> Fact | None:
    """Only the first harm after a kindness, and only if nothing had soured it."""
    received = (one for one in reversed(memory.between(dealings, deed.to, deed.by)) if one.date < deed.date)
    kindness = next((one for one in received if one.kindness and one.did is not Did.PACT), None)
    if not kindness or next((one for one in dealings if one.wrong and one.date >= kindness.date), None) is not deed:
        return None
    names = play.onlooker().names
    return KindnessRepaid(realm=names[deed.by], other=names[deed.to], kindness=kindness.what, done=kindness.date)
