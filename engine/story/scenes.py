"""Plays out an event in its scene: what it does, and the question that it puts."""

from typing import TypeVar

from engine.base.optional import look_up
from engine.core import decisions, narration, outcomes
from engine.core.play import Play
from engine.rules.story import Answer, Happening
from engine.state.decisions import Decision, Option, Scene
from engine.state.realm import Realm
from engine.story import casting, service
from engine.story.drawing import Drawn

H = TypeVar("H", bound=Happening)

EVENT = "event"


def happen(
    play: Play,
    realm: Realm,
    drawn: Drawn[H],
    told: str,
    cause: str,
    *,
    keeping: int = 0,
    public: bool = True,
) -> None:
    """Carry out an entry that has just been told. A realm with too much to decide takes the default at once."""
    row, scene = drawn.row, drawn.scene
    outcomes.apply(play, realm, row.outcome, scene, row.name, cause)
    if row.joins and len(realm.aides) < play.rules.new_officers.most_aides:
        service.take_on(play, realm, row.joins, scene.person, cause)
    if aide := look_up(realm.officers, scene.officer):
        if row.leaves and aide in service.free_to_leave(realm):
            service.walk_out(play, realm, aide, cause)
        elif public and casting.seeks_malcontent(row):
            service.say_why(play, realm, aide, cause)
    if not row.answers:
        return
    decision = Decision(
        kind=EVENT,
        realm=realm.id,
        row=drawn.id,
        title=row.name,
        text=f"{told} {narration.fill(play, realm, scene, row.question)}".strip(),
        options=[option(play, realm, scene, key, answer) for key, answer in row.answers.items()],
        default=row.default,
        due=play.date.next_turn(),
        scene=scene,
        cause=cause,
        public=public,
        takes_words=True,
    )
    decisions.put_if_room(play, realm, decision, keeping)


def option(play: Play, realm: Realm, scene: Scene, key: str, answer: Answer) -> Option:
    price = dict(answer.price)
    if answer.cost:
        price["coin"] = price.get("coin", 0) + max(1, outcomes.share_of_collect(play.rules, realm, answer.cost))
    return Option(
        key=key,
        label=narration.fill(play, realm, scene, answer.label),
        hint=narration.fill(play, realm, scene, answer.hint),
        price=price,
        stakes=answer.stakes,
    )
