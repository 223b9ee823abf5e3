"""How a rival weighs an offer. No dice fall, so asking again gains nothing until something has changed."""

from dataclasses import dataclass

from engine.base.names import fold
from engine.core.play import Play
from engine.rules.war import Interest
from engine.state.rival import POOR, RICH, Rival
from engine.state.war import VASSALAGE, War
from engine.war import armies, enacting
from engine.war.terms import Offer

# What a rival says of whatever weighed most, when it is for the offer and when it is against. None of it names a
# temperament or a figure, and its purse and its leaning share their words so that neither gives the other away.
_SUITS = ("It suits our purposes.", "It does not suit our purposes at present.")
_FEELING = ("We count you a friend.", "We have too little cause to trust you.")
_ASKS_MUCH = ("We see no harm in it.", "You ask more than stands between us.")
_SAID = {
    Interest.OUTMATCHED: "We would sooner have you with us than against us.",
    Interest.OVERAWED: "We are in no position to refuse you.",
    Interest.CLAIM: "We have a grievance against you that is not settled.",
    Interest.COMMON_ENEMY: "We have the same enemy.",
    Interest.ENTANGLED: "We will not be dragged into your wars.",
    Interest.OTHER_FAITH: "You are not of our faith.",
    Interest.WEARY: "This war has gone on long enough.",
    Interest.WINNING: "The war is going our way.",
    Interest.LAND_OFFERED: "The land is payment enough.",
    Interest.LAND_DEMANDED: "We will not give up that land.",
    Interest.PAID: "The coin is payment enough.",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    accepts: bool
    why: str


def weigh(play: Play, rival: Rival, offer: Offer) -> Verdict:
    row, holds = play.rules.deals[offer.kind], _interests(play, rival, offer)
    weights = [
        (rival.relations.get(offer.giver, 0) * row.feeling_percent // 100, _FEELING),
        (row.leanings.get(rival.temperament, 0), _SUITS),
        *(
            (weight, (_SAID[interest],) * 2 if interest in _SAID else _SUITS)
            for interest, weight in row.interests.items()
            if holds[interest]
        ),
    ]
    accepts = row.appeal + sum(weight for weight, _ in weights) >= 0
    pulling = [(abs(weight), words) for weight, words in weights if weight and (weight > 0) == accepts]
    _, words = max(pulling, key=lambda pair: pair[0], default=(0, _ASKS_MUCH))
    return Verdict(accepts, words[not accepts])


def weary(play: Play, war: War, party: str) -> bool:
    """Whether it has had enough, by losing, by lasting or by getting what it came for."""
    rule = play.rules.peace
    lasted = play.date.seasons - war.began.seasons
    return war.defeats.get(party, 0) >= rule.defeats or lasted >= rule.seasons or party in war.conquerors


def holds_land(play: Play, party: str, of: str) -> bool:
    return any(party in (one.occupier, one.besieger) for one in play.game.lands(play.game.polity(of)))


def _interests(play: Play, rival: Rival, offer: Offer) -> dict[Interest, bool]:
    affairs, giver = play.game.affairs, play.game.polity(offer.giver)
    war, power = affairs.war_between(rival.id, giver.id), armies.power_of(play, giver)
    theirs, own = set(affairs.enemies(giver.id)) - {rival.id}, set(affairs.enemies(rival.id))
    owner = play.game.provinces[offer.province].owner if offer.province else None
    lead = war.defeats.get(giver.id, 0) - war.defeats.get(rival.id, 0) if war else 0
    ahead = war and lead > 0 and rival.id not in war.conquerors
    # Having had enough of a war is no reason to give up land or freedom for its end, unless it is being lost.
    pliant = lead < 0 or holds_land(play, giver.id, rival.id) or not (owner == rival.id or offer.kind == VASSALAGE)
    return {
        Interest.OUTMATCHED: power > rival.field_power,
        Interest.OVERAWED: power >= play.rules.pacts.overawed_at * rival.field_power,
        Interest.CLAIM: affairs.claim(rival.id, giver.id) is not None,
        Interest.COMMON_ENEMY: bool(theirs & own),
        Interest.ENTANGLED: bool(theirs - own),
        Interest.OTHER_FAITH: fold(rival.religion) != fold(giver.religion),
        Interest.RICH: rival.treasury == RICH,
        Interest.POOR: rival.treasury == POOR,
        Interest.WEARY: war is not None and weary(play, war, rival.id) and pliant,
        Interest.WINNING: bool(ahead) or holds_land(play, rival.id, giver.id),
        Interest.LAND_OFFERED: owner == giver.id,
        Interest.LAND_DEMANDED: owner == rival.id,
        Interest.PAID: offer.amount >= enacting.handsome(play.onlooker(), rival.id),
    }
