"""Pacts, wars and claims by the GM's word. Each lies between two sides: `name` and `target`."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import targets
from engine.gm.additions.kind import Kind
from engine.rules import Rules
from engine.rules.war import Deal, Gives
from engine.state.events import EVERYONE, Fact
from engine.state.polity import Polity
from engine.state.war import VASSALAGE, Pact, War
from engine.treaties import keeping
from engine.war import claims, pacts, peace, wars


class TieDecreed(Fact):
    tie: str
    realm: str
    other: str
    holds: bool


def pact_rows(rules: Rules) -> dict[str, Deal]:
    """The pacts that need no amount, which is all but a tribute."""
    deals = rules.deals.items()
    return {key: row for key, row in deals if row.is_pact and row.gives is not Gives.TRIBUTE and not row.reverses}


def bind(play: Play, kind: str, first: Polity, second: Polity, *, coin: int = 0, seasons: int = 0) -> Pact:
    """`first` is the liege, or whoever supplies or pays."""
    affairs, name = pacts.with_secrets(play).affairs, play.rules.deals[kind].name
    if affairs.at_war(first.id, second.id):
        raise Refusal(f"{first.name} and {second.name} are at war, so they can have no {name.lower()}.")
    if any(pact.kind == kind for pact in affairs.between(first.id, second.id)):
        raise Refusal(f"{first.name} and {second.name} already have that: {name}.")
    if kind == VASSALAGE and (
        affairs.liege_of(first.id) or affairs.liege_of(second.id) or affairs.vassals_of(second.id)
    ):
        raise Refusal("A vassal has one liege, and no vassals of its own.")
    return pacts.sign(play, kind, first, second, coin=coin, seasons=seasons)


def check_foes(play: Play, one: Polity, other: Polity) -> None:
    affairs = play.game.affairs
    if affairs.at_war(one.id, other.id):
        raise Refusal(f"{one.name} and {other.name} are already at war.")
    if one is other or other.id in affairs.comrades(one.id):
        raise Refusal(f"{one.name} and {other.name} fight on the same side.")


def under_way(play: Play, name: str | None, attackers: list[Polity], defenders: list[Polity]) -> War:
    """A war that the game begins in, so that nobody pays for declaring it."""
    for one in attackers:
        for other in defenders:
            check_foes(play, one, other)
    war = War(
        id=play.game.new_id(attackers[0].id, "w"),
        name=name or f"the War for {defenders[0].name}",
        attackers=list(dict.fromkeys(polity.id for polity in attackers)),
        defenders=list(dict.fromkeys(polity.id for polity in defenders)),
        began=play.date,
        stirred=play.date,
    )
    play.game.affairs.wars[war.id] = war
    return war


class BetweenRealms(Kind):
    targets = (Polity,)
    link = "with"

    @abstractmethod
    def holds(self, play: Play, one: str, other: str) -> bool: ...

    @abstractmethod
    def make(self, play: Play, one: Polity, other: Polity) -> None: ...

    @abstractmethod
    def end(self, play: Play, one: Polity, other: Polity) -> None: ...

    def addable(self, play: Play, target: str | None) -> list[str]:
        return [polity.name for polity in (*play.realms(), *play.rivals())]

    def removable(self, play: Play, target: str | None) -> list[str]:
        standing = [*play.realms(), *play.rivals()]
        others = [targets.find_polity(play.game, target)] if target else standing
        return [one.name for one in standing if any(self.holds(play, one.id, other.id) for other in others)]

    def add(self, play: Play, name: str, target: str | None) -> None:
        one, other = self._sides(play, name, target)
        self.make(play, one, other)
        self.tell(play, one, other, holds=True)

    def remove(self, play: Play, name: str, target: str | None) -> None:
        one, other = self._sides(play, name, target)
        if not self.holds(play, one.id, other.id):
            raise Refusal(f"{one.name} has no {self.label} {self.link} {other.name}.")
        self.end(play, one, other)
        self.tell(play, one, other, holds=False)

    def _sides(self, play: Play, name: str, target: str | None) -> tuple[Polity, Polity]:
        one, other = (targets.find_polity(play.game, typed) for typed in (name, target or name))
        if one is other or not (one.standing and other.standing):
            raise Refusal("That lies between two standing realms or rivals. Name one in name and the other in target.")
        return one, other

    def tell(self, play: Play, one: Polity, other: Polity, *, holds: bool) -> None:
        fact = TieDecreed(tie=self.label, realm=one.name, other=other.name, holds=holds)
        play.tell(fact, EVERYONE, [one.id, other.id])


@dataclass
class PactAdditions(BetweenRealms):
    label: str
    key: str

    def holds(self, play: Play, one: str, other: str) -> bool:
        return one != other and any(pact.kind == self.key for pact in play.game.affairs.between(one, other))

    def make(self, play: Play, one: Polity, other: Polity) -> None:
        bind(play, self.key, one, other)

    def end(self, play: Play, one: Polity, other: Polity) -> None:
        pact = next(pact for pact in play.game.affairs.between(one.id, other.id) if pact.kind == self.key)
        treaty = pacts.treaty_of(play.game.treaties, pact)
        if treaty and pacts.under(pacts.with_secrets(play), treaty) == [pact]:
            keeping.void(play, treaty.id)
        else:
            pacts.dissolve(play, pact)


class Claims(BetweenRealms):
    label = "claim"

    def holds(self, play: Play, one: str, other: str) -> bool:
        return play.game.affairs.claim(one, other) is not None

    def make(self, play: Play, one: Polity, other: Polity) -> None:
        claims.grant(play, one, other, "an old grievance")

    def end(self, play: Play, one: Polity, other: Polity) -> None:
        claims.spend(play, one, other)


class Truces(BetweenRealms):
    label = "truce"

    def holds(self, play: Play, one: str, other: str) -> bool:
        return play.game.affairs.truce(one, other) is not None

    @property
    def adds(self) -> bool:
        return False

    def make(self, play: Play, one: Polity, other: Polity) -> None:
        raise Refusal("A truce follows a peace. To keep two realms apart, add a non-aggression pact.")

    def end(self, play: Play, one: Polity, other: Polity) -> None:
        affairs = play.game.affairs
        affairs.truces = [truce for truce in affairs.truces if set(truce.parties) != {one.id, other.id}]


class WarAdditions(BetweenRealms):
    """The first side attacks, with a claim and with nothing left between them to break."""

    label = "war"

    def holds(self, play: Play, one: str, other: str) -> bool:
        return play.game.affairs.at_war(one, other)

    def make(self, play: Play, one: Polity, other: Polity) -> None:
        check_foes(play, one, other)
        Truces().end(play, one, other)
        for pact in pacts.with_secrets(play).affairs.between(one.id, other.id):
            pacts.dissolve(play, pact)
        if not Claims().holds(play, one.id, other.id):
            Claims().make(play, one, other)
        wars.declare(play, one, other)

    def end(self, play: Play, one: Polity, other: Polity) -> None:
        if war := play.game.affairs.war_between(one.id, other.id):
            peace.end_war(play, war)


def ties(rules: Rules) -> Iterator[BetweenRealms]:
    yield from (WarAdditions(), Claims(), Truces())
    yield from (PactAdditions(row.name.lower(), key) for key, row in pact_rows(rules).items())
