"""Domain matters: announced at one turn and delegated at the next, unless a player claims one as a scene."""

from engine.base.refusal import Refusal
from engine.core import custom_answers, decisions, narration, outcomes
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.economy.lots import realms_by_lot
from engine.rules.outcomes import Stakes
from engine.rules.story import EVENT_DIE, Matter
from engine.state.decisions import Decision, MatterTerms, Option, Scene
from engine.state.domain import PendingMatter
from engine.state.events import Fact, only
from engine.state.realm import Realm
from engine.story import drawing

SCENE = "scene"

_DELEGATE = Option(key="delegate", label="Leave it to the dice", hint="It is delegated after all.")


class MatterAnnounced(Fact):
    title: str
    told: str
    due: str


class MatterClaimed(Fact):
    title: str


class MatterDelegated(Fact, weight=2):
    title: str
    roll: int
    went_well: bool
    told: str


def delegate_matters(play: Play) -> None:
    for realm in play.realms():
        due = [matter for matter in realm.matters if matter.due <= play.date]
        realm.matters = [matter for matter in realm.matters if matter.due > play.date]
        for matter in due:
            if matter.scene.province in realm.provinces:
                _delegate(play, realm, play.rules.matters[matter.kind], matter.scene, matter.id, matter.cause)


def announce_matters(play: Play) -> None:
    taken: list[str] = []
    for realm in realms_by_lot(play, "first matter"):
        dice = play.dice("new matter", realm.id)
        for _ in range(_domains(play.view(realm)) if play.rules.ranks[realm.rank].domain_matters else 0):
            if found := drawing.deal(play, realm, "matters", play.rules.matters, dice, taken):
                _announce(play, realm, found)


@deed
def claim(play: Play, realm: Realm, matter_id: str) -> Decision:
    """Take a matter out of the turn's hands, to be played as a scene. Returns what the GM is asked."""
    matter = next((matter for matter in realm.matters if matter.id == matter_id), None)
    if matter is None:
        raise Refusal("That matter has already been settled or claimed.")
    realm.matters.remove(matter)
    row = play.rules.matters[matter.kind]
    asked = Decision(
        kind=SCENE,
        realm=None,
        concerns=realm.id,
        title=f"{realm.name}: {row.name}",
        text=f"{matter.text}\n\n{custom_answers.CLAIMED}",
        options=[
            Option(key="well", label="It went well", stakes=Stakes(outcome=row.well, told=row.told_well)),
            Option(key="badly", label="It went badly", stakes=Stakes(outcome=row.badly, told=row.told_badly)),
            _DELEGATE,
        ],
        default=_DELEGATE.key,
        due=None,
        scene=matter.scene,
        terms=MatterTerms(matter=matter.kind),
        cause=play.tell(MatterClaimed(title=row.name), only(realm.id), cause=matter.cause),
        public=True,
    )
    return decisions.put(play, asked)


def scene_settled(play: Play, asked: Decision, option: Option, cause: str) -> None:
    if option.key == _DELEGATE.key and (realm := decisions.concerned(play, asked)):
        row = play.rules.matters[asked.terms_as(MatterTerms).matter]
        _delegate(play, realm, row, asked.scene, asked.id, asked.cause)


def _announce(play: Play, realm: Realm, found: drawing.Drawn[Matter]) -> None:
    row, scene = found.row, found.scene
    told, due = narration.fill(play, realm, scene, narration.aside(play, realm, row.told)), play.date.next_turn()
    matter = PendingMatter(
        id=play.game.new_id(realm.id, "m"),
        kind=found.key,
        text=told,
        due=due,
        scene=scene,
        cause=play.tell(MatterAnnounced(title=row.name, told=told, due=str(due)), only(realm.id)),
    )
    realm.matters.append(matter)


def _delegate(play: Play, realm: Realm, row: Matter, scene: Scene, key: str, cause: str | None) -> None:
    roll = play.dice("matter", realm.id, key).d(EVENT_DIE)
    well = roll >= play.rules.delegating.goes_well
    told, audience = narration.tell_of(
        play, realm, scene, row.told_well if well else row.told_badly, stale_for=narration.SMALL_TALK_STALE_FOR
    )
    delegated = MatterDelegated(title=row.name, roll=roll, went_well=well, told=told)
    event = play.tell(delegated, audience, [realm.id], cause)
    outcomes.apply(play, realm, row.well if well else row.badly, scene, row.name, event)


def _domains(view: View) -> int:
    return max(1, len(view.realm.provinces) // view.rules.delegating.provinces)
