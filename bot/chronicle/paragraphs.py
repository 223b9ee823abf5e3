"""A season's news, gathered by storyline into paragraphs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.chronicle import framing, telling
from bot.chronicle.teller import Sentence
from bot.chronicle.telling import tellings
from bot.chronicle.worth import GRAVE, is_grave, players_in, worth
from bot.model.passage import Instalment
from engine.core.view import View
from engine.crises.seasons import CrisisNews
from engine.state.events import Event, Narrative, events_of
from engine.state.storyline import StoryKind, Storyline
from engine.war.allies import WarJoined

_FOLLOWED = 2  # The table has heard of it before, and wants to know what came next.
_LEADING = 2
_STALE = -3  # It has heard all this before.
_BY_KIND = {
    StoryKind.WAR: 3,
    StoryKind.CRISIS: 3,
    StoryKind.FEUD: 2,
    StoryKind.DESIGN: 1,
    StoryKind.AMBITION: 1,
    StoryKind.CHAIN: -1,
    StoryKind.ALLIANCE: -4,
}
# The first that has news takes in the others.
_BETWEEN_TWO = (StoryKind.WAR, StoryKind.FEUD, StoryKind.TREATY, StoryKind.ALLIANCE)


@dataclass
class Paragraph:
    """One storyline's news, with that of any that led into it or that the same two realms were in."""

    story: Storyline
    events: list[Event]
    worth: int = 0
    leads: bool = False  # It is told under its own name, however full the season.
    told: list[Sentence] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)  # what is `told`, in its frame

    @property
    def has_news(self) -> bool:
        """A feud that has only died down is worth a line, and no more."""
        return any(not tellings()[event.kind].remark or event.weight > GRAVE for event in self.events)

    @property
    def parties(self) -> set[str]:
        return {party for event in self.events for party in event.about}

    def stories(self, view: View) -> list[Storyline]:
        keys = dict.fromkeys(event.story or "" for event in self.events)
        return [view.storylines[key] for key in keys if key in view.storylines]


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
        if own and own.kind is StoryKind.WORK:
            own = next((one for one in stories.values() if _is_sworn_in(one, own)), own)
        host = by_pair.get(frozenset(own.parties[:2] if own else event.about), own)
        judged = host and host.kind is StoryKind.WAR and host.ended and tellings()[event.kind].verdict
        if own and host and not (judged or _yields(own, host)):
            host = own
        host = host or _design_between(event, stories.values())
        if host and (own or event.weight >= GRAVE or _is_wrong(event, view) or _undone_in(host, event)):
            paragraphs.setdefault(host.id, Paragraph(host, [])).events.append(event)
    for paragraph in paragraphs.values():
        earlier = [one for one in past if one.story == paragraph.story.id and one.posted]
        heard = {kind for one in earlier for kind in one.facts}
        stale = all(event.kind in heard and event.weight < GRAVE for event in paragraph.events)
        hints = paragraph.story.kind is StoryKind.DESIGN and all(tellings()[one.kind].hints for one in paragraph.events)
        paragraph.leads = any(_leads(event, view) for event in paragraph.events)
        interest = _LEADING if paragraph.leads else _STALE if stale or hints else _FOLLOWED if earlier else 0
        paragraph.worth = _worth(paragraph.story, paragraph.events, view) + interest
    return sorted(paragraphs.values(), key=lambda one: (not events_of(CrisisNews, one.events), -one.worth))


def _leads(event: Event, view: View) -> bool:
    """For one player to join a war against another is a new war between them."""
    rivalry = isinstance(event.fact, WarJoined) and len(players_in((event.about[0], event.about[-1]), view)) == 2
    return rivalry or tellings()[event.kind].leads


def _takes_in(sequel: Storyline, story: Storyline) -> bool:
    """A war or a crisis keeps its own end. A thread that comes again is another story, as is a design or a feud."""
    if sequel.kind is StoryKind.WAR and set(sequel.parties[:2]) != set(story.parties[:2]):
        return False
    if sequel.kind is StoryKind.WAR and story.kind is StoryKind.DESIGN:
        return _is_fought_for(story, sequel)
    ends_alone = story.kind in (StoryKind.WAR, StoryKind.CRISIS)
    return not ends_alone and sequel.kind not in (story.kind, StoryKind.DESIGN, StoryKind.FEUD)


def _is_sworn_in(oath: Storyline, work: Storyline) -> bool:
    named = work.aim.removeprefix("raise ") in oath.aim
    return oath.kind is StoryKind.AMBITION and oath.parties[0] == work.parties[0] and named


def _is_wrong(event: Event, view: View) -> bool:
    return tellings()[event.kind].tone == "cold" and is_grave(event, view)


def _design_between(event: Event, stories: Iterable[Storyline]) -> Storyline | None:
    """A wrong between two realms is told beside their other dealings, so that the two do not seem to disagree."""
    designs = (story for story in stories if story.kind is StoryKind.DESIGN and story.aim)
    same = (story for story in designs if set(story.parties[:2]) == set(event.about))
    return next(same, None) if tellings()[event.kind].tone == "cold" else None


def _yields(story: Storyline, host: Storyline) -> bool:
    """Whether its news is told as part of another story between the same two."""
    return story.kind in _BETWEEN_TWO or (story.kind is StoryKind.DESIGN and _is_fought_for(story, host))


def _is_fought_for(design: Storyline, war: Storyline) -> bool:
    """A war may also follow a design that merely provoked it."""
    return war.kind is StoryKind.WAR and war.follows == design.id and war.parties[0] == design.parties[0]


def _undone_in(story: Storyline, event: Event) -> bool:
    """Whether to tell it apart, and so later, would put it after the war or the feud that overtook it."""
    return event.weight > 4 and story.kind in (StoryKind.WAR, StoryKind.FEUD) and event.happened <= story.began


def instalments(paragraph: Paragraph, view: View, past: Sequence[Instalment]) -> list[Instalment]:
    found = []
    for story in paragraph.stories(view):
        key, events = story.id, [event for event in paragraph.events if event.story == story.id]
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


def quiet_turns(past: Sequence[Instalment], news: Sequence[Event], view: View) -> list[Instalment]:
    """A wordless instalment for each story that has ended, or design whose aim has come out, with no news to say so."""
    latest = {one.story: one for one in past}
    astir, season = {event.story for event in news}, news[-1].happened.seasons
    turns = []
    for key, story in view.storylines.items():
        if key not in latest or key in astir or latest[key].outcome is not None:
            continue
        over = story.ended and story.ended.seasons <= season and story.outcome
        come_out = story.kind is StoryKind.DESIGN and story.aim not in latest[key].premise
        if over or (come_out and season == view.date.seasons):
            premise = framing.premise(story, view) or latest[key].premise
            now = {"text": "", "facts": (), "premise": premise, "outcome": story.outcome if over else None}
            turns.append(latest[key].model_copy(update=now))
    return turns


def _worth(story: Storyline, events: Sequence[Event], view: View) -> int:
    """A pact is small news until something grave comes of it, and a war is great news where players fight it."""
    chief = max(worth(event, view) for event in events)
    lift = _BY_KIND.get(story.kind, 0)
    if any(event.weight >= GRAVE for event in events):
        lift = max(0, lift)
    if not any(players_in(event.about, view) for event in events):
        lift = min(0, lift)
    return chief + lift + (sum(event.weight > 3 for event in events) > 1)
