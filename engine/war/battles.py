"""The Battles phase: who brings what to each battle, and on what terms they fight."""

from itertools import groupby

from engine.base.names import fold
from engine.base.optional import look_up
from engine.core import d100, ledger
from engine.core.effects import Part, Total, total
from engine.core.known import KnownProvince
from engine.core.orders import lines
from engine.core.play import Play
from engine.court import secrets
from engine.economy.lots import lot
from engine.rules.effects import Figure
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.war import aftermath, arms, command, fronts, hordes, marshal, reports, toll, verdict
from engine.war.aftermath import Camp
from engine.war.arms import Mix
from engine.war.fight import Side, fight
from engine.war.fronts import Front
from engine.war.marshal import Host

Plans = dict[str, dict[str, Host]]  # by party, then by province


def run(play: Play) -> None:
    due = _one_to_a_province(play, fronts.coming(play.onlooker(), play.date))
    play.game.affairs.attacks = [attack for attack in play.game.affairs.attacks if attack.due > play.date]
    plans = _plans(play, due)
    # Every battle's terms are fixed before the first is fought, so that no result sways another.
    for front, camps in [(front, _camps(play, front, due, plans)) for front in due]:
        _fight(play, front, *camps)
    toll.tire(play, due)
    for realm in play.realms():
        realm.orders = [order for order in realm.orders if order.kind != marshal.DEPLOY]


def fight_at_once(play: Play, front: Front) -> None:
    """A surprise finds both sides' forces shared with the battles that they were expecting."""
    due = [front, *(other for other in fronts.coming(play.onlooker()) if other.land.id != front.land.id)]
    _fight(play, front, *_camps(play, front, due, _plans(play, due)))
    toll.tire(play, [front])


def ground(play: Play, land: KnownProvince, figure: Figure) -> Total:
    """What a province gives whoever owns it. A rival has no civics or research, so only the province counts."""
    if (realm := look_up(play.game.realms, land.owner)) is not None:
        return total(play.view(realm), figure, ["battle"], play.game.provinces[land.id])
    rows = (play.rules.province_types[land.type], *(play.rules.holdings[key] for key in land.holdings))
    return Total.of(*(Part(row.name, effect.amount) for row in rows for effect in row.by_figure.get(figure, ())))


def _one_to_a_province(play: Play, due: list[Front]) -> list[Front]:
    """Where separate wars meet in one province, the better roll fights first and the others wait a season."""
    fought = []
    for key, together in groupby(due, lambda front: front.land.id):
        first, *rest = sorted(together, key=lambda front: -lot(play, "first blow", front.attackers[0], key))
        fought.append(first)
        for attack in (attack for front in rest for attack in front.attacks):
            attack.due = play.date.next_turn()
    return fought


def _plans(play: Play, due: list[Front]) -> Plans:
    """Spies report what the enemy meant to do before hearing from its own spies."""
    parties = sorted({party for front in due for party in front.war.parties})
    blind = {party: _plan(play, party, due, {}) for party in parties}
    plans = dict(blind)
    for party in parties:
        counted = {
            front.land.id: Mix.of_all(blind[foe][front.land.id].mix for foe in front.war.foes_of(party))
            for front in fronts.facing(party, due)
            if _spied(play, party, front)
        }
        if counted:
            plans[party] = _plan(play, party, due, counted)
    return plans


def _plan(play: Play, party: str, due: list[Front], enemy: dict[str, Mix]) -> dict[str, Host]:
    polity = play.game.polity(party)
    if isinstance(polity, Realm):
        risen = {front.land.id: secrets.reinforcements(play, polity, front.land.id) for front in due}
        return marshal.plan(play.view(polity), due, polity.orders, risen=risen, enemy=enemy)
    battles = fronts.facing(party, due)
    shares, hosts = marshal.divide(play.rules, party, polity.field_power, battles), {}
    for land in (front.land for front in battles):
        defences = ground(play, land, Figure.FREE_MILITARY).parts if land.owner == party and not land.occupier else ()
        strength = Total.of(Part("Field army", shares[land.id]), *defences)
        mix = arms.rivals_mix(play, party, land, strength.value)
        hosts[land.id] = Host(party, strength, shares[land.id], by_arm=mix.by_arm)
    return hosts


def _spied(play: Play, party: str, front: Front) -> bool:
    foes = (foe for foe in front.war.foes_of(party) if front.leads(foe))
    return any(secrets.has_spied(play, play.game.polity(party), play.game.polity(foe)) for foe in foes)


def _camps(play: Play, front: Front, due: list[Front], plans: Plans) -> tuple[Camp, Camp]:
    """The attackers and the defenders, each under whichever of its principals brings the most."""

    def hosts(side: list[str]) -> list[Host]:
        brought = (plans[party][front.land.id] for party in side)
        there = [host for host in brought if host.strength.value or front.leads(host.party)]
        lots = {host.party: lot(play, "command", host.party, front.land.id) for host in there}
        return sorted(there, key=lambda host: (not front.leads(host.party), -host.strength.value, -lots[host.party]))

    attack, defence = hosts(front.war.foes_of(front.defender)), hosts(front.war.side_of(front.defender))
    return _camp(play, front, due, attack, defence), _camp(play, front, due, defence, attack)


def _camp(play: Play, front: Front, due: list[Front], hosts: list[Host], foes: list[Host]) -> Camp:
    rules, land = play.rules, front.land
    leader, foe = play.game.polity(hosts[0].party), play.game.polity(foes[0].party)
    tags = ["battle", *(["other-faith"] if fold(leader.religion) != fold(foe.religion) else [])]

    views = {one.id: play.view(one) for one in (leader, foe) if isinstance(one, Realm)}

    def figure(of: Realm | Rival, which: Figure) -> int:
        view = views.get(of.id)
        return total(view, which, tags, hordes.home_ground(view, land)).value if view else 0

    if isinstance(leader, Realm):
        odds = command.commanders(views[leader.id], due, leader.orders)[land.id]
    else:
        means = rules.rival_means
        odds = d100.Odds.flat(leader.ruler, "Command", means.skill)
        odds = odds.plus(Part("Veterancy", leader.veterancy * means.veterancy_step))
    at_home = front.at_home(leader.id)
    leagues = filter(None, (play.game.affairs.coalition_against(enemy.party) for enemy in foes))
    banded = any(sum(host.party in league for host in hosts) > 1 for league in leagues)
    odds = odds.plus(
        *arms.bonuses(rules, land, *(Mix.of_all(host.mix for host in side) for side in (hosts, foes))),
        toll.supply(play, front, hosts),
        Part("Home ground", rules.fight.home_ground if at_home else 0),
        Part("Terrain", ground(play, land, Figure.TERRAIN).value if at_home else 0),
        Part("Coalition", rules.coalitions.joint_bonus if banded else 0),
        Part("Foreknowledge", rules.deployment.foreknowledge if _spied(play, leader.id, front) else 0),
    )
    side = Side(
        strength=sum(host.strength.value for host in hosts),
        morale=max(1, rules.fight.morale + figure(leader, Figure.MORALE) + figure(foe, Figure.ENEMY_MORALE)),
        odds=odds,
        dice=play.dice("battle", leader.id, land.id),
        damage=figure(leader, Figure.DAMAGE),
        free_rallies=max(0, figure(leader, Figure.FREE_RALLIES)),
    )
    return Camp(leader, hosts, side)


def _fight(play: Play, front: Front, attack: Camp, defence: Camp) -> None:
    offered = [_prestige(camp) for camp in (attack, defence)]
    attack.side.prestige, defence.side.prestige = offered
    won = fight(play.rules.fight, attack.side, defence.side) is attack.side
    winner, loser = (attack, defence) if won else (defence, attack)
    start, event = len(play.events), aftermath.tell(play, front, winner, loser)
    for host in (*attack.hosts, *defence.hosts):
        if host.order and (realm := play.game.realms.get(host.party)):
            lines.speak(play, realm, host.order, lines.news_of(realm, play.events[start:]))
    verdict.give(play, front, winner, loser, event)
    for camp, foe, prestige in ((attack, defence, offered[0]), (defence, attack, offered[1])):
        reports.send(play, front, camp, foe, camp is winner, event)
        if isinstance(camp.leader, Realm) and (commander := look_up(camp.leader.officers, camp.side.odds.officer)):
            d100.settle_sheet(play, commander)
        if rallies := prestige - camp.side.prestige:
            ledger.change(play, camp.leader, "prestige", -rallies, f"Rally at {front.land.name}", cause=event)
    collateral = play.rules.aftermath.collateral + ground(play, front.land, Figure.COLLATERAL).value
    aftermath.settle(play, front, winner, loser, collateral, event)


def _prestige(camp: Camp) -> int:
    if isinstance(camp.leader, Realm) and marshal.instructions(camp.hosts[0].order).rally is not False:
        return camp.leader.prestige
    return 0
