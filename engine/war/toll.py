"""What fighting costs even the winner: supplies for each attack, and a people who tire of it."""

from collections.abc import Iterable

from engine.core import ledger
from engine.core.effects import Part
from engine.core.play import Play
from engine.core.view import View
from engine.rules import Rules
from engine.state.realm import Realm
from engine.war.fronts import Front
from engine.war.marshal import Host


def invades(front: Front, party: str) -> bool:
    """Freeing a province is no invasion."""
    return party in front.attackers and not front.relief


def supplies(rules: Rules, front: Front, host: Host) -> int:
    """In coin."""
    return host.points // rules.toll.military_per_coin if invades(front, host.party) else 0


def foreseen(view: View) -> str:
    """For the card of an order that leads to an invasion."""
    each, tired = view.rules.toll.military_per_coin, view.realm.weariness
    wear = f" At your present War weariness, it also costs {tired} Enthusiasm." if tired else ""
    return f"Supplies cost 1 coin for every {each} Military that you send.{wear}"


def hunger(rules: Rules, due: int, paid: int) -> Part:
    return Part("Hunger", -(rules.toll.hunger * (due - paid) // due) if due > paid else 0)


def supply(play: Play, front: Front, hosts: Iterable[Host]) -> Part:
    """Pays for one side's supplies as far as the treasuries go, and returns what its commander suffers for the rest."""
    due = paid = 0
    for host in hosts:
        if realm := play.game.realms.get(host.party):
            due += (coin := supplies(play.rules, front, host))
            paid -= ledger.change(play, realm, "coin", -coin, f"Supplies for {front.land.name}", routine=True)
    return hunger(play.rules, due, paid)


def move_enthusiasm(play: Play, realm: Realm, front: Front, *, won: bool, cause: str) -> None:
    """What a battle does to Enthusiasm, civics aside. On a realm's own land, weariness only dulls a victory."""
    rule, reason = play.rules.aftermath, f"{'Victory' if won else 'Defeat'} at {front.land.name}"
    result = rule.victory_enthusiasm if won else rule.defeat_enthusiasm
    wear = realm.weariness if invades(front, realm.id) else min(realm.weariness, max(0, result))
    ledger.change(play, realm, "enthusiasm", result, reason, cause=cause)
    ledger.change(play, realm, "enthusiasm", -wear, "War weariness", cause=cause)


def tire(play: Play, fought: list[Front]) -> None:
    """After all of a season's battles, so that each costs what its card said."""
    for realm in play.realms():
        for front in (front for front in fought if front.leads(realm.id)):
            ledger.change(play, realm, "weariness", play.rules.toll.weariness, f"Battle of {front.land.name}")


def rest(play: Play) -> None:
    for realm in play.realms() if play.date.ends_year else ():
        left = realm.weariness * play.rules.toll.kept_percent // 100
        ledger.put(play, realm, "weariness", left, "A year gone by", routine=True)
