"""How a war begins."""

from engine.base.refusal import Refusal, passes
from engine.core import ledger, memory
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import EVERYONE, Fact
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.war import Attack, Claim, War
from engine.war import allies, battles, claims, fronts, pacts


class WarDeclared(Fact, weight=9):
    realm: str
    ruler: str
    other: str
    war: str
    reason: str  # none without a claim
    holy: bool


def check_declaration(view: View, attacker: str, defender: str) -> None:
    affairs, name = view.affairs, view.names[defender]
    if attacker == defender or not view.polity(defender).provinces:
        raise Refusal("Name another realm that still stands.")
    if affairs.at_war(attacker, defender):
        raise Refusal(f"You are already at war with {name}. Choose a province with /army attack.")
    if defender in affairs.comrades(attacker):
        raise Refusal(f"{name} is fighting on your side. That war must end first.")
    if truce := affairs.truce(attacker, defender):
        raise Refusal(f"Your truce with {name} holds until {truce.until}.")
    if not fronts.within_reach(view, attacker, defender):
        raise Refusal(f"{name} is out of reach: you need a border with it, or a Port City to reach its coast.")


def can_declare(play: Play, attacker: Polity, defender: Polity) -> bool:
    return passes(check_declaration, play.onlooker(), attacker.id, defender.id)


def declare(
    play: Play,
    attacker: Polity,
    defender: Polity,
    cause: str | None = None,
    *,
    at_once: bool = False,
    province: str | None = None,
) -> War:
    """Begin a war and announce its first attack, on `province` if that can be reached. `at_once` fights it now."""
    view, rule = play.onlooker(), play.rules.declaration
    lands = [land for land in fronts.within_reach(view, attacker.id, defender.id) if fronts.holder(land) == defender.id]
    aim = min(lands, key=lambda land: (land.id != province, fronts.hardness(view, land)), default=None)
    claim = claims.spend(play, attacker, defender)
    cause = cause or (claim.cause if claim else None)
    if broken := pacts.at_stake(play.game.treaties, pacts.with_secrets(play), attacker.id, defender.id):
        pacts.break_pacts(play, attacker, broken, cause)
    war = _open(play, attacker, defender, aim.name if aim else defender.name, claim, cause)
    if not claim:
        ledger.change(play, attacker, "legitimacy", rule.unjust_legitimacy, "War without a claim", cause=war.cause)
    memory.remember(play, attacker, defender, Did.WAR, war.name, war.cause, province=aim.id if aim else None)
    allies.become_enemies(play, attacker, defender, war.cause)
    if aim and at_once:
        attack = Attack(attacker=attacker.id, province=aim.id, due=play.date, cause=war.cause)
        battles.fight_at_once(play, fronts.Front(aim, war, (attack,)))
    elif aim:
        fronts.announce(play, attacker, aim, war.cause)
    for leader in (defender, attacker):
        allies.call_rivals(play, war, leader)
        allies.call_players(play, war, leader)
    return war


def _open(play: Play, attacker: Polity, defender: Polity, prize: str, claim: Claim | None, cause: str | None) -> War:
    holy = bool(claim and claim.holy)
    name = f"the {'Holy ' if holy else ''}War for {prize}"
    news = WarDeclared(
        realm=attacker.name,
        ruler=play.onlooker().polity(attacker.id).ruler,
        other=defender.name,
        war=name,
        reason=claim.reason if claim else "",
        holy=holy,
    )
    war = War(
        id=play.game.new_id(attacker.id, "w"),
        name=name,
        attackers=[attacker.id],
        defenders=[defender.id],
        began=play.date,
        stirred=play.date,
        cause=play.tell(news, EVERYONE, [attacker.id, defender.id], cause),
    )
    play.game.affairs.wars[war.id] = war
    return war
