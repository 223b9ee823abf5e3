"""The parts of an outcome that reach a realm's troops, works, learning, debts, holdings and standing abroad."""

from engine.core import ledger, memory
from engine.core.narration import fill
from engine.core.play import Play
from engine.rules.outcomes import Outcome
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Fact, only
from engine.state.forces import Army
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.war import Claim


class HoldingGained(Fact):
    holding: str
    province: str


class HoldingRuined(Fact):
    holding: str
    province: str


class ProvinceWonOver(Fact):
    province: str
    to: str  # the realm's religion or culture


class ClaimGained(Fact, weight=3):
    realm: str
    other: str
    reason: str


def change_means(play: Play, realm: Realm, outcome: Outcome, scene: Scene, reason: str, cause: str | None) -> None:
    if outcome.companies:
        _change_companies(play, realm, outcome.companies, reason, cause)
    if outcome.work and scene.work in realm.works:
        # The last DoS is left to its builders, whose test finishes it.
        short = play.rules.constructions[scene.work].dos - 1 - realm.works[scene.work]
        ledger.change(play, realm, "works", min(outcome.work, max(0, short)), reason, key=scene.work, cause=cause)
    if (line := outcome.discovery) and realm.research.get(line, 0) < len(play.rules.research[line].steps):
        ledger.change(play, realm, "research", 1, reason, key=line, cause=cause)
    for loan in list(realm.loans.values()) if outcome.debt else ():
        ledger.change(play, loan, "owed", int(loan.owed * outcome.debt / 100), reason, cause=cause)
        if not loan.owed:
            del realm.loans[loan.id]


def change_land(play: Play, realm: Realm, outcome: Outcome, land: Province, reason: str, cause: str | None) -> None:
    holdings, ours = play.rules.holdings, only(realm.id)
    if (key := outcome.builds) and key not in (*land.holdings, *land.building):
        land.holdings.append(key)
        play.tell(HoldingGained(holding=holdings[key].name, province=land.name), ours, cause=cause)
    if (key := outcome.ruins) and key in land.holdings:
        land.holdings.remove(key)
        land.idle = [idle for idle in land.idle if idle != key]
        play.tell(HoldingRuined(holding=holdings[key].name, province=land.name), ours, cause=cause)
    if (what := outcome.adopts) and getattr(land, what) != getattr(realm, what):
        setattr(land, what, getattr(realm, what))
        won = play.tell(ProvinceWonOver(province=land.name, to=getattr(realm, what)), ours, cause=cause)
        ledger.put(play, land, "converted" if what == "religion" else "assimilated", 0, reason, cause=won)


def change_standing(play: Play, realm: Realm, outcome: Outcome, scene: Scene, reason: str, cause: str | None) -> None:
    if not scene.other or not (other := play.game.polity(scene.other)).standing:
        return
    if outcome.relationship:
        ledger.relate(play, realm, other, outcome.relationship, reason, cause)
    for did, what in ((Did.THWARTING, outcome.wrong), (Did.FAVOUR, outcome.favour)):
        if what:
            memory.remember(play, realm, other, did, fill(play, realm, scene, what), cause, province=scene.province)
    if outcome.claim:
        why, until = fill(play, realm, scene, outcome.claim), play.date.next_turn(play.rules.declaration.claim_seasons)
        gained = ClaimGained(realm=realm.name, other=other.name, reason=why)
        told = play.tell(gained, EVERYONE, [realm.id, other.id], cause)
        play.game.affairs.lodge(Claim(holder=realm.id, against=other.id, reason=why, until=until, cause=told))


def _change_companies(play: Play, realm: Realm, by: int, reason: str, cause: str | None) -> None:
    own = (army for army in realm.armies.values() if not army.hired)
    army = max(own, key=lambda army: (army.companies, army.id), default=None)
    if army is None and by > 0:
        key, home = play.game.new_id(realm.id, "a"), realm.capital
        army = realm.armies[key] = Army(
            id=key, name="Volunteers", realm=realm.id, home=home, province=home, companies=0
        )
    if army:
        ledger.change(play, army, "companies", max(by, min(0, 1 - army.companies)), reason, cause=cause)
