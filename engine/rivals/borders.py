"""Small happenings on quiet borders, which keep the neighbours from falling asleep for good."""

from engine.core import ledger
from engine.core.play import Play
from engine.rivals import picking
from engine.rivals.move import Anyone, OpenMove, least
from engine.state.events import EVERYONE
from engine.state.rival import Rival
from engine.war import pacts


class BorderQuarrel(OpenMove, weight=2):
    province: str
    matter: str


class BorderKindness(OpenMove, weight=2):
    province: str
    matter: str


def stir(play: Play, other: Anyone) -> None:
    """Move the quiet neighbour that is nearest to acting one step nearer. Its temperament has no part in this."""
    picks, rule = play.rules.rival_picking, play.rules.neighbourhood
    allies = pacts.allies(play.onlooker(), other.id)

    def distance(rival: Rival) -> int:
        feeling = rival.relations.get(other.id, 0)
        to_hostile, to_friendly = feeling - picks.hostile, picks.friendly - feeling
        # Nobody warms to a realm that they mean to make war on, or picks quarrels with an ally.
        if to_friendly > 0 and play.game.affairs.claim(rival.id, other.id):
            return to_hostile
        if to_hostile > 0 and rival.id in allies:
            return to_friendly
        return min(to_hostile, to_friendly)

    neighbours = play.game.neighbours(other)
    at_peace = set(neighbours).difference(play.game.affairs.enemies(other.id))
    quiet = [rival for rival in play.rivals() if rival.id in at_peace and not rival.scripted and distance(rival) > 0]
    if not (quiet and rule.stir) or (isinstance(other, Rival) and other.scripted):
        return
    dice = play.dice("border", other.id)
    rival = dice.pick(least(least(quiet, distance), lambda rival: picking.last_turned(rival, other)))
    facing = [at for at in play.game.lands(other) if set(at.neighbours) & set(rival.provinces)]
    sour = rival.relations.get(other.id, 0) - picks.hostile == distance(rival)
    matter, province = dice.pick(rule.quarrels if sour else rule.kindnesses), dice.pick(facing).name
    happening = (BorderQuarrel if sour else BorderKindness)(
        rival=rival.name, ruler=rival.ruler, realm=other.name, province=province, matter=matter
    )
    event = play.tell(happening, EVERYONE, [rival.id, other.id])
    reason = f"A quarrel over {matter}" if sour else f"Help with {matter}"
    ledger.relate(play, rival, other, -rule.stir if sour else rule.stir, f"{reason} at {province}", event)
