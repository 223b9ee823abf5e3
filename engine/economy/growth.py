"""Growth: new commoners, and commoners who become burghers."""

from engine.core import ledger
from engine.core.d100 import Rolled
from engine.core.play import Play
from engine.rules import Rules
from engine.state.economy import FULFILLED, STARVED
from engine.state.events import only
from engine.state.province import Province
from engine.state.realm import Realm


def grow(play: Play) -> None:
    for realm in play.realms():
        for province in play.game.lands(realm):
            _breed(play, realm, province)
            _promote(play, realm, province)


def most_pops(rules: Rules, province: Province) -> int:
    return rules.growth.pops_per_size * province.halves // 2


def _breed(play: Play, realm: Realm, province: Province) -> None:
    rule = play.rules.growth
    if (room := most_pops(play.rules, province) - province.pops) > 0:
        ledger.change(play, province, "growth", rule.points[realm.needs.get("grain", STARVED)], "Growth")
        born = min(room, province.growth // rule.points_per_pop)
        ledger.change(play, province, "growth", -born * rule.points_per_pop, "Growth")
        ledger.change(play, province, "commoners", born, "Growth")


def _promote(play: Play, realm: Realm, province: Province) -> None:
    rule = play.rules.growth
    thriving = realm.needs.get("goods", STARVED) >= FULFILLED and province.unrest < rule.promotion_unrest
    if not (thriving and province.commoners and (province.burghers + 1) * rule.pops_per_burgher <= province.pops):
        return
    roll = play.dice("promotion", realm.id, province.id).d(6)
    promoted = roll >= rule.promotion_roll
    result = "a commoner becomes a burgher" if promoted else "none"
    cause = play.tell(Rolled(what=f"Promotion in {province.name}", dice="d6", roll=roll, result=result), only(realm.id))
    if promoted:
        ledger.change(play, province, "commoners", -1, "Promotion", cause=cause)
        ledger.change(play, province, "burghers", 1, "Promotion", cause=cause)
