"""A quarrel between two realms becomes a feud at one grave wrong, or at a second small one."""

from engine.base.calendar import Date
from engine.core import storylines
from engine.core.play import Play
from engine.rivals.borders import BorderKindness
from engine.rivals.moves import challenge, demand, goodwill, mediation, warpath
from engine.sifting import live
from engine.state.events import EVERYONE, Event, Fact
from engine.state.memory import GRAVITY, Did, Memory
from engine.state.storyline import StoryKind, Storyline
from engine.story.family import Married
from engine.war import pacts
from engine.war.deals import OfferBrought
from engine.war.enacting import FealtySworn, HousesJoined, LoanMade, PactSigned
from engine.war.pacts import PactLapsed

CLIMBS_WITHIN = 8  # seasons from one small wrong to the next
DIES_DOWN_AFTER = 6  # seasons without news

# By the wrong that began it: its name, and what the doer was after.
_NAMES = {
    Did.RAID: ("The {place} Raids", "plunder the borders of {to}"),
    Did.DEMAND: ("The Quarrel over {place}", "squeeze {to} for land or tolls"),
    Did.CLAIM: ("The Claim to {place}", "gain land from {to}"),
    Did.CONQUEST: ("The Quarrel over {place}", "keep {place}"),
    Did.DENUNCIATION: ("The Sermons against {to}", "turn {to} from its faith"),
    Did.UNDERCUTTING: ("The Trade Quarrel of {by} and {to}", "take the trade of {to}"),
    Did.PLOT: ("The Plot of {by} against {to}", "weaken {to} from within"),
    Did.BROKEN_PACT: ("The Broken Word of {by}", ""),
}
_UNNAMED = ("The Feud of {by} and {to}", "")

# These read the fields of their facts.
_SETTLED_BY: dict[type[Fact], str] = {
    challenge.DuelWon: "{realm} won the duel that settled it.",
    challenge.DuelLost: "{rival} won the duel that settled it.",
    challenge.ApologyMade: "{realm} apologised to {rival}.",
    challenge.ReparationsPaid: "{realm} paid {rival} to forget it.",
    demand.TollAgreed: "{realm} bought peace from {rival} with a toll.",
    demand.ProvinceYielded: "{realm} gave {province} up to {rival}.",
    mediation.FeudSettled: "{rival} reconciled {realm} and {foe}.",
    FealtySworn: "{vassal} became the vassal of {liege}.",
    HousesJoined: "{realm} and {other} made it up with a wedding.",
    Married: "{officer} of {realm} married into the other side.",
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
_NO_PART_OF_IT = (BorderKindness, goodwill.EnvoysCame, LoanMade, OfferBrought, PactLapsed)


class FeudEnded(Fact, weight=4):
    feud: str
    realm: str  # who began it
    other: str
    began: Date
    outcome: str
    unprompted: bool  # whether no other news has said how it ended


def read(play: Play, event: Event) -> None:
    pair = event.about[1:] if isinstance(event.fact, mediation.FeudSettled) else event.about
    if len(pair) != 2 or isinstance(event.fact, _NO_PART_OF_IT):
        return
    if isinstance(event.fact, PactSigned) and all(
        pact.cause != event.id for pact in pacts.binding(play.onlooker(), *pair)
    ):
        return
    told, feud = live.told_in(play, event), live.between(play, StoryKind.FEUD, pair)
    spoken_for = told is not None and set(pair) <= set(told.parties) and told.kind is not StoryKind.ALLIANCE
    if not spoken_for and (feud := feud or _begin(play, event)):
        play.join(feud, event.id)
    if feud:
        if _grievance(play, event):  # Under another story's name, it still keeps the quarrel warm.
            feud.stirred = event.happened
        _advance(play, feud, event)


def review(play: Play) -> None:
    for feud in live.of_kind(play, StoryKind.FEUD):
        one, other = map(play.game.polity, feud.parties)
        quiet = play.date.seasons - feud.stirred.seasons
        if quiet > 0 and play.date.ends_season:
            feud.watch = ""
        if fallen := next((party for party in (one, other) if not party.standing), None):
            end(play, feud, f"{fallen.name} was no more.")
        elif play.game.affairs.at_war(one.id, other.id):
            end(play, feud, f"{one.name} and {other.name} went to war.")
        elif quiet >= DIES_DOWN_AFTER and play.date.ends_season:
            end(play, feud, "Both sides let it drop.")


def _advance(play: Play, feud: Storyline, event: Event) -> None:
    fact, fields = event.fact, vars(event.fact)
    if settled := _SETTLED_BY.get(type(fact)):
        end(play, feud, settled.format_map(fields), event.id)
    elif isinstance(fact, PactSigned):
        end(play, feud, f"{fact.realm} and {fact.other} made it up with their {fact.pact}.", event.id)
    else:
        feud.watch = _LOOMS.get(type(fact), "").format_map(fields)


def _grievance(play: Play, event: Event) -> Memory | None:
    """The wrong that this event was, or that it complains of."""
    wrongs = [one for one in play.game.memories if {one.by, one.to} == set(event.about) and not one.private]
    if isinstance(event.fact, challenge.ChallengeSent | warpath.WarningGiven):
        return next((one for one in reversed(wrongs) if one.to == event.about[0] and not one.kindness), None)
    return next((one for one in wrongs if one.cause == event.id and one.wrong), None)


def _begin(play: Play, event: Event) -> Storyline | None:
    wrong = _grievance(play, event)
    if wrong is None or wrong.did is Did.WAR:
        return None
    topic = live.topic_of(event.about)
    past = [
        story.ended
        for kind in (StoryKind.FEUD, StoryKind.WAR)
        for story in storylines.on_topic(play, kind, topic)
        if story.ended
    ]
    lately = [
        one
        for one in play.onlooker().memories
        if {one.by, one.to} == set(event.about) and not one.kindness and one.date <= wrong.date and one is not wrong
        if play.date.seasons - one.date.seasons <= CLIMBS_WITHIN and all(one.date > ended for ended in past)
    ]
    earlier = [one for one in lately if one.wrong and one.did is not Did.WAR]
    if not (earlier or type(event.fact) in _LOOMS or GRAVITY[wrong.did] < -1):
        return None
    first = earlier[0] if earlier else wrong
    snub = next((one for one in reversed(lately) if one.to == first.by and one.date < first.date), None)
    names = play.onlooker().names
    place = play.game.provinces[first.province].name if first.province in play.game.provinces else names[first.to]
    title, aim = (
        words.format(by=names[first.by], to=names[first.to], place=place) for words in _NAMES.get(first.did, _UNNAMED)
    )
    feud = storylines.open(
        play,
        StoryKind.FEUD,
        live.unused_name(play, title),
        [first.by, first.to],
        topic=topic,
        people=live.rulers(play, [first.by, first.to]),
        aim=aim,
        cause=f"with {first.what}" + (f", after {snub.what}" if snub else ""),
        stake=place if first.did in (Did.DEMAND, Did.CLAIM) else "",
        event=event.id,
    )
    feud.began = first.date
    return feud


def end(play: Play, feud: Storyline, outcome: str, cause: str | None = None) -> None:
    one, other = (play.game.polity(party).name for party in feud.parties)
    ended = FeudEnded(feud=feud.name, realm=one, other=other, began=feud.began, outcome=outcome, unprompted=not cause)
    play.tell(ended, EVERYONE, feud.parties, cause, story=feud.id)
    storylines.close(play, feud.id, outcome)
