"""Public events, told as history: a paragraph for each realm, with the weightiest news first."""

from collections.abc import Sequence
from itertools import groupby

from bot.chronicle import annal
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.troubles import trouble_of
from bot.model.passage import Passage
from engine.core.decisions import Ruled
from engine.core.view import View
from engine.gm.story import Narrated
from engine.rules import Rules
from engine.state.events import Event, Local
from engine.story.events import RealmEvent

SEASONS_REMEMBERED = 12
GM_WORDS = (Narrated, Ruled)  # facts that are always told, each in a paragraph of its own

# Grave news is always told. The rest gives way when a paragraph is full or its phrasings are stale, and is then
# found in the report of the realm that it concerns.
_GRAVE = 6
_SENTENCES_A_REALM = 5
_SENTENCES_ABROAD = 2
_WORTH_TELLING_ABROAD = 2

Story = list[Event]


def write(events: Sequence[Event], view: View, earlier: Sequence[Passage] = ()) -> list[Passage]:
    """A passage for each season that had news, and an annal if a year has ended. `earlier` is oldest first."""
    news = [event for event in events if event.audience.everyone and event.weight]
    passages = list(earlier)
    for season, together in groupby(news, lambda event: event.happened.seasons):
        passages.append(_season(list(together), view, Phrasebook(passages, season)))
    if view.date.ends_year:
        passages.append(annal.write(passages, view))
    return [passage for passage in passages[len(earlier) :] if passage.text]


def _season(news: list[Event], view: View, book: Phrasebook) -> Passage:
    by_realm: dict[str | None, list[Event]] = {}
    for event in news:
        players = (key for key in event.about if not view.polity(key).is_rival)
        by_realm.setdefault(event.id if isinstance(event.fact, GM_WORDS) else next(players, None), []).append(event)
    paragraphs = sorted(by_realm.items(), key=lambda paragraph: -_weight(paragraph[1]))
    text = "\n\n".join(filter(None, [_paragraph(events, book, realm, view.rules) for realm, events in paragraphs]))
    return Passage(
        date=news[-1].happened,
        text=text,
        realms=tuple(dict.fromkeys(key for event in news for key in event.about)),
        phrasings=tuple(book.used),
        headlines=annal.headlines(news, view),
    )


def _paragraph(news: list[Event], book: Phrasebook, realm: str | None, rules: Rules) -> str:
    abroad = realm is None
    room = _SENTENCES_ABROAD if abroad else _SENTENCES_A_REALM
    sentences: dict[str, str] = {}
    kinds: set[str] = set()
    for event in sorted(news, key=lambda event: -event.weight):
        worth_telling = len(sentences) < room and event.weight >= (_WORTH_TELLING_ABROAD if abroad else 1)
        new = event.kind not in kinds and book.has_fresh(event)
        if event.weight >= _GRAVE or isinstance(event.fact, (RealmEvent, *GM_WORDS)) or (worth_telling and new):
            sentences[event.id] = book.say(event)
            kinds.add(event.kind)
    stories = _stories([event for event in news if event.id in sentences], realm, rules)
    return " ".join(filter(None, (sentences[event.id] for story in stories for event in story)))


def _stories(news: list[Event], realm: str | None, rules: Rules) -> list[Story]:
    """The weightiest first. What belongs together stays together and in order.

    That is a cause and its outcome, one neighbour's doings, one place's, and threads of one kind.
    """
    knots: list[set[object]] = []
    for event in news:
        others = (key for key in event.about if key != realm)
        place = event.fact.province if isinstance(event.fact, Local) else None
        ties: set[object] = set(filter(None, (event.id, event.cause, place, *others)))
        if trouble := trouble_of(event.fact, rules):
            ties.add(("thread", trouble))
        tied = [knot for knot in knots if knot & ties]
        knots = [*(knot for knot in knots if knot not in tied), ties.union(*tied)]
    stories = ([event for event in news if event.id in knot] for knot in knots)
    return sorted(stories, key=lambda story: (-_weight(story), news.index(story[0])))


def _weight(events: list[Event]) -> int:
    return max(event.weight for event in events)
