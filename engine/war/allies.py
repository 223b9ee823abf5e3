"""Who is drawn into a war: sworn allies, vassals and coalitions."""

from engine.base.optional import required
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import decisions, ledger, memory
from engine.core.play import Play
from engine.core.view import View
from engine.economy import payments
from engine.state.decisions import CallToArmsTerms, Decision, Option, Scene
from engine.state.events import EVERYONE, Fact
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.war import Coalition, Pact, War
from engine.war import pacts

CALL_TO_ARMS = "call-to-arms"


class WarJoined(Fact, weight=6):
    realm: str
    beside: str
    against: str
    war: str


def can_join(play: Play, war: War, polity: Polity, beside: str) -> bool:
    """Nobody fights against a friend, or twice against the same foe."""
    view, affairs = pacts.with_secrets(play), play.game.affairs
    taken_part = polity.id in (*war.parties, *war.left)
    if war.id not in affairs.wars or beside not in war.parties or taken_part or not polity.standing:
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
    memory.remember(play, polity, play.game.polity(beside), Did.AID, f"the help in {war.name}", event)
    memory.remember(play, polity, foes[0], Did.SIDING, f"the part taken in {war.name}", event)
    for foe in foes:
        become_enemies(play, polity, foe, event)


def join_coalition(play: Play, member: Polity, against: Polity, cause: str | None = None) -> None:
    """Add a member, forming the coalition if there is none. The news of it is the caller's to tell."""
    affairs = play.game.affairs
    until = play.date.next_turn(play.rules.coalitions.seasons)
    coalition = affairs.coalitions.setdefault(against.id, Coalition(members=[], until=until))
    if member.id not in coalition.members:
        coalition.members.append(member.id)
    for war in affairs.wars_of(against.id):
        _share(play, war, against.id, cause)


def call_rivals(play: Play, war: War, party: Polity) -> None:
    """Rivals who owe it help; one that holds back is asked again each season. All but a leader bring only vassals."""
    view, affairs = pacts.with_secrets(play), play.game.affairs
    sworn, leads = (affairs.liege_of(party.id), *affairs.vassals_of(party.id)), party.id in war.leaders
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


def call_new_ally(play: Play, one: Polity, other: Polity) -> None:
    """A pact that is signed while a war is on binds as one that was signed before it."""
    for leader, ally in ((one, other), (other, one)):
        for war in play.game.affairs.wars_of(leader.id):
            if leader.id in war.leaders:
                call_players(play, war, leader, only=ally)


def call_players(play: Play, war: War, leader: Polity, only: Polity | None = None) -> None:
    """Each is asked once. One that is bound to come, and has too much to decide, comes unasked."""
    attacking, rules = leader.id in war.attackers, play.rules
    foe = play.game.polity(war.foes_of(leader.id)[0])
    for ally in map(play.game.polity, pacts.allies(pacts.with_secrets(play), leader.id, attacking=attacking)):
        if not isinstance(ally, Realm) or (only and ally is not only) or not can_join(play, war, ally, leader.id):
            continue
        if any(
            one.realm == ally.id and one.terms == CallToArmsTerms(war=war.id) for one in play.game.decisions.values()
        ):
            continue
        bound = not attacking or play.game.affairs.liege_of(ally.id) == leader.id
        sworn = [one for one in play.game.treaties.values() if any(map(one.covers, _owed(play, ally, leader)))]
        price = (
            f"Breaks {sworn[0].name if sworn else 'your pact'}: Legitimacy {signed(rules.pacts.broken_legitimacy)}, "
            f"relationship {signed(rules.pacts.broken_relationship)}."
            if bound
            else f"Relationship {signed(rules.declaration.stayed_home)}."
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
            terms=CallToArmsTerms(war=war.id),
            cause=war.cause,
        )
        if decisions.has_room(play, ally, keeping=0):
            decisions.put(play, call)
        elif bound:
            join(play, war, ally, leader.id)


def suppose_answer(view: View, decision: Decision, option: Option) -> View:
    war = view.affairs.wars.get(decision.terms_as(CallToArmsTerms).war)
    if war is None or option.key != "join":
        return view
    joined = war.copied()
    joined.side_of(required(decision.scene.other)).append(view.realm.id)
    return view.supposing(affairs={"wars": view.affairs.wars | {war.id: joined}})


def answer_call(play: Play, decision: Decision, option: Option, cause: str) -> None:
    realm, leader = play.game.polity(required(decision.realm)), play.game.polity(required(decision.scene.other))
    war = play.game.affairs.wars.get(decision.terms_as(CallToArmsTerms).war)
    if not (war and can_join(play, war, realm, leader.id)):
        if option.key == "join" and decision.default != "join":
            raise Refusal("You can no longer join that war. Choose the other answer; it will cost nothing.")
    elif option.key == "join":
        join(play, war, realm, leader.id)
    elif decision.default != "join":
        ledger.relate(play, realm, leader, play.rules.declaration.stayed_home, f"{realm.name} stayed at home", cause)
    elif owed := _owed(play, realm, leader):
        pacts.break_pacts(play, realm, owed)


def _owed(play: Play, one: Polity, other: Polity) -> list[Pact]:
    between = pacts.with_secrets(play).affairs.between(one.id, other.id)
    return [pact for pact in between if play.rules.deals[pact.kind].defends]


def become_enemies(play: Play, one: Polity, other: Polity, cause: str | None) -> None:
    for pact in pacts.with_secrets(play).affairs.between(one.id, other.id):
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
