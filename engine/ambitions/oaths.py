"""Taking an ambition up, in public or in secret, and the ways in which it ends."""

from engine.ambitions import offers
from engine.ambitions.great_deeds import prize_of
from engine.ambitions.progress import progress, row_of, stakes, term
from engine.base.calendar import Date
from engine.base.model import members_of
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import ledger, memory, narration, renown, storylines
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.state.ambitions import Aim, Ambition, Fate, PastAmbition
from engine.state.decisions import AmbitionTerms
from engine.state.events import EVERYONE, Fact, only
from engine.state.memory import Did
from engine.state.realm import Realm
from engine.state.storyline import StoryKind
from engine.war import claims

PAST_KEPT = 40


class AmbitionTaken(Fact):
    aim: str
    due: str


class OathSworn(Fact, weight=6):
    realm: str
    ruler: str
    capital: str
    aim: str
    by: str  # the season in which it falls due


class OathEnded(Fact):
    realm: str
    ruler: str
    aim: str
    done: str
    sworn: Date
    renown: int


class OathKept(OathEnded, weight=7):
    pass


class OathFailed(OathEnded, weight=6):
    pass


class OathAbandoned(OathEnded, weight=6):
    pass


class OathOvertaken(OathEnded, weight=3):
    pass


class SecretAmbitionEnded(Fact):
    aim: str
    fate: str
    renown: int


_ENDINGS: dict[Fate, tuple[type[OathEnded], str]] = {
    Fate.MET: (OathKept, "{realm} {done}."),
    Fate.FAILED: (OathFailed, "{realm} failed to {aim}."),
    Fate.GIVEN_UP: (OathAbandoned, "{realm} gave up its oath to {aim}."),
    Fate.OVERTAKEN: (OathOvertaken, "Events overtook the oath of {realm} to {aim}."),
}


@deed
def choose(play: Play, realm: Realm, aim_id: str, *, sworn: bool) -> Ambition:
    """Take one of the offers. The others go, and new ones are drawn if there is room for another."""
    view = play.view(realm)
    aim = offered(view, aim_id)
    if sworn and not may_swear(view, aim):
        raise Refusal("That cannot be sworn in public, since it would name the author of the plot. Keep it secret.")
    if not offers.stands(view, aim):
        raise Refusal("Things have changed since that was offered. Another will take its place at the seasonal turn.")
    ambition = take(play, realm, aim, sworn=sworn)
    if offers.has_room(play.view(realm)):
        offers.draw(play, realm)
    else:
        realm.aims, realm.next_draw = [], None
    return ambition


@deed
def give_up(play: Play, realm: Realm, ambition_id: str) -> None:
    ambition = held(realm, ambition_id)
    end(play, realm, ambition, Fate.GIVEN_UP)
    if not ambition.awaiting:  # Or giving one up would be a way to draw again.
        realm.aims, realm.next_draw = [], rested(play.view(realm))


def rested(view: View) -> Date:
    """When offers would come again to a realm that gave one up now."""
    return view.date.next_turn(max(1, view.rules.aspiring.giving_up_rests))


def check_room(view: View) -> None:
    if not offers.has_room(view):
        raise Refusal(f"{view.realm.name} holds as many ambitions as it can. One must be met or given up first.")


def offered(view: View, aim_id: str) -> Aim:
    check_room(view)
    if aim := next((aim for aim in offers.on_offer(view) if aim.id == aim_id), None):
        return aim
    raise Refusal("That is no longer on offer. See /ambition.")


def held(realm: Realm, ambition_id: str) -> Ambition:
    if ambition := realm.ambitions.get(ambition_id):
        return ambition
    raise Refusal("That ambition has ended. See /ambition.")


def may_swear(view: View, aim: Aim) -> bool:
    row = row_of(view.rules, aim)
    return not (row and row.covert)


def foe(view: View, aim: Aim) -> str | None:
    """The realm that an oath would anger, and give a claim on."""
    row, other = row_of(view.rules, aim), aim.scene.other
    at_peace = other in view.polities and not view.affairs.at_war(view.realm.id, other)
    return other if row and row.hostile and at_peace else None


def take(play: Play, realm: Realm, aim: Aim, *, sworn: bool, awaiting: bool = False) -> Ambition:
    view = play.view(realm)
    far = progress(view, aim)
    ambition = Ambition(**members_of(aim), realm=realm.id, began=play.date, sworn=sworn, awaiting=awaiting)
    ambition.id = play.game.new_id(realm.id, "ambition")
    if far:
        ambition.start, ambition.goal, ambition.seasons = far.start, far.goal, term(view, aim)
    realm.ambitions[ambition.id] = ambition
    if not awaiting:
        begin(play, realm, ambition)
    return ambition


def begin(play: Play, realm: Realm, ambition: Ambition) -> None:
    ambition.began, ambition.awaiting = play.date, False
    if ambition.sworn:
        proclaim(play, realm, ambition)
    else:
        play.tell(AmbitionTaken(aim=ambition.aim, due=ambition.due.season_name), only(realm.id))


def proclaim(play: Play, realm: Realm, ambition: Ambition) -> None:
    view, row, scene = play.view(realm), row_of(play.rules, ambition), ambition.scene
    ruler, by = view.polity(realm.id).ruler, ambition.due.season_name
    parties = [realm.id, *filter(None, [scene.other])]
    wrong = offers.grievance(play.onlooker(), realm.id, scene.other)
    story = storylines.open(
        play,
        StoryKind.AMBITION,
        narration.fill(play, realm, scene, row.story if row else "The Oath of $ruler"),
        parties,
        people=[ruler],
        aim=ambition.aim,
        cause=memory.grudge(view.names, wrong) if wrong and row and row.hostile else "",
        stake=f"the good name of {realm.name}",
    )
    ambition.story = story.id
    news = OathSworn(realm=realm.name, ruler=ruler, capital=view.land(realm.capital).name, aim=ambition.aim, by=by)
    event = play.tell(news, EVERYONE, parties, story=story.id)
    if against := foe(view, ambition):
        other, oath = play.game.polity(against), f"the oath to {ambition.aim}"
        claims.grant(play, realm, other, oath, event)
        memory.remember(play, realm, other, Did.CLAIM, oath, event, province=scene.province)
        ledger.relate(play, realm, other, play.rules.oaths.relationship, f"The oath of {realm.name}", event)


def end(play: Play, realm: Realm, ambition: Ambition, fate: Fate) -> None:
    if ambition.awaiting:  # It never began.
        drop(play, realm, ambition)
        return
    gain, loss = stakes(play.rules, ambition, sworn=ambition.sworn)
    won = gain if fate is Fate.MET else 0 if fate is Fate.OVERTAKEN else -loss
    event = _tell_end(play, realm, ambition, fate, won)
    row, scene = row_of(play.rules, ambition), ambition.scene
    what = ambition.done if fate is Fate.MET else f"did not keep its oath to {ambition.aim}"
    prize = prize_of(play, scene.province, scene.other) if row and row.hostile else None
    renown.grant(play, realm, won, what, ambition.sphere, event, secret=not ambition.sworn, prize=prize)
    if fate is Fate.MET:
        ledger.change(play, realm, "ambitions_met", 1, ambition.name, cause=event, routine=True)
    past = PastAmbition(
        name=ambition.name,
        row=ambition.row,
        scene=scene,
        sworn=ambition.sworn,
        began=ambition.began,
        ended=play.today,
        fate=fate,
        renown=won,
        missed=_missed(play.view(realm), ambition) if fate is Fate.FAILED else None,
    )
    realm.past_ambitions = [*realm.past_ambitions, past][-PAST_KEPT:]
    drop(play, realm, ambition)


def drop(play: Play, realm: Realm, ambition: Ambition) -> None:
    """Take it off the sheet, with whatever the GM was to be asked about it."""
    del realm.ambitions[ambition.id]
    storylines.close(play, ambition.story, f"No more was heard of the oath of {realm.name}.")
    for key in questions(play, ambition):
        del play.game.decisions[key]


def questions(play: Play, ambition: Ambition) -> list[str]:
    """The ids of the GM's decisions about it."""
    asked = play.game.decisions.items()
    return [key for key, one in asked if isinstance(one.terms, AmbitionTerms) and one.terms.ambition == ambition.id]


def _missed(view: View, ambition: Ambition) -> Aim | None:
    """An oath that was short of its goal, and needed only to reach it."""
    row, far = row_of(view.rules, ambition), progress(view, ambition)
    simple = row and row.goal and row.goal.hold == 1 and not row.keeps
    if not (ambition.sworn and simple and far and not far.reached):
        return None
    return Aim.from_data(ambition)


def _tell_end(play: Play, realm: Realm, ambition: Ambition, fate: Fate, won: int) -> str:
    if not ambition.sworn:
        return play.tell(SecretAmbitionEnded(aim=ambition.aim, fate=fate.value, renown=won), only(realm.id))
    (kind, outcome), story = _ENDINGS[fate], look_up(play.game.storylines, ambition.story)
    news = kind(
        realm=realm.name,
        ruler=play.onlooker().polity(realm.id).ruler,
        aim=ambition.aim,
        done=ambition.done,
        sworn=story.began if story else ambition.began,
        renown=won,
    )
    event = play.tell(news, EVERYONE, story.parties if story else [realm.id], story=story.id if story else None)
    storylines.close(play, ambition.story, outcome.format(realm=realm.name, aim=ambition.aim, done=ambition.done))
    return event
