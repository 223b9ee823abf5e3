"""A season's news, gathered by storyline into paragraphs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.chronicle import flow, framing, telling
from bot.chronicle.framing import Framing
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence, Teller
from bot.chronicle.telling import tellings
from bot.chronicle.worth import GRAVE, players_in, worth
from bot.model.passage import Instalment, Passage
from engine.core.view import View
from engine.crises.seasons import CrisisNews
from engine.state.events import Event, Narrative, events_of
from engine.state.storyline import StoryKind, Storyline

_FOLLOWED = 2  # The table has heard of it before, and wants to know what came next.
_STALE = -3  # It has heard all this before.
_BY_KIND = {
    StoryKind.WAR: 3,
    StoryKind.CRISIS: 3,
    StoryKind.DESIGN: 1,
    StoryKind.AMBITION: 1,
    StoryKind.CHAIN: -1,
    StoryKind.ALLIANCE: -4,
}
_BETWEEN_TWO = (StoryKind.WAR, StoryKind.FEUD, StoryKind.ALLIANCE)  # the first that has news takes in the others
_WELL_KNOWN = 3  # posts


@dataclass
class Paragraph:
    """One storyline's news, with that of any that led into it or that the same two realms were in."""

    story: Storyline
    events: list[Event]
    worth: int = 0
    told: list[Sentence] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)  # what is `told`, in its frame

    @property
    def has_news(self) -> bool:
        """A feud that has only died down is worth a line, and no more."""
        return any(not tellings()[event.kind].remark or event.weight > GRAVE for event in self.events)

    @property
    def parties(self) -> set[str]:
        return {party for event in self.events for party in event.about}


def gather(news: Sequence[Event], view: View, past: Sequence[Instalment]) -> list[Paragraph]:
    """A crisis that has struck first, and then the weightiest. News that belongs to no paragraph is left out."""
    stories = {key: view.storylines[key] for event in news if (key := event.story or "") in view.storylines}
    sequels = {story.follows: story for story in stories.values() if story.follows in stories}
    by_pair: dict[frozenset[str], Storyline] = {}
    for kind in _BETWEEN_TWO:
        for story in sorted(stories.values(), key=lambda story: story.ended is not None):
            if story.kind is kind:
                by_pair.setdefault(frozenset(story.parties[:2]), story)

    paragraphs: dict[str, Paragraph] = {}
    oaths: dict[tuple[str, str], Storyline] = {}
    for event in news:
        own = stories.get(event.story or "")
        if own and own.kind is StoryKind.AMBITION and tellings()[event.kind].several:
            own = oaths.setdefault((event.kind, own.aim), own)  # Two who swear the same are one story.
        if own and own.ended and (sequel := sequels.get(own.id)) and _takes_in(sequel, own):
            own = sequel
        host = by_pair.get(frozenset(own.parties[:2] if own else event.about), own)
        if own and host and not _yields(own, host):
            host = own
        if host and (own or event.weight >= GRAVE or _undone_in(host, event)):
            paragraphs.setdefault(host.id, Paragraph(host, [])).events.append(event)
    for paragraph in paragraphs.values():
        earlier = [one for one in past if one.story == paragraph.story.id and one.posted]
        heard = {kind for one in earlier for kind in one.facts}
        stale = all(event.kind in heard and event.weight < GRAVE for event in paragraph.events)
        hints = paragraph.story.kind is StoryKind.DESIGN and all(tellings()[one.kind].hints for one in paragraph.events)
        interest = _STALE if stale or hints else _FOLLOWED if earlier else 0
        paragraph.worth = _worth(paragraph.story, paragraph.events, view) + interest
    return sorted(paragraphs.values(), key=lambda one: (not events_of(CrisisNews, one.events), -one.worth))


def _takes_in(sequel: Storyline, story: Storyline) -> bool:
    """A war keeps its own end. A thread that comes again is another story, and so is a design that only recalls it."""
    return story.kind is not StoryKind.WAR and sequel.kind not in (story.kind, StoryKind.DESIGN)


def _yields(story: Storyline, host: Storyline) -> bool:
    """Whether its news is told as part of another story between the same two."""
    return story.kind in _BETWEEN_TWO or (story.kind is StoryKind.DESIGN and host.kind is StoryKind.WAR)


def _undone_in(story: Storyline, event: Event) -> bool:
    """Whether to tell it apart, and so later, would put it after the war or the feud that overtook it."""
    return event.weight > 4 and story.kind in (StoryKind.WAR, StoryKind.FEUD) and event.happened <= story.began


def tell(paragraph: Paragraph, view: View, teller: Teller, book: Phrasebook, earlier: Sequence[Passage]) -> None:
    story, today = paragraph.story, paragraph.events[-1].happened
    parts = [one for passage in earlier for one in passage.instalments if one.story == story.id]
    paragraph.told = told = teller.in_turn(
        _worth_telling(paragraph, view), {kind for one in parts for kind in one.facts}
    )
    if not told:
        return
    new, posts = story.began.seasons >= today.seasons and not parts, sum(bool(one.posted) for one in parts)
    frame = Framing(story, view, today, " ".join(one.text for one in told), _heard(story, earlier))
    # A feud's first news may come seasons after the wrong that began it.
    new = new or (story.kind is StoryKind.FEUD and not parts)
    if story.kind is StoryKind.CHAIN and parts and not posts and not (story.aim or story.cause):
        missed, when = Sentence(parts[0].text, story.id), story.began.recalled(today)
        sentences = [missed.led_by(f"Back {when},") or replace(missed, text=f"{missed.text} That was {when}."), *told]
    elif not new and (introduction := frame.say("introduction", book)).text:
        sentences = [introduction, *told]
    elif (new or story.kind is StoryKind.DESIGN) and (opening := frame.say("opening", book)).text:
        # It follows the first piece of news, and any remarks on that.
        first = next((at for at, one in enumerate(told) if at and not one.remark), len(told))
        first = first if new else len(told)
        sentences = [*told[:first], opening, *told[first:]]
    elif posts and not (story.kind is StoryKind.WAR and story.ended):  # Its reckoning says how long it took.
        clause = frame.say("recap" if posts < _WELL_KNOWN else "reminder", book)
        sentences = [flow.lead_into(clause, told[0], flow.names_in(view, *story.people)), *told[1:]]
    else:
        sentences = told
    paragraph.sentences = flow.smoothed(sentences, view)


def _heard(story: Storyline, earlier: Sequence[Passage]) -> str:
    """The posts that have told of it or, for a war, of what led to it."""
    own = {story.id, story.follows if story.kind is StoryKind.WAR else None}
    posts = (passage for passage in earlier if any(one.posted and one.story in own for one in passage.instalments))
    return " ".join(passage.text for passage in posts)


def _worth_telling(paragraph: Paragraph, view: View) -> list[Event]:
    """Less what other words say: the story's `watch`, a scene that shows its own result, or a war's reckoning."""
    story, events = paragraph.story, paragraph.events
    watched = story.watch and events[-1].happened.seasons == view.date.seasons
    scenes = {event.id for event in events if tellings()[event.kind].complete}
    reckoned = story.kind is StoryKind.WAR and story.ended is not None

    def is_said(event: Event) -> bool:
        words = tellings()[event.kind]
        echo = event.cause in scenes and event.weight <= GRAVE and not (words.remark or words.quoted)
        return echo or bool(watched and words.foretells) or (reckoned and words.verdict)

    return [event for event in events if not is_said(event)] or events


def instalments(paragraph: Paragraph, view: View, past: Sequence[Instalment]) -> list[Instalment]:
    found = []
    for key in dict.fromkeys(event.story for event in paragraph.events if event.story in view.storylines):
        story, events = view.storylines[key or ""], [event for event in paragraph.events if event.story == key]
        chief = max(reversed(events), key=lambda event: event.weight)
        gist = chief.fact.told if isinstance(chief.fact, Narrative) else telling.plainly(chief)
        over = story.ended is not None and story.ended.seasons <= chief.happened.seasons
        text = " ".join(one.text for one in paragraph.told if one.story == key) or gist
        # A story with no aim or cause to its name is best introduced by its first news.
        first = next((one.premise for one in past if one.story == key), gist)
        instalment = Instalment(
            story=story.id,
            name=story.name,
            kind=story.kind,
            parties=tuple(story.parties),
            people=tuple(story.people),
            follows=story.follows,
            premise=framing.premise(story, view) or first,
            text=text,
            gist=gist,
            outcome=story.outcome if over else None,
            weight=_worth(story, events, view),
            facts=tuple(dict.fromkeys(event.kind for event in events)),
        )
        found.append(instalment)
    return found


def quiet_ends(past: Sequence[Instalment], news: Sequence[Event], view: View) -> list[Instalment]:
    """A last, wordless instalment for each story that has ended with no news to say so."""
    latest = {one.story: one for one in past}
    astir, season = {event.story for event in news}, news[-1].happened.seasons
    return [
        latest[key].model_copy(update={"text": "", "outcome": story.outcome, "facts": ()})
        for key, story in view.storylines.items()
        if key in latest and key not in astir and latest[key].outcome is None
        if story.ended and story.ended.seasons <= season and story.outcome
    ]


def _worth(story: Storyline, events: Sequence[Event], view: View) -> int:
    """A pact is small news until something grave comes of it, and a war is great news where players fight it."""
    chief = max(worth(event, view) for event in events)
    lift = _BY_KIND.get(story.kind, 0)
    if any(event.weight >= GRAVE for event in events):
        lift = max(0, lift)
    if not any(players_in(event.about, view) for event in events):
        lift = min(0, lift)
    return chief + lift + (sum(event.weight > 3 for event in events) > 1)
