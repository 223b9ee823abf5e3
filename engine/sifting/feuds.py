"""A feud, from its opening to its end. A demand or a challenge that is part of none is a story of its own."""

from msgspec.structs import asdict

from engine.base.calendar import Date
from engine.core import storylines
from engine.core.play import Play
from engine.rivals.borders import BorderKindness
from engine.rivals.designs.approach import DesignGranted
from engine.rivals.designs.strokes import Reconciled
from engine.rivals.grievances import AmendsPaid
from engine.rivals.move import OpenMove
from engine.rivals.moves import challenge, demand, goodwill, mediation, warpath
from engine.sifting import live, wrongs
from engine.state.events import EVERYONE, Event, Fact
from engine.state.memory import Memory
from engine.state.storyline import StoryKind, Storyline
from engine.story.family import Married
from engine.war import pacts
from engine.war.deals import OfferBrought
from engine.war.enacting import FealtySworn, HousesJoined, LoanMade, PactSigned
from engine.war.pacts import PactLapsed

DIES_DOWN_AFTER = 6  # seasons without news

# These read the fields of their facts.
_SETTLED_BY: dict[type[Fact], str] = {
    challenge.DuelWon: "{realm} won the duel that settled it.",
    challenge.DuelLost: "{rival} won the duel that settled it.",
    challenge.ApologyMade: "{realm} apologised to {rival}.",
    challenge.ReparationsPaid: "{realm} paid {rival} to forget it.",
    AmendsPaid: "The amends that {rival} paid had settled it.",
    demand.TollAgreed: "The price of peace was a toll, paid by {realm}.",
    demand.ProvinceYielded: "{realm} gave {province} up to {rival}.",
    mediation.FeudSettled: "{rival} reconciled {realm} and {foe}.",
    Reconciled: "{rival} reconciled {realm} and {foe}.",
    DesignGranted: "{realm} gave {rival} what it asked.",
    FealtySworn: "{vassal} became the vassal of {liege}.",
    HousesJoined: "The two made it up with a wedding.",
    Married: "A wedding made it up, when {officer} of {realm} married {spouse}.",
}
_LOOMS: dict[type[Fact], str] = {
    demand.DemandMade: "{realm} must pay {rival}, give up {province}, or refuse and risk a war.",
    demand.DemandRefused: "{rival} now has its pretext for a war on {realm}.",
    challenge.ChallengeSent: "{rival} waits for {realm} to fight, pay or apologise.",
    challenge.ChallengeSpurned: "{rival} now has its pretext for a war on {realm}.",
    warpath.ClaimFound: "{rival} may yet come for {province}, charter in hand.",
    warpath.HolyCauseCalled: "{rival} may make holy war on {realm}.",
    warpath.WarningGiven: "{rival} makes war on {realm} next season, unless it is appeased.",
}
_ASKS: dict[type[Fact], str] = {
    demand.DemandMade: "The Demand for {province}",
    challenge.ChallengeSent: "The Glove from {rival}",
}
_NO_PART_OF_IT = (BorderKindness, goodwill.EnvoysCame, LoanMade, OfferBrought, PactLapsed)


class FeudEnded(Fact, weight=4):
    feud: str
    realm: str  # who began it
    other: str
    began: Date
    outcome: str


def read(play: Play, event: Event, deeds: list[Memory], feuds: list[Storyline]) -> None:
    """A feud that the event begins is added to the `feuds` of the month, of which some may since have ended."""
    pair = _between(event)
    if len(pair) != 2 or isinstance(event.fact, _NO_PART_OF_IT):
        return
    if isinstance(event.fact, PactSigned) and all(
        pact.cause != event.id for pact in pacts.binding(play.onlooker(), *pair)
    ):
        return
    told, feud = live.told_in(play, event), live.led_by((one for one in feuds if not one.ended), pair)
    spoken_for = told is not None and set(pair) <= set(told.parties) and not _gives_way(told, event)
    if not (spoken_for or feud) and (feud := _begin(play, event, deeds)):
        feuds.append(feud)
    if feud and not spoken_for:
        play.join(feud, event.id)
    if feud:
        if any(one.wrong and not one.private for one in deeds):
            feud.stirred = event.happened  # A wrong counts even if another storyline tells it.
        _advance(play, feud, event)
    elif not spoken_for:
        _await_answer(play, event)


def review(play: Play) -> None:
    for feud in live.of_kind(play, StoryKind.FEUD):
        one, other = map(play.game.polity, feud.parties)
        quiet = play.date.seasons - feud.stirred.seasons
        if quiet > 0 and play.date.ends_season:
            feud.watch = ""
        if fallen := next((party for party in (one, other) if not party.standing), None):
            end(play, feud, f"It ended with the fall of {fallen.name}.")
        elif war := play.game.affairs.war_between(one.id, other.id):
            story = play.game.storylines.get(war.story or "")
            end(play, feud, f"It was swallowed up in {(story or war).name.replace('The ', 'the ', 1)}.")
        elif quiet >= DIES_DOWN_AFTER and play.date.ends_season:
            end(play, feud, "Both sides let it drop.")


def end(play: Play, feud: Storyline, outcome: str, cause: str | None = None) -> None:
    one, other = (play.game.polity(party).name for party in feud.parties)
    ended = FeudEnded(feud=feud.name, realm=one, other=other, began=feud.began, outcome=outcome)
    play.tell(ended, EVERYONE, feud.parties, cause, story=feud.id)
    storylines.close(play, feud.id, outcome)


def _between(event: Event) -> tuple[str, ...]:
    """A mediator is named before the two, and a design's third party after them."""
    if isinstance(event.fact, mediation.FeudSettled | Reconciled):
        return event.about[1:]
    return event.about[:2] if isinstance(event.fact, DesignGranted) else event.about


def _gives_way(story: Storyline, event: Event) -> bool:
    """A design aims its rival's other moves, but they are wrongs in their own right."""
    bond = story.kind in (StoryKind.ALLIANCE, StoryKind.TREATY)
    return bond or (story.kind is StoryKind.DESIGN and isinstance(event.fact, OpenMove))


def _begin(play: Play, event: Event, deeds: list[Memory]) -> Storyline | None:
    """None that would be over as soon as it was named."""
    if not any(one.wrong for one in deeds):
        return None
    answered = any(set(event.about) <= set(one.about) for one in play.unsifted if type(one.fact) in _SETTLED_BY)
    standing = all(play.game.polity(party).standing for party in event.about)
    if answered or len(event.about) > 2 or not standing or play.game.affairs.at_war(*event.about[:2]):
        return None
    return wrongs.feud_from(play, event)


def _advance(play: Play, feud: Storyline, event: Event) -> None:
    fact, fields = event.fact, asdict(event.fact)
    if settled := _SETTLED_BY.get(type(fact)):
        end(play, feud, settled.format_map(fields), event.id)
    elif isinstance(fact, PactSigned):
        end(play, feud, f"The two made it up with their {fact.pact}.", event.id)
    else:
        feud.watch = _LOOMS.get(type(fact), "").format_map(fields)


def _await_answer(play: Play, event: Event) -> None:
    kind, fields = type(event.fact), asdict(event.fact)
    if event.cause and (asked := storylines.find(play, StoryKind.CHAIN, live.ASKED + event.cause)):
        play.join(asked, event.id)
    elif kind in _ASKS and any(decision.cause == event.id for decision in play.game.decisions.values()):
        name, watch = live.unused_name(play, _ASKS[kind].format_map(fields)), _LOOMS[kind].format_map(fields)
        topic = live.ASKED + event.id
        storylines.open(play, StoryKind.CHAIN, name, event.about, topic=topic, watch=watch, event=event.id)
