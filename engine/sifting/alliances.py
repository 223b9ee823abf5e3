"""Realms that have sworn to stand together: two by a pact, or several in a league against one."""

from functools import lru_cache

from engine.base.phrases import listed
from engine.core import storylines
from engine.core.play import Play
from engine.rivals.coalitions import CoalitionJoined
from engine.rules import Rules
from engine.rules.war import Gives
from engine.sifting import live
from engine.state.events import Event, Fact
from engine.state.memory import Did, Memory
from engine.state.storyline import StoryKind
from engine.state.war import VASSALAGE, Pact
from engine.war.pacts import PactBroken, PactLapsed, TreatyBroken, VassalBrokeAway, treaty_of

_LEAGUE = "league against "


def catch_up(play: Play) -> None:
    """Open one for each pact of arms or marriage that has none, and is no term of an open treaty."""
    told = {story.topic for story in live.of_kind(play, StoryKind.ALLIANCE)}
    for pact in _close_pacts(play):
        if (topic := live.topic_of(pact.parties)) not in told:
            treaty = treaty_of(play.game.treaties, pact)
            if not (treaty and treaty.story):
                _open(play, pact)
                told.add(topic)


def read(play: Play, event: Event, deeds: list[Memory]) -> None:
    if isinstance(event.fact, CoalitionJoined):
        _enlist(play, event)
    elif len(event.about) == 2:
        joins, breach = not live.told_in(play, event) and _bears_on_it(play, event, deeds), _breach(event.fact)
        if (joins or breach) and (story := storylines.find(play, StoryKind.ALLIANCE, live.topic_of(event.about))):
            if joins:
                play.join(story, event.id)
            if breach and story.topic not in _holding(play):
                storylines.close(play, story.id, breach)


def review(play: Play) -> None:
    holding = _holding(play)
    for story in live.of_kind(play, StoryKind.ALLIANCE):
        if story.topic not in holding:
            fallen = [one.name for one in map(play.game.polity, story.parties) if not one.standing]
            storylines.close(play, story.id, f"{listed(fallen)} had fallen." if fallen else "It had run its term.")


def _close_pacts(play: Play) -> list[Pact]:
    kinds = _close_kinds(play.rules)
    return [pact for pact in play.game.affairs.pacts if pact.kind in kinds]


@lru_cache(maxsize=32)
def _close_kinds(rules: Rules) -> frozenset[str]:
    return frozenset(key for key, deal in rules.deals.items() if deal.defends or deal.gives is Gives.MARRIAGE)


def _bears_on_it(play: Play, event: Event, deeds: list[Memory]) -> bool:
    """Its making and its end, and any wrong done meanwhile; not every envoy and trade route."""
    return (
        isinstance(event.fact, PactLapsed | VassalBrokeAway)
        or any(one.wrong or one.did is Did.MARRIAGE for one in deeds)
        or any(
            pact.cause == event.id and pact.kind in _close_kinds(play.rules)
            for pact in play.game.affairs.between(*event.about)
        )
    )


def _breach(fact: Fact) -> str:
    match fact:
        case PactBroken(realm=breaker, other=other) | TreatyBroken(realm=breaker, other=other):
            return f"{breaker} had broken its word to {other}."
        case VassalBrokeAway(vassal=vassal, liege=liege):
            return f"{vassal} had thrown off {liege}."
    return ""


def _holding(play: Play) -> set[str]:
    """The topics of the pacts and leagues that still hold."""
    leagues = {_LEAGUE + feared for feared in play.game.affairs.coalitions}
    return leagues | {live.topic_of(pact.parties) for pact in _close_pacts(play)}


def _open(play: Play, pact: Pact) -> None:
    one, other = (play.game.polity(party).name for party in pact.parties)
    if pact.kind == VASSALAGE:
        title, cause = f"The Fealty of {other}", f"by the oath that {other} swore to {one}"
    else:
        title = f"The {'Pact' if play.rules.deals[pact.kind].defends else 'Match'} of {one} and {other}"
        cause = f"by their {play.rules.deals[pact.kind].name.lower()}"
    name, people, topic = live.unused_name(play, title), live.rulers(play, pact.parties), live.topic_of(pact.parties)
    story = storylines.open(play, StoryKind.ALLIANCE, name, pact.parties, topic=topic, people=people, cause=cause)
    story.began = pact.signed if pact.signed < play.date else story.began


def _enlist(play: Play, event: Event) -> None:
    """Whom it is against stays the last of its parties."""
    member, feared = event.about
    name = play.game.polity(feared).name
    league = storylines.find(play, StoryKind.ALLIANCE, _LEAGUE + feared) or storylines.open(
        play,
        StoryKind.ALLIANCE,
        live.unused_name(play, f"The League against {name}"),
        event.about,
        topic=_LEAGUE + feared,
        aim=f"curb {name}",
        cause="for fear of its strength",
    )
    if member not in league.parties:
        league.parties.insert(-1, member)
    live.add_people(league, *live.rulers(play, [member]))
    if event.cause and not play.story_of(event.cause):
        play.join(league, event.cause)
    play.join(league, event.id)
