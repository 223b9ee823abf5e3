"""A beaten player's way to live on: kneeling to the victor, who cannot refuse it."""

from engine.base.optional import required
from engine.base.phrases import listed, signed
from engine.core import decisions, ledger, renown
from engine.core.known import KnownProvince
from engine.core.play import Play
from engine.core.view import View
from engine.economy import governing, means
from engine.state.decisions import Decision, Option, Scene
from engine.state.events import EVERYONE
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.war import VASSALAGE, War
from engine.war import enacting, occupation, pacts, peace

SUBMISSION = "submission"
KNEEL, FIGHT = "kneel", "fight"


def at_the_brink(view: View) -> list[KnownProvince]:
    """The land that changes hands at the next turn, if that is the capital or leaves less than the rank governs."""
    realm = view.realm
    occupied = [one.id for one in view.provinces if one.occupier and view.affairs.at_war(realm.id, one.occupier)]
    going = [land for land in map(view.land, occupied) if occupation.ends(view, land) <= view.date.next_turn()]
    if not going:
        return []
    going.sort(key=lambda land: land.id != realm.capital)
    maimed = len(realm.provinces) - len(going) < governing.reach(view).value
    return going if maimed or going[0].id == realm.capital else []


def offer(play: Play) -> None:
    for realm in play.realms():
        if going := at_the_brink(play.view(realm)):
            question = _question(play.view(realm), going)
            if decisions.has_room(play, realm, keeping=0):
                decisions.put(play, question)
            else:
                decisions.take(play, question, question.default, answer)


def _question(view: View, going: list[KnownProvince]) -> Decision:
    victor, rule, named = required(going[0].occupier), view.rules.submission, listed(land.name for land in going)
    liege = view.names[view.affairs.liege_of(victor) or victor]
    price = (
        f"The war ends and you keep your land, as a vassal of {liege}. It takes {rule.coin_percent}% of your coin "
        f"now, and {view.rules.deals[VASSALAGE].percent}% of your income. Legitimacy {signed(rule.legitimacy)}, "
        f"and Renown {signed(-rule.renown)}."
    )
    freed = " Your own vassals go free." if view.affairs.vassals_of(view.realm.id) else ""
    return Decision(
        kind=SUBMISSION,
        realm=view.realm.id,
        title=f"Kneel to {view.names[victor]}?",
        text=f"You lose {named} at this seasonal turn, unless you drive the enemy out, make peace or kneel.",
        options=[
            Option(key=KNEEL, label="Kneel", hint=price + freed),
            Option(key=FIGHT, label="Fight on", hint="Only an attack that is already announced can come in time."),
        ],
        default=KNEEL if going[0].id == view.realm.capital else FIGHT,
        due=view.date.next_turn(),
        scene=Scene(other=victor, province=going[0].id),
        cause=hold.cause if (hold := view.affairs.holds.get(going[0].id)) else None,
    )


def answer(play: Play, decision: Decision, option: Option, _: str) -> None:
    """A peace that has been made meanwhile leaves nothing to kneel for."""
    realm, victor = play.game.realms[required(decision.realm)], play.game.polity(required(decision.scene.other))
    affairs = play.game.affairs
    if option.key == KNEEL and (war := affairs.war_between(realm.id, victor.id)):
        liege, event = play.game.polity(affairs.liege_of(victor.id) or victor.id), _leave(play, realm, war)
        if other_war := affairs.war_between(realm.id, liege.id):
            _leave(play, realm, other_war)
        _pay(play, realm, victor, event)
        _yield_renown(play, realm, victor, event)
        _swear(play, realm, liege, event)


def _leave(play: Play, realm: Realm, war: War) -> str:
    return peace.make_peace(play, war, realm, play.game.polity(war.foes_of(realm.id)[0]))


def _pay(play: Play, realm: Realm, victor: Realm | Rival, cause: str) -> None:
    rule, reason = play.rules.submission, f"{realm.name} knelt to {victor.name}"
    coin = -ledger.change(play, realm, "coin", -(realm.coin * rule.coin_percent // 100), reason, cause=cause)
    if isinstance(victor, Realm):
        ledger.change(play, victor, "coin", coin, reason, cause=cause)
    else:
        means.spend(play, victor, -coin, reason, cause)
    ledger.change(play, realm, "legitimacy", rule.legitimacy, reason, cause=cause)


def _yield_renown(play: Play, realm: Realm, victor: Polity, cause: str) -> None:
    """The victor gains it only once from each realm, so that a friend cannot kneel to it year after year."""
    rule, occasion = play.rules.submission, f"{SUBMISSION} {realm.id}"
    renown.grant(play, realm, -rule.renown, f"knelt to {victor.name}", rule.sphere, cause)
    if isinstance(victor, Realm) and occasion not in victor.honoured:
        victor.honoured[occasion] = play.date
        renown.grant(play, victor, rule.renown, f"made {realm.name} kneel", rule.sphere, cause)


def _swear(play: Play, realm: Realm, liege: Polity, cause: str) -> None:
    """The oath takes the place of the truce, so that one who breaks it has nothing to hide behind."""
    affairs = play.game.affairs
    for oath in [pact for pact in affairs.pacts_of(realm.id) if pact.kind == VASSALAGE]:
        if treaty := pacts.treaty_of(play.game.treaties, oath):
            pacts.end_treaty(play, treaty, f"It ended when {realm.name} knelt to {liege.name}.", cause)
        else:
            pacts.dissolve(play, oath, cause)
    if liege is not realm:
        affairs.truces = [truce for truce in affairs.truces if set(truce.parties) != {realm.id, liege.id}]
        sworn = enacting.FealtySworn(liege=liege.name, vassal=realm.name)
        pacts.sign(play, VASSALAGE, liege, realm, play.tell(sworn, EVERYONE, [liege.id, realm.id], cause))
