"""Two Aides fall out, and work the worse for it until they are made to work together or one of them wins."""

from collections.abc import Sequence
from itertools import combinations

from engine.base.optional import look_up
from engine.core import storylines
from engine.core.labour import Labour
from engine.core.play import Play
from engine.rules import Rules
from engine.sifting.live import topic_of, unused_name
from engine.state.events import EVERYONE, Fact
from engine.state.officer import Officer
from engine.state.people import Quarrel
from engine.state.realm import Realm
from engine.state.storyline import StoryKind
from engine.story import service


class OfficersFellOut(Fact, weight=6):
    realm: str
    one: str
    other: str
    why: str
    penalty: int


class OfficersReconciled(Fact, weight=5):
    realm: str
    one: str
    other: str
    worked: bool  # together, or else the realm made peace between them


class QuarrelLost(Fact, weight=5):
    realm: str
    winner: str
    loser: str


def clash(rules: Rules, one: Officer, other: Officer) -> bool:
    return other.trait in service.trait_of(rules, one).clashes or one.trait in service.trait_of(rules, other).clashes


def have_quarrelled(play: Play, one: Officer, other: Officer) -> bool:
    """As long as its storyline is remembered."""
    return bool(storylines.on_topic(play, StoryKind.LIFE, _topic(one, other)))


def begin(play: Play, realm: Realm, one: Officer, other: Officer, why: str) -> None:
    """A court has one quarrel at a time, and it is never a ruler's or an Adventurer's."""
    if realm.quarrel or not all(each in service.free_to_leave(realm) for each in (one, other)):
        return
    story = storylines.open(
        play,
        StoryKind.LIFE,
        unused_name(play, f"The Quarrel of {one.name} and {other.name}"),
        [realm.id],
        topic=_topic(one, other),
        people=[one.styled, other.styled],
        cause=why,
        watch=f"The court of {realm.name} must soon choose between {one.name} and {other.name}.",
    )
    realm.quarrel = Quarrel(between=(one.id, other.id), began=play.date, story=story.id)
    penalty = play.rules.quarrels.penalty
    news = OfficersFellOut(realm=realm.name, one=one.styled, other=other.styled, why=why, penalty=penalty)
    play.tell(news, EVERYONE, [realm.id], story=story.id)


def end(play: Play, realm: Realm, outcome: str = "") -> None:
    if realm.quarrel:
        storylines.close(play, realm.quarrel.story, outcome)
        realm.quarrel = None


def review(play: Play, realm: Realm, labours: Sequence[Labour]) -> None:
    if (quarrel := realm.quarrel) is None:
        if play.date.ends_season:
            _begin_by_chance(play, realm)
        return
    one, other = (look_up(realm.officers, key) for key in quarrel.between)
    free = service.free_to_leave(realm)
    if not (one and other and one in free and other in free):
        end(play, realm)
    elif (worked := any(set(quarrel.between) <= each.crew for each in labours)) or any(
        each.is_any(play.rules.quarrels.on) for each in labours
    ):
        made_up = OfficersReconciled(realm=realm.name, one=one.styled, other=other.styled, worked=worked)
        play.tell(made_up, EVERYONE, [realm.id], story=quarrel.story)
        end(play, realm, f"{one.styled} and {other.styled} of {realm.name} made it up.")
    elif play.date.seasons - quarrel.began.seasons >= play.rules.quarrels.seasons:
        # Not by Loyalty, which the news would give away.
        loser, winner = play.dice("quarrel", realm.id).shuffled((one, other))
        lost = QuarrelLost(realm=realm.name, winner=winner.styled, loser=loser.styled)
        event = play.tell(lost, EVERYONE, [realm.id], story=quarrel.story)
        service.slight(play, realm, loser, f"being worsted by {winner.styled}", event, play.rules.wanting.least)
        end(play, realm, f"{winner.styled} of {realm.name} got the better of {loser.styled}.")


def _begin_by_chance(play: Play, realm: Realm) -> None:
    dice = play.dice("falling out", realm.id)
    if not dice.chance(play.rules.quarrels.chance):
        return
    pairs = combinations((aide for aide in service.free_to_leave(realm) if aide.trait), 2)
    if clashing := [pair for pair in pairs if clash(play.rules, *pair) and not have_quarrelled(play, *pair)]:
        one, other = dice.pick(clashing)
        first, second = (service.trait_of(play.rules, each).name.lower() for each in (one, other))
        begin(play, realm, one, other, f"because {one.name} was {first} and {other.name} {second}")


def _topic(one: Officer, other: Officer) -> str:
    return f"quarrel of {topic_of((one.id, other.id))}"
