"""Where a realm can attack, and the battles that have been announced. All of it is public knowledge."""

from dataclasses import dataclass

from engine.base import names
from engine.base.cached import cached
from engine.base.calendar import Date
from engine.base.optional import required
from engine.core.effects import total
from engine.core.known import KnownProvince
from engine.core.play import Play
from engine.core.view import View
from engine.rules.effects import Figure
from engine.state.events import EVERYONE, Fact
from engine.state.polity import Polity
from engine.state.war import Attack, War


class AttackAnnounced(Fact, weight=4):
    realm: str
    other: str
    province: str
    due: str


class ReliefAnnounced(Fact, weight=3):
    realm: str
    other: str
    province: str
    due: str


@dataclass(frozen=True)
class Front:
    """A battle to come."""

    land: KnownProvince
    war: War
    attacks: tuple[Attack, ...]

    @cached
    def attackers(self) -> list[str]:
        return [attack.attacker for attack in self.attacks]

    @cached
    def defender(self) -> str:
        return required(holder(self.land))

    @property
    def relief(self) -> bool:
        """Whether the owner's side is trying to win the province back."""
        return self.defender != self.land.owner

    def leads(self, party: str) -> bool:
        """The rest of a war's parties only send help."""
        return party == self.defender or party in self.attackers

    def at_home(self, party: str) -> bool:
        """Whether its side has the good of the ground, which an occupation takes away."""
        return self.land.owner in self.war.side_of(party) and not self.land.occupier

    def enemy_of(self, party: str) -> str:
        return self.attackers[0] if party in self.war.side_of(self.defender) else self.defender


def find_land(view: View, typed: str) -> str:
    """The id of any province that was named, so that a refusal can say why that one will not do."""
    return names.match(typed, {key: land.name for key, land in view.lands.items()}, "province")


def holder(land: KnownProvince) -> str | None:
    """Whoever an attack there must beat: nobody, on unclaimed land."""
    return land.occupier or land.besieger or land.owner


def fortress(view: View, land: KnownProvince) -> int:
    return view.rules.province_types[land.type].fortress


def sea_port(view: View, land: KnownProvince) -> bool:
    return Figure.SEA_ROUTES in view.rules.province_types[land.type].by_figure


def reaches(view: View, party: str, land: KnownProvince) -> bool:
    """From a province that it controls next door, or by sea."""
    if land.owner == party or any((near.occupier or near.owner) == party for near in map(view.land, land.neighbours)):
        return True
    if not land.coastal:
        return False
    if party == view.reader and total(view, Figure.SEA_ROUTES).value:
        return True
    return any(sea_port(view, view.land(key)) for key in view.polity(party).provinces)


def within_reach(view: View, party: str, other: str) -> list[KnownProvince]:
    return [land for land in map(view.land, view.polity(other).provinces) if reaches(view, party, land)]


def contested(view: View, party: str, land: KnownProvince) -> War | None:
    """The war in which it could fight for a province: an enemy's own, or its side's that an enemy holds."""
    war = view.affairs.war_between(party, holder(land))
    return war if war and (holder(land) == land.owner or land.owner in war.side_of(party)) else None


def objectives(view: View, party: str) -> list[KnownProvince]:
    """What it could attack, the likeliest first: its own lost land, then open country before fortresses."""
    view = view.still()
    owners = dict.fromkeys(owner for war in view.affairs.wars_of(party) for owner in war.parties)
    theirs = (view.land(key) for owner in owners for key in view.polity(owner).provinces)
    lands = (land for land in theirs if contested(view, party, land) and reaches(view, party, land))
    return sorted(lands, key=lambda land: (land.owner != party, *hardness(view, land)))


def hardness(view: View, land: KnownProvince) -> tuple[bool, int]:
    return land.id == view.polity(required(land.owner)).capital, fortress(view, land)


def coming(view: View, due: Date | None = None) -> list[Front]:
    """The battles due by a date, which is the next seasonal turn unless it is given."""
    due = due or view.date.next_turn()
    grouped: dict[tuple[str, str], list[Attack]] = {}
    for attack in sorted(view.affairs.attacks, key=lambda attack: attack.attacker):
        if attack.due <= due and (war := contested(view, attack.attacker, view.land(attack.province))):
            grouped.setdefault((attack.province, war.id), []).append(attack)
    wars = view.affairs.wars
    return [Front(view.land(key), wars[war], tuple(attacks)) for (key, war), attacks in sorted(grouped.items())]


def facing(party: str, fronts: list[Front]) -> list[Front]:
    """The battles that concern one party, the most pressing first: its own land, its attacks, then its allies'."""
    own = [front for front in fronts if party in front.war.parties]
    return sorted(own, key=lambda front: (not front.leads(party), front.land.owner != party, not front.relief))


def announce(play: Play, attacker: Polity, land: KnownProvince, cause: str | None = None) -> None:
    """An attack is fought at the next seasonal turn. Between ticks that may be moments off, so players get one more."""
    affairs, defender = play.game.affairs, play.game.polity(required(holder(land)))
    if any((attack.attacker, attack.province) == (attacker.id, land.id) for attack in affairs.attacks):
        return
    due = play.date.next_turn(1 if play.step or defender.id in play.game.rivals else 2)
    kind = AttackAnnounced if defender.id == land.owner else ReliefAnnounced
    news = kind(realm=attacker.name, other=defender.name, province=land.name, due=str(due))
    event = play.tell(news, EVERYONE, [attacker.id, defender.id], cause)
    affairs.attacks.append(Attack(attacker=attacker.id, province=land.id, due=due, cause=event))
