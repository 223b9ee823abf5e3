"""How a war begins, and who is drawn into it."""

from engine import decisions, ledger
from engine.dominion import payments
from engine.play import Play
from engine.refusal import Refusal
from engine.state.decisions import Decision, Option, Scene
from engine.state.events import EVERYONE, Fact
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.war import Attack, Claim, Coalition, War
from engine.view import View
from engine.war import battles, claims, fronts, pacts

CALL_TO_ARMS = "call-to-arms"


class WarDeclared(Fact, weight=9):
    realm: str
    ruler: str
    other: str
    war: str
    reason: str  # none without a claim
    holy: bool


class WarJoined(Fact, weight=6):
    realm: str
    beside: str
    against: str
    war: str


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
    try:
        check_declaration(fronts.onlooker(play), attacker.id, defender.id)
    except Refusal:
        return False
    return True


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
    view, rule = fronts.onlooker(play), play.rules.declaration
    lands = [land for land in fronts.within_reach(view, attacker.id, defender.id) if fronts.holder(land) == defender.id]
    aim = min(lands, key=lambda land: (land.id != province, fronts.hardness(view, land)), default=None)
    claim = claims.spend(play, attacker, defender)
    cause = cause or (claim.cause if claim else None)
    if broken := pacts.binding(view, attacker.id, defender.id):
        pacts.break_pacts(play, attacker, broken, cause)
    war = _open(play, attacker, defender, aim.name if aim else defender.name, claim, cause)
    if not claim:
        ledger.change(play, attacker, "legitimacy", rule.unjust_legitimacy, "War without a claim", cause=war.cause)
    _become_enemies(play, attacker, defender, war.cause)
    if aim and at_once:
        attack = Attack(attacker=attacker.id, province=aim.id, due=play.date, cause=war.cause)
        battles.fight_at_once(play, fronts.Front(aim, war, (attack,)))
    elif aim:
        fronts.announce(play, attacker, aim, war.cause)
    for leader in (defender, attacker):
        call_allies(play, war, leader)
        _ask_players(play, war, leader)
    return war


def can_join(play: Play, war: War, polity: Polity, beside: str) -> bool:
    """Nobody fights against a friend, or twice against the same foe."""
    view, affairs = fronts.onlooker(play), play.game.affairs
    if war.id not in affairs.wars or beside not in war.parties or polity.id in war.parties or not polity.standing:
        return False
    enemies, comrades = affairs.enemies(polity.id), affairs.comrades(polity.id)
    return not any(friend in enemies for friend in war.side_of(beside)) and not any(
        foe in enemies or foe in comrades or affairs.truce(polity.id, foe) or pacts.binding(view, polity.id, foe)
        for foe in war.foes_of(beside)
    )


def join(play: Play, war: War, polity: Polity, beside: str, cause: str | None = None) -> None:
    foes = [play.game.polity(foe) for foe in war.foes_of(beside)]
    war.side_of(beside).append(polity.id)
    news = WarJoined(realm=polity.name, beside=play.game.polity(beside).name, against=foes[0].name, war=war.name)
    event = play.tell(news, EVERYONE, [polity.id, beside, foes[0].id], cause or war.cause)
    for foe in foes:
        _become_enemies(play, polity, foe, event)


def join_coalition(play: Play, member: Polity, against: Polity, cause: str | None = None) -> None:
    """Add a member, forming the coalition if there is none. The news of it is the caller's to tell."""
    affairs = play.game.affairs
    until = play.date.next_turn(play.rules.coalitions.seasons)
    coalition = affairs.coalitions.setdefault(against.id, Coalition(members=[], until=until))
    if member.id not in coalition.members:
        coalition.members.append(member.id)
    for war in affairs.wars_of(against.id):
        _share(play, war, against.id, cause)


def call_allies(play: Play, war: War, party: Polity) -> None:
    """Rivals who owe it help; one that holds back is asked again each season. All but a leader bring only vassals."""
    view, affairs = fronts.onlooker(play), play.game.affairs
    sworn, leads = (affairs.liege_of(party.id), *affairs.vassals_of(party.id)), war.side_of(party.id)[0] == party.id
    called = (
        pacts.allies(view, party.id, attacking=party.id in war.attackers) if leads else affairs.vassals_of(party.id)
    )
    for ally in filter(None, map(play.game.rivals.get, called)):
        if can_join(play, war, ally, party.id):
            will = play.dice("muster", ally.id, war.id).d(6) + ally.relations.get(party.id, 0)
            if ally.id in sworn or (not ally.scripted and will >= play.rules.declaration.ally_comes_from):
                join(play, war, ally, party.id)
    for foe in list(war.foes_of(party.id)):
        _share(play, war, foe, None)


def answer_call(play: Play, decision: Decision, option: Option, cause: str) -> None:
    realm, leader = play.game.polity(decision.realm or ""), play.game.polity(decision.scene.other or "")
    war = play.game.affairs.wars.get(str(decision.terms["war"]))
    if not (war and can_join(play, war, realm, leader.id)):
        if option.key == "join" and decision.default != "join":
            raise Refusal("You can no longer join that war. Choose the other answer; it will cost nothing.")
    elif option.key == "join":
        join(play, war, realm, leader.id)
    elif decision.default != "join":
        ledger.relate(play, realm, leader, play.rules.declaration.stayed_home, f"{realm.name} stayed at home", cause)
    elif owed := [p for p in play.game.affairs.between(realm.id, leader.id) if play.rules.deals[p.kind].defends]:
        pacts.break_pacts(play, realm, owed)


def _open(play: Play, attacker: Polity, defender: Polity, prize: str, claim: Claim | None, cause: str | None) -> War:
    holy = bool(claim and claim.holy)
    name = f"the {'Holy ' if holy else ''}War for {prize}"
    news = WarDeclared(
        realm=attacker.name,
        ruler=fronts.onlooker(play).polity(attacker.id).ruler,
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


def _become_enemies(play: Play, one: Polity, other: Polity, cause: str | None) -> None:
    for pact in play.game.affairs.between(one.id, other.id):
        pacts.dissolve(play, pact, cause)
    payments.end(play, one, other, cause=cause)
    ledger.relate(play, one, other, play.rules.declaration.relationship, f"{one.name} made war on {other.name}", cause)


def _share(play: Play, war: War, against: str, cause: str | None) -> None:
    """When one of a coalition is fighting the realm that it was formed against, the rest join."""
    members = play.game.affairs.coalition_against(against)
    beside = next((foe for foe in war.foes_of(against) if foe in members), None)
    for member in map(play.game.polity, members):
        if beside and can_join(play, war, member, beside):
            join(play, war, member, beside, cause)


def _ask_players(play: Play, war: War, leader: Polity) -> None:
    attacking, rules = leader.id in war.attackers, play.rules
    foe = play.game.polity(war.foes_of(leader.id)[0])
    for ally in map(play.game.polity, pacts.allies(fronts.onlooker(play), leader.id, attacking=attacking)):
        if not isinstance(ally, Realm) or not can_join(play, war, ally, leader.id):
            continue
        bound = not attacking or play.game.affairs.liege_of(ally.id) == leader.id
        price = (
            f"Breaks your pact: Legitimacy {rules.pacts.broken_legitimacy}, "
            f"relationship {rules.pacts.broken_relationship}."
            if bound
            else f"Relationship {rules.declaration.stayed_home}."
        )
        call = Decision(
            kind=CALL_TO_ARMS,
            realm=ally.id,
            title=f"{leader.name} calls you to arms",
            text=f"{leader.name} {'has declared war on' if attacking else 'is attacked by'} {foe.name}.",
            options=[
                Option(key="join", label="Join the war", hint=f"You will be at war with {foe.name}."),
                Option(key="stay", label="Stay out of it", hint=price),
            ],
            default="join" if bound else "stay",
            due=play.date.next_turn(),
            scene=Scene(other=leader.id),
            terms={"war": war.id},
            cause=war.cause,
        )
        if decisions.has_room(play, ally, keeping=0):
            decisions.put(play, call)
        elif bound:
            join(play, war, ally, leader.id)
