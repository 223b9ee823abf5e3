"""Public events, told as history: a paragraph for each realm, with the weightiest news first."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.text import telling
from bot.text.markup import bullets, count, lines
from bot.text.passage import Passage
from engine.dice import Dice
from engine.state.events import Event
from engine.view import View

SEASONS_REMEMBERED = 4
GRAVE = 6  # News of this weight is always told. Lighter news gives way when there is no room or no fresh phrasing.
_LIGHT_NEWS_A_PARAGRAPH = 5
_ANNAL_LINES = 6

Story = list[Event]


class Phrasebook:
    """Hands out each kind's phrasings so that none comes back until it has been forgotten."""

    def __init__(self, recent: Iterable[str]) -> None:
        self._last_used = {key: when for when, key in enumerate(recent)}
        self._clock = max(self._last_used.values(), default=0)
        self.used: list[str] = []

    def say(self, event: Event, *, must: bool) -> str:
        phrasings = dict(enumerate(telling.tellings()[event.kind].chronicle))
        if "told" in event.facts and len(phrasings) == 1:
            return telling.render(phrasings[0], event)  # The rules or the GM chose these words.
        shuffled = Dice(event.date, event.kind, event.about).shuffled(phrasings)
        number = min(shuffled, key=lambda number: self._last_used.get(f"{event.kind}.{number}", -1))
        key = f"{event.kind}.{number}"
        if key in self._last_used and not must:
            return ""
        self._clock += 1
        self._last_used[key] = self._clock
        self.used.append(key)
        return telling.render(phrasings[number], event)


def write(events: Sequence[Event], view: View, earlier: Sequence[Passage] = ()) -> list[Passage]:
    """A passage for each season that had news, and an annal if a year has ended. `earlier` is oldest first."""
    news = [event for event in events if event.audience.everyone and event.weight and _phrasings(event)]
    passages = list(earlier)
    for season, together in groupby(news, lambda event: telling.happened(event).seasons):
        recent = (passage for passage in passages if season - passage.date.seasons < SEASONS_REMEMBERED)
        book = Phrasebook(key for passage in recent for key in passage.phrasings)
        passages.append(_season(list(together), view, book))
    if view.date.ends_year:
        passages.append(_annal(passages, view))
    return [passage for passage in passages[len(earlier) :] if passage.text]


def _phrasings(event: Event) -> list[str]:
    return telling.tellings()[event.kind].chronicle


def _season(news: list[Event], view: View, book: Phrasebook) -> Passage:
    paragraphs: dict[str | None, list[Story]] = {}
    for story in sorted(_stories(news), key=lambda story: -_weight(story)):
        players = (key for event in story for key in event.about if not view.polity(key).is_rival)
        paragraphs.setdefault(next(players, None), []).append(story)
    weightiest = sorted(news, key=lambda event: -event.weight)[:_ANNAL_LINES]
    text = "\n\n".join(filter(None, (_paragraph(stories, book) for stories in paragraphs.values())))
    return Passage(
        date=telling.happened(news[-1]),
        text=text,
        realms=tuple(dict.fromkeys(key for event in news for key in event.about)),
        phrasings=tuple(book.used),
        headlines=tuple((event.weight, telling.line(event).partition("\n")[0]) for event in weightiest),
    )


def _stories(news: list[Event]) -> list[Story]:
    """Events that belong together stay together and in their order: a cause and its outcome, or one quarrel."""
    stories: list[Story] = []
    ties: dict[object, Story] = {}
    for event in news:
        cast = frozenset(event.about) if len(event.about) > 1 else None
        story = ties.get(event.cause) or ties.get(cast)
        if story is None:
            stories.append(story := [])
        story.append(event)
        ties |= dict.fromkeys(filter(None, (event.id, cast)), story)
    return stories


def _weight(story: Story) -> int:
    return max(event.weight for event in story)


def _paragraph(stories: list[Story], book: Phrasebook) -> str:
    sentences: list[str] = []
    room = _LIGHT_NEWS_A_PARAGRAPH
    for story in stories:
        for event in story:
            # The Ledgers step promises every realm a line, so a paragraph's first sentence is never dropped.
            must = event.weight >= GRAVE or "told" in event.facts or not sentences
            if (must or room > 0) and (sentence := book.say(event, must=must)):
                sentences.append(sentence)
                room -= not must
    return " ".join(sentences)


def _annal(passages: Sequence[Passage], view: View) -> Passage:
    """The year's weightiest news in its order, and how the realms stand."""
    year = view.date.game_year
    told = [(p.date, weight, line) for p in passages if p.date.game_year == year for weight, line in p.headlines]
    chosen = sorted(sorted(told, key=lambda headline: -headline[1])[:_ANNAL_LINES], key=lambda headline: headline[0])
    realms = [realm for realm in view.polities.values() if not realm.is_rival]
    standings = (f"{realm.name}: {count(len(realm.provinces), 'province')}, under {realm.ruler}." for realm in realms)
    return Passage(
        date=view.date,
        heading=f"The year {year}",
        text=lines(bullets(f"{date.season.title()}: {line}" for date, _, line in chosen), " ".join(standings)),
        realms=tuple(realm.id for realm in realms),
    )
