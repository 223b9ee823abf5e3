"""Moves that enter someone else's war."""

from engine.rivals.move import RivalTurn, least
from engine.state.geography import apart
from engine.state.war import War
from engine.war import allies, pacts

Side = tuple[War, str]  # a war, and whom to stand beside in it


def musters(turn: RivalTurn) -> list[Side]:
    """The wars of its sworn allies, and of friends who were attacked. The other's come first."""
    play, sworn = turn.play, pacts.allies(pacts.with_secrets(turn.play), turn.rival.id)
    owed = [
        (war, party)
        for war in turn.affairs.wars.values()
        for party in war.parties
        if party in sworn or (party == war.defenders[0] and turn.toward(party).friendly)
        if allies.can_join(play, war, turn.rival, party)
    ]
    return least(owed, lambda side: side[1] != turn.other.id)


def nearest_defenders(turn: RivalTurn) -> list[Side]:
    game, rival = turn.play.game, turn.rival

    def how_far(side: Side) -> int:
        pairs = ((own, far) for own in game.lands(rival) for far in game.lands(game.polity(side[1])))
        return min(0 if far.id in own.neighbours else apart(own.position, far.position) for own, far in pairs)

    defenders = (
        (war, war.defenders[0]) for war in turn.affairs.wars.values() if game.polity(war.defenders[0]).standing
    )
    deserving = (side for side in defenders if _deserves_help(turn.toward(side[1]), turn.toward(side[0].attackers[0])))
    return least((side for side in deserving if allies.can_join(turn.play, side[0], rival, side[1])), how_far)


def _deserves_help(defender: RivalTurn, attacker: RivalTurn) -> bool:
    """It marches for no enemy, against no friend, and only where it borders one of the two."""
    near = defender.play.game.neighbours(defender.rival)
    at_odds = defender.hostile or defender.aggrieved or defender.affairs.truce(defender.rival.id, defender.other.id)
    return not (at_odds or attacker.friendly) and (defender.other.id in near or attacker.other.id in near)


def take_side(turn: RivalTurn, side: Side) -> None:
    allies.join(turn.play, side[0], turn.rival, side[1])
