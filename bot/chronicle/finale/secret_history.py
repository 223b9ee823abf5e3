"""Who was behind what. It reads only the kinds of fact that are listed here, so letters and petitions stay private."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.chronicle.grammar import in_words, mid_sentence
from bot.model.finale import Part
from bot.text.markup import bold, bullets, listed
from engine.ambitions.oaths import SecretAmbitionEnded
from engine.base.calendar import Date
from engine.court.secrets import AgentsCaught, PlotUncovered, SecretFoiled, SecretKept
from engine.rivals.designs.ending import DesignEnded
from engine.rivals.designs.forming import DesignFormed
from engine.rivals.designs.meddling import MeddledInSecret
from engine.state.ambitions import Fate
from engine.state.design import Way
from engine.state.events import Event, events_of, facts_of
from engine.state.game import Game
from engine.treaties.signing import SecretTreatySigned
from engine.war.pacts import TreatyBroken

_READ = (
    *(SecretKept, SecretFoiled, PlotUncovered, AgentsCaught),
    *(DesignFormed, DesignEnded, MeddledInSecret, SecretAmbitionEnded),
    *(SecretTreatySigned, TreatyBroken),
)
KINDS = frozenset(fact.kind for fact in _READ)

_Plot = SecretKept | SecretFoiled | AgentsCaught
_HANDS_NAMED = 3
_FATES = {
    Fate.MET: "and did",
    Fate.FAILED: "and failed",
    Fate.GIVEN_UP: "and gave it up",
    Fate.OVERTAKEN: "until events overtook it",
}
_HANDS = {Way.HELP: "helped along", Way.BUY_OFF: "paid to be rid of", Way.FOIL: "worked against"}


class Entry(NamedTuple):
    date: Date
    words: str


def write(game: Game, events: Sequence[Event]) -> list[Part]:
    """Who plotted most, then a part for each year that had a secret, and one for those that were still being kept."""
    years: defaultdict[int, list[str]] = defaultdict(list)
    entries = (*_plots(events), *_designs(events), *_ambitions(game, events), *_treaties(events))
    for date, words in sorted(entries, key=lambda entry: entry.date):
        years[date.game_year].append(words)
    parts = [Part(heading=str(year), text=bullets(dict.fromkeys(told))) for year, told in years.items()]
    parts = [Part(heading="All along", text=bullets(_busiest_hands(events))), *parts]
    return [part for part in (*parts, Part(heading="At the end", text=bullets(_still_kept(game)))) if part.text]


def _busiest_hands(events: Sequence[Event]) -> Iterator[str]:
    pairs = Counter((plot.author, plot.victim) for event in events if isinstance(plot := event.fact, _Plot))
    for (author, victim), times in pairs.most_common(_HANDS_NAMED):
        if times > 2:
            yield f"{bold(author)} laid {in_words(times, 'plot')} against {victim}."


def _plots(events: Sequence[Event]) -> Iterator[Entry]:
    """A line for all that one did to another in a year."""
    found = {(one.author, one.victim, one.deed, one.done) for one in facts_of(PlotUncovered, events)}
    plots: defaultdict[tuple[int, str, str], list[tuple[Date, str, list[str]]]] = defaultdict(list)
    for event in events:
        plot = event.fact
        if isinstance(plot, _Plot):
            known = isinstance(plot, AgentsCaught) or (plot.author, plot.victim, plot.deed, event.date) in found
            notes = ["foiled"] * (not isinstance(plot, SecretKept)) + ["found out"] * known
            plots[event.happened.game_year, plot.author, plot.victim].append((event.happened, plot.deed, notes))
    for (_, author, victim), tries in plots.items():
        deeds = dict.fromkeys(deed for _, deed, _ in tries)
        told = listed([_tried(deed, [notes for _, each, notes in tries if each == deed]) for deed in deeds])
        yield Entry(tries[0][0], f"In {victim}, {bold(author)} was behind {told}.")


def _tried(deed: str, notes: list[list[str]]) -> str:
    said = listed(notes[0]) if len(notes) == 1 else in_words(len(notes), "attempt")
    return f"{deed} ({said})" if said else deed


def _designs(events: Sequence[Event]) -> Iterator[Entry]:
    formed = {one.design: one for one in facts_of(DesignFormed, events)}
    for ended in events_of(DesignEnded, events):
        if ended.fact.hidden and (design := formed.get(ended.fact.design)):
            meant = _meant(design.aim, design.reason)
            yield Entry(ended.happened, f"{design.ruler} of {bold(design.rival)} {meant} {ended.fact.outcome}")
    for event in events_of(MeddledInSecret, events):
        hand, end = event.fact, "" if event.fact.worked else ", in vain"
        did = f"quietly {_HANDS[Way(hand.way)]} {mid_sentence(hand.design)}"
        yield Entry(event.happened, f"{bold(hand.realm)} {did}{end}.")


def _meant(aim: str, reason: str) -> str:
    return f"meant to {aim}{f', {reason}' if reason else ''}."


def _ambitions(game: Game, events: Sequence[Event]) -> Iterator[Entry]:
    names = {polity.id: polity.name for polity in game.polities()}
    for event in events_of(SecretAmbitionEnded, events):
        who, fate = names.get(event.about[0], "A lost realm"), _FATES[Fate(event.fact.fate)]
        yield Entry(event.happened, f"{bold(who)} had set out in secret to {event.fact.aim}, {fate}.")


def _treaties(events: Sequence[Event]) -> Iterator[Entry]:
    for event in events:
        if isinstance(fact := event.fact, SecretTreatySigned):
            read = f" It read: “{' '.join(fact.wording.splitlines())}”" if fact.wording else ""
            signed = f"{bold(fact.realm)} and {bold(fact.other)} signed {fact.treaty} in secret: {fact.terms}."
            yield Entry(event.happened, signed + read)
        elif isinstance(fact, TreatyBroken) and not event.audience.everyone:
            yield Entry(event.happened, f"{bold(fact.realm)} broke {fact.treaty}, its secret treaty with {fact.other}.")


def _still_kept(game: Game) -> Iterator[str]:
    for realm in game.realms.values():
        for ambition in realm.ambitions.values():
            if not ambition.sworn:
                yield f"{bold(realm.name)} still meant, in secret, to {ambition.aim}."
        for key, aide in realm.officers.items():
            if master := next((one for one in game.polities() if one.id == game.covert.cultists.get(key)), None):
                yield f"{aide.styled} of {realm.name} had been serving {bold(master.name)}."
    for rival in game.rivals.values():
        if (design := rival.design) and not ((story := game.storylines.get(design.story)) and story.known.everyone):
            yield f"{rival.ruler} of {bold(rival.name)} still {_meant(design.aim, design.reason)}"
