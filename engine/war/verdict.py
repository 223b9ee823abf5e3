"""Why a battle went as it did: for those who fought it and, where a guess came off, for the chronicle."""

from engine.core.effects import pairs
from engine.core.play import Play
from engine.state.events import EVERYONE, Fact, only
from engine.war import arms
from engine.war.aftermath import Camp
from engine.war.fight import edge
from engine.war.fronts import Front

# The parts of a test that both sides can see.
_SEEN = {
    "Arms": "arms",
    "Ground": "the ground",
    "Home ground": "home ground",
    "Terrain": "the fortress",
    "Hunger": "hunger",
}
_CLEAR = 15  # a lead on the test with which a side should win


class BattleJudged(Fact):
    province: str
    won: bool
    ours: str  # the arm that each side led with, if any
    theirs: str
    helped: list[tuple[str, int]]  # the greatest first
    hindered: list[tuple[str, int]]
    luck: bool  # whether it went against a clear lead
    outlasted: bool  # whether the defence won only by lasting
    enemy: str
    turns_to: str  # the arm that a beaten rival now favours


class Outguessed(Fact, weight=4):
    winner: str
    loser: str
    victor: str
    vanquished: str
    province: str
    arm: str
    beaten: str


def give(play: Play, front: Front, winner: Camp, loser: Camp, cause: str) -> None:
    arms.remember(play, winner.leader.id, winner.mix, None)
    turns_to = arms.remember(play, loser.leader.id, loser.mix, winner.mix)
    arm, beaten = winner.mix.lead, loser.mix.lead
    if arm and arm.beats is beaten and arms.upper_hand(play.rules, winner.mix, loser.mix) >= _CLEAR:
        news = Outguessed(
            winner=winner.leader.name,
            loser=loser.leader.name,
            victor=winner.side.odds.who,
            vanquished=loser.side.odds.who,
            province=front.land.name,
            arm=str(arm),
            beaten=str(beaten),
        )
        play.tell(news, EVERYONE, [winner.leader.id, loser.leader.id], cause)
    for camp, foe in ((winner, loser), (loser, winner)):
        won, reasons = camp is winner, _reasons(play, camp, foe)
        lead = sum(amount for _, amount in reasons)
        judged = BattleJudged(
            province=front.land.name,
            won=won,
            ours=str(camp.mix.lead or ""),
            theirs=str(foe.mix.lead or ""),
            helped=[(label, amount) for label, amount in reasons if amount > 0],
            hindered=[(label, amount) for label, amount in reasons if amount < 0],
            luck=bool(camp.side.rounds) and (-lead if won else lead) >= _CLEAR,
            outlasted=not loser.side.broken,
            enemy=foe.leader.name,
            turns_to=str(turns_to or "") if won else "",
        )
        for host in camp.hosts:
            if front.leads(host.party) and host.party in play.game.realms:
                play.tell(judged, only(host.party), cause=cause)


def _reasons(play: Play, camp: Camp, foe: Camp) -> list[tuple[str, int]]:
    """The difference between the commanders' targets, part by part. Command is all that the field does not show."""
    ours, theirs = (dict(pairs(one.side.odds.modifiers)) for one in (camp, foe))
    rule = play.rules.fight
    reasons = {word: ours.get(label, 0) - theirs.get(label, 0) for label, word in _SEEN.items()}
    reasons["command"] = camp.side.odds.target - foe.side.odds.target - sum(reasons.values())
    us, them = max(1, camp.strength), max(1, foe.strength)
    reasons["numbers"] = edge(rule, us, them) - edge(rule, them, us)
    return sorted(reasons.items(), key=lambda pair: -abs(pair[1]))
