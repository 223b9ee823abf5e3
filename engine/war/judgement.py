"""How a rival weighs an offer. No dice fall, so asking again gains nothing until something has changed."""

from dataclasses import dataclass

from engine.base.names import fold
from engine.core.play import Play
from engine.core.view import View
from engine.rules.war import Interest
from engine.state.rival import POOR, RICH, Rival
from engine.state.war import VASSALAGE, War
from engine.war import armies, enacting
from engine.war.terms import Offer

# What a rival says of whatever weighed most, when it is for the offer and when it is against. None of it names a
# temperament or a figure, and its purse and its leaning share their words so that neither gives the other away.
SUITS = ("It suits our purposes.", "It does not suit our purposes at present.")
_FEELING = ("We count you a friend.", "We have too little cause to trust you.")
_ASKS_MUCH = ("We see no harm in it.", "You ask more than stands between us.")
_SAID = {
    Interest.OUTMATCHED: "We would sooner have you with us than against us.",
    Interest.OVERAWED: "We are in no position to refuse you.",
    Interest.DISTANT: "Your armies are a long way off.",
    Interest.LEAGUED: "We are sworn to curb you.",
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


@dataclass(frozen=True, slots=True)
class Mind:
    """What a rival brings to an offer that not everyone can see. In a player's guess, what is unknown is None."""

    feeling: int
    temperament: str | None
    treasury: int
    power: int | None
    facing: int  # the Field Power of whoever makes the offer


def mind_of(play: Play, rival: Rival, toward: str) -> Mind:
    facing = armies.power_of(play, play.game.polity(toward))
    return Mind(rival.relations.get(toward, 0), rival.temperament, rival.treasury, rival.field_power, facing)


def weigh(play: Play, rival: Rival, offer: Offer) -> Verdict:
    points, why = score(play.onlooker(), mind_of(play, rival, offer.giver), offer)
    return Verdict(points >= 0, why)


def score(view: View, mind: Mind, offer: Offer) -> tuple[int, str]:
    """The points for an offer, less those against it, and what its receiver says of the weightiest."""
    row, holds = view.rules.deals[offer.kind], interests(view, mind, offer)
    weights = [
        (mind.feeling * row.feeling_percent // 100, _FEELING),
        (row.leanings.get(mind.temperament or "", 0), SUITS),
        *(
            (weight, (_SAID[interest],) * 2 if interest in _SAID else SUITS)
            for interest, weight in row.interests.items()
            if holds[interest]
        ),
    ]
    points = row.appeal + sum(weight for weight, _ in weights)
    pulling = [(abs(weight), words) for weight, words in weights if weight and (weight > 0) == (points >= 0)]
    _, words = max(pulling, key=lambda pair: pair[0], default=(0, _ASKS_MUCH))
    return points, words[points < 0]


def weary(now: Play | View, war: War, party: str) -> bool:
    """Whether it has had enough, by losing, by lasting or by getting what it came for."""
    rule = now.rules.peace
    lasted = now.date.seasons - war.began.seasons
    return war.defeats.get(party, 0) >= rule.defeats or lasted >= rule.seasons or party in war.conquerors


def holds_land(view: View, party: str, of: str) -> bool:
    return any(party in (one.occupier, one.besieger) for one in map(view.land, view.polity(of).provinces))


def is_beaten(view: View, party: str, by: str) -> bool:
    return _lead(view, party, by) < 0 or holds_land(view, by, party)


def _lead(view: View, party: str, over: str) -> int:
    war = view.affairs.war_between(party, over)
    return war.defeats.get(over, 0) - war.defeats.get(party, 0) if war else 0


def _borders(view: View, one: str, other: str) -> bool:
    theirs = set(view.polity(other).provinces)
    return any(not theirs.isdisjoint(view.land(key).neighbours) for key in view.polity(one).provinces)


def interests(view: View, mind: Mind, offer: Offer) -> dict[Interest, bool]:
    affairs, giver, rival = view.affairs, offer.giver, offer.receiver
    war = affairs.war_between(rival, giver)
    theirs, own = set(affairs.enemies(giver)) - {rival}, set(affairs.enemies(rival))
    owner = view.land(offer.province).owner if offer.province else None
    ahead = war and _lead(view, rival, giver) > 0 and rival not in war.conquerors
    # Having had enough of a war is no reason to give up land or freedom for its end, unless it is being lost.
    pliant = not (owner == rival or offer.kind == VASSALAGE) or is_beaten(view, rival, giver)
    return {
        Interest.OUTMATCHED: mind.power is not None and mind.facing > mind.power,
        Interest.OVERAWED: mind.power is not None and mind.facing >= view.rules.pacts.overawed_at * mind.power,
        Interest.DISTANT: not _borders(view, giver, rival),
        Interest.LEAGUED: rival in affairs.coalition_against(giver),
        Interest.CLAIM: affairs.claim(rival, giver) is not None,
        Interest.COMMON_ENEMY: bool(theirs & own),
        Interest.ENTANGLED: bool(theirs - own),
        Interest.OTHER_FAITH: fold(view.polity(rival).religion) != fold(view.polity(giver).religion),
        Interest.RICH: mind.treasury == RICH,
        Interest.POOR: mind.treasury == POOR,
        Interest.WEARY: war is not None and weary(view, war, rival) and pliant,
        Interest.WINNING: bool(ahead) or holds_land(view, rival, giver),
        Interest.LAND_OFFERED: owner == giver,
        Interest.LAND_DEMANDED: owner == rival,
        Interest.PAID: offer.amount >= enacting.notable_gift(view, rival),
    }
