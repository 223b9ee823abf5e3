"""Coalitions, ultimatums and announced attacks, for `/gm add` and `/gm remove`."""

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.additions.affairs import BetweenRealms
from engine.gm.additions.kind import Kind
from engine.state.events import EVERYONE, Fact
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.rival import Rival
from engine.state.war import Attack
from engine.war import allies, fronts


class ThreatDecreed(Fact):
    threat: str
    realm: str
    other: str  # a realm, a rival or a province
    holds: bool


class _Threat(BetweenRealms):
    """`name` threatens `target`, and not the other way about."""

    words: str
    link = "against"

    def tell(self, play: Play, one: Polity, other: Polity, *, holds: bool) -> None:
        fact = ThreatDecreed(threat=self.words, realm=one.name, other=other.name, holds=holds)
        play.tell(fact, EVERYONE, [one.id, other.id])


class CoalitionAdditions(_Threat):
    label, words = "coalition", "stands in a coalition against"

    def holds(self, play: Play, one: str, other: str) -> bool:
        return one in play.game.affairs.coalition_against(other)

    def make(self, play: Play, one: Polity, other: Polity) -> None:
        if not isinstance(one, Rival):
            raise Refusal(f"Only rivals join a coalition. Give {one.name} an alliance or a war instead.")
        if self.holds(play, one.id, other.id):
            raise Refusal(f"{one.name} is already in the coalition against {other.name}.")
        allies.join_coalition(play, one, other)

    def end(self, play: Play, one: Polity, other: Polity) -> None:
        coalitions = play.game.affairs.coalitions
        coalitions[other.id].members.remove(one.id)
        if not coalitions[other.id].members:
            del coalitions[other.id]


class Ultimatums(_Threat):
    label, words = "ultimatum", "threatens war on"

    @property
    def adds(self) -> bool:
        return False

    def holds(self, play: Play, one: str, other: str) -> bool:
        rival = play.game.rivals.get(one)
        return bool(rival and rival.ultimatum and rival.ultimatum.against == other)

    def make(self, play: Play, one: Polity, other: Polity) -> None:
        raise Refusal("An ultimatum is a rival's own move. Set that with /gm move, or add a war.")

    def end(self, play: Play, one: Polity, other: Polity) -> None:
        play.game.rivals[one.id].ultimatum = None


class Attacks(Kind):
    """`name` is the province, and `target` whoever marches on it."""

    label = "attack"
    targets = (Polity,)

    def addable(self, play: Play, target: str | None) -> list[str]:
        parties = [targets.find_polity(play.game, target)] if target else play.game.polities()
        view = play.onlooker()
        return list(dict.fromkeys(land.name for party in parties for land in fronts.objectives(view, party.id)))

    def removable(self, play: Play, target: str | None) -> list[str]:
        return list(dict.fromkeys(play.game.provinces[attack.province].name for attack in _announced(play, target)))

    def add(self, play: Play, name: str, target: str | None) -> None:
        if not target:
            raise Refusal("Name the attacker, in target.")
        attacker, view = targets.find_polity(play.game, target), play.onlooker()
        land = view.land(targets.find(play.game, name, Province, "province").id)
        if not fronts.contested(view, attacker.id, land):
            raise Refusal(f"No enemy of {attacker.name} holds {land.name}. Start the war first, with /gm add kind:war.")
        if any(attack.province == land.id for attack in _announced(play, target)):
            raise Refusal(f"{attacker.name} is already marching on {land.name}.")
        fronts.announce(play, attacker, land)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        province = targets.find(play.game, name, Province, "province")
        attacks = [attack for attack in _announced(play, target) if attack.province == province.id]
        if not attacks:
            raise Refusal(f"No such attack on {province.name} is announced. /gm show lists those that are.")
        for attack in attacks:
            play.game.affairs.attacks.remove(attack)
            attacker = play.game.polity(attack.attacker)
            fact = ThreatDecreed(threat="marches on", realm=attacker.name, other=province.name, holds=False)
            play.tell(fact, EVERYONE, [attacker.id])


def _announced(play: Play, target: str | None) -> list[Attack]:
    attacker = targets.find_polity(play.game, target).id if target else None
    return [attack for attack in play.game.affairs.attacks if attacker in (None, attack.attacker)]


THREATS = (CoalitionAdditions(), Ultimatums(), Attacks())
