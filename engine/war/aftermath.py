"""What a battle leaves behind."""

from dataclasses import dataclass

from engine.base.cached import cached
from engine.base.optional import look_up
from engine.core import ledger
from engine.core.effects import held, pairs, total
from engine.core.labour import Labour
from engine.core.play import Play
from engine.economy import means
from engine.rules.effects import Figure
from engine.state.events import EVERYONE, Fact, only
from engine.state.forces import Veteran
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.war import armies, occupation, pacts, toll
from engine.war.arms import Mix
from engine.war.fight import Side
from engine.war.fronts import Front
from engine.war.marshal import Host


@dataclass(frozen=True)
class Camp:
    """One side of a battle."""

    leader: Realm | Rival
    hosts: list[Host]  # the leader's first
    side: Side

    @cached
    def strength(self) -> int:
        """As the battle began."""
        return sum(host.strength.value for host in self.hosts)

    @cached
    def mix(self) -> Mix:
        return Mix.of_all(host.mix for host in self.hosts)


class Battle(Fact):
    """How a battle went, as the countryside would tell it: with no figures."""

    winner: str
    loser: str
    victor: str  # the commanders
    vanquished: str
    province: str
    rounds: int
    broke: bool  # whether the loser fled, or only failed to carry the field
    rallied: bool  # whether the winner had been about to break
    outnumbered: bool  # the winner


class AttackCarried(Battle, weight=7):
    pass


class AttackRepelled(Battle, weight=7):
    pass


class ProvinceRelieved(Battle, weight=7):
    pass


class VeteransMade(Fact, weight=3):
    realm: str
    unit: str
    province: str


class VeteransLost(Fact):
    units: list[str]


def tell(play: Play, front: Front, winner: Camp, loser: Camp) -> str:
    held_off = winner.leader.id == front.defender
    news = (AttackRepelled if held_off else ProvinceRelieved if front.relief else AttackCarried)(
        winner=winner.leader.name,
        loser=loser.leader.name,
        victor=winner.side.odds.who,
        vanquished=loser.side.odds.who,
        province=front.land.name,
        rounds=len(winner.side.rounds),
        broke=loser.side.broken,
        rallied=any(showing.rallied for showing in winner.side.rounds),
        outnumbered=winner.strength < loser.strength,
    )
    for camp in (winner, loser):
        tags = ("battle", *(["upset"] if camp is winner and news.outnumbered else []))
        play.note(camp.leader.id, Labour(tags, camp.side.odds.officer, passed=camp is winner))
    return play.tell(news, EVERYONE, [winner.leader.id, loser.leader.id], front.attacks[0].cause)


def settle(play: Play, front: Front, winner: Camp, loser: Camp, collateral: int, cause: str) -> None:
    front.war.stirred = play.date
    for camp in (winner, loser):
        for host in camp.hosts:
            if front.leads(host.party) and (realm := play.game.realms.get(host.party)):
                toll.move_enthusiasm(play, realm, front, won=camp is winner, cause=cause)
    for host in winner.hosts:
        if front.leads(host.party):
            _reward(play, play.game.polity(host.party), f"Victory at {front.land.name}", cause)
    for host in loser.hosts:
        _count_losses(play, front, host, wiped_out=not loser.side.strength, cause=cause)
        if front.leads(host.party):
            _humble(play, front, play.game.polity(host.party), cause)
    if owner := look_up(play.game.realms, front.land.owner):
        rule = play.rules.aftermath
        damage = max(0, collateral) * owner.prosperity // (rule.collateral_per_prosperity * rule.at_prosperity)
        ledger.change(play, owner, "prosperity", -damage, f"Collateral Damage in {front.land.name}", cause=cause)
    _honour(play, front, winner, cause)
    province = play.game.provinces[front.land.id]
    if winner.leader.id != front.defender and front.relief:
        occupation.lift(play, province)
    elif winner.leader.id != front.defender:
        occupation.take(play, winner.leader, province, cause)


def _reward(play: Play, polity: Realm | Rival, reason: str, cause: str) -> None:
    play.game.affairs.last_victory[polity.id] = play.date
    if isinstance(polity, Rival):
        means.befall(play, polity, play.rules.rival_fortunes.victory, reason, cause)
    _sway_vassals(play, polity, play.rules.vassals.liege_victory, reason, cause)
    if isinstance(polity, Realm):
        view = play.view(polity)
        for label, amount in pairs(total(view, Figure.VICTORY_ENTHUSIASM).parts):
            ledger.change(play, polity, "enthusiasm", amount, label, cause=cause)
        for label, effect, amount in list(held(view, Figure.VICTORY_ADVANTAGE)):
            for advantage in effect.on:
                ledger.change(play, polity, "advantages", amount, label, key=advantage, cause=cause)


def _humble(play: Play, front: Front, polity: Realm | Rival, cause: str) -> None:
    reason = f"Defeat at {front.land.name}"
    front.war.defeats[polity.id] = front.war.defeats.get(polity.id, 0) + 1
    play.game.affairs.last_defeat[polity.id] = play.date
    if isinstance(polity, Rival):
        means.befall(play, polity, play.rules.rival_fortunes.defeat, reason, cause)
    _sway_vassals(play, polity, play.rules.vassals.liege_defeat, reason, cause)


def _sway_vassals(play: Play, liege: Realm | Rival, by: int, reason: str, cause: str) -> None:
    for vassal in play.game.affairs.vassals_of(liege.id):
        pacts.shift_loyalty(play, play.game.polity(vassal), by, reason, cause)


def _count_losses(play: Play, front: Front, host: Host, *, wiped_out: bool, cause: str) -> None:
    """Hordes go home after any battle, so only standing troops and veterans can be lost."""
    polity, reason = play.game.polity(host.party), f"Defeat at {front.land.name}"
    percent = 100 if wiped_out else play.rules.aftermath.rout_percent
    if isinstance(polity, Rival):
        ledger.change(play, polity, "field_power", -(host.points * percent // 100), reason, cause=cause)
        return
    for army in [polity.armies[key] for key in host.armies]:
        army.province, army.posted = army.home, False
        armies.lose(play, polity, army, max(1, army.companies * percent // 100) if percent else 0, reason, cause)
    if wiped_out and host.veterans:
        polity.veterans = [veteran for veteran in polity.veterans if all(veteran is not v for v in host.veterans)]
        play.tell(VeteransLost(units=[veteran.name for veteran in host.veterans]), only(polity.id), cause=cause)


def _honour(play: Play, front: Front, winner: Camp, cause: str) -> None:
    realm, rule, rounds, fielded = winner.leader, play.rules.veterans, winner.side.rounds, winner.hosts[0].hordes
    if not (isinstance(realm, Realm) and fielded and rounds and rounds[-1].dos >= rule.dos):
        return
    if len(realm.veterans) < rule.most and play.dice("veterans", realm.id, front.land.id).chance(rule.chance):
        best = max(fielded, key=lambda key: play.rules.hordes[key].strength)
        veteran = Veteran(name=f"{play.rules.hordes[best].name} of {front.land.name}", horde=best)
        realm.veterans.append(veteran)
        play.tell(
            VeteransMade(realm=realm.name, unit=veteran.name, province=front.land.name), EVERYONE, [realm.id], cause
        )
