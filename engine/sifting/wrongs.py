"""When wrongs between two realms add up to a feud, and what it is then called."""

from engine.core import storylines
from engine.core.play import Play
from engine.court.secrets import PlotUncovered
from engine.economy.provinces import Seceded
from engine.rivals import amity
from engine.sifting import live, motives
from engine.state.events import Event
from engine.state.memory import GRAVITY, WARRING, Did, Memory
from engine.state.storyline import StoryKind, Storyline

CLIMBS_WITHIN = 8  # seasons
# The gravity of the wrongs, of which only the worst of each season counts.
_ENOUGH, _ENOUGH_AMONG_RIVALS = 4, 6

# By the wrong that began it: its name, its cause, and what the doer was after.
_WORDS = {
    Did.RAID: ("The {place} Feud", "when it raided {place}", "plunder the borders of {to}"),
    Did.DEMAND: ("The Feud over {place}", "when it demanded {place}", "squeeze {to} for land or tolls"),
    Did.CLAIM: ("The Feud over {place}", "when it laid claim to {place}", "gain land from {to}"),
    Did.CONQUEST: ("The Feud over {place}", "with {what}", "keep {place}"),
    Did.DENUNCIATION: ("The Pulpit Feud of {by} and {to}", "when it denounced the faith of {place}", ""),
    Did.UNDERCUTTING: ("The Market Feud of {by} and {to}", "when it set out to ruin the trade of {to}", ""),
    Did.PLOT: ("The Spies' Feud of {by} and {to}", "when it was found to be behind {what}", "weaken {to} from within"),
    Did.BROKEN_PACT: ("The Feud of {by} and {to}", "when it broke its word to {to}", ""),
}
_UNNAMED = ("The Feud of {by} and {to}", "with {what}", "")


def explain(play: Play, event: Event, deeds: list[Memory]) -> None:
    """Note why it was done, if it is the first such wrong of late, and the two are at peace."""
    for deed in (one for one in deeds if one.wrong and not one.private):
        if isinstance(event.fact, Seceded) and deed.province:
            deed.why = motives.of_secession(play, deed.to, deed.province)
        elif deed.did not in (*WARRING, Did.CONQUEST) and not play.game.affairs.at_war(deed.by, deed.to):
            own = (one for one in _unsettled(play, (deed.by, deed.to)) if (one.by, one.did) == (deed.by, deed.did))
            if next(own, None) is deed:
                deed.why = motives.of(play, deed, event.fact.done if isinstance(event.fact, PlotUncovered) else None)


def feud_from(play: Play, event: Event) -> Storyline | None:
    """Open one, if this event is a wrong that follows enough others."""
    wrongs = [one for one in _unsettled(play, event.about) if one.wrong and one.did not in WARRING]
    worst = {one.date.seasons: -GRAVITY[one.did] for one in sorted(wrongs, key=lambda one: -GRAVITY[one.did])}
    enough = _ENOUGH if play.game.realms.keys() & set(event.about) else _ENOUGH_AMONG_RIVALS
    if len(worst) < 2 or sum(worst.values()) < enough or all(one.cause != event.id for one in wrongs):
        return None
    first, names = wrongs[0], play.onlooker().names
    place = play.game.provinces[first.province].name if first.province in play.game.provinces else names[first.to]
    title, cause, aim = (
        words.format(by=names[first.by], to=names[first.to], place=place, what=first.what)
        for words in _WORDS.get(first.did, _UNNAMED)
    )
    feud = storylines.open(
        play,
        StoryKind.FEUD,
        live.unused_name(play, title),
        [first.by, first.to],
        topic=live.topic_of(event.about),
        people=live.rulers(play, [first.by, first.to]),
        aim=aim,
        cause=f"{cause}, {first.why or motives.of(play, first)}",
        stake=place if first.did in (Did.DEMAND, Did.CLAIM) else "",
        event=event.id,
    )
    feud.began = first.date
    return feud


def _unsettled(play: Play, pair: tuple[str, ...]) -> list[Memory]:
    """The unkindnesses of late between the two that everyone knows of, since they last made it up."""
    topic = live.topic_of(pair)
    dealings = play.onlooker().dealings(*pair)
    stories = [story for story in play.game.storylines.values() if story.topic == topic]
    settled = [story.ended for story in stories if story.ended and story.kind in (StoryKind.FEUD, StoryKind.WAR)]
    settled += [one.date for one in dealings if one.did is Did.MARRIAGE]
    settled += filter(None, [amity.made_up(play, *pair)])
    return [
        one
        for one in dealings
        if not one.kindness and play.date.seasons - one.date.seasons <= CLIMBS_WITHIN
        if all(one.date > date for date in settled)
    ]
