"""A season's passage: a headline, a few named stories, a line for the realms that they leave out, and what looms."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import sqrt

from bot.chronicle import annal, grammar, paragraphs, strays, telling, wording
from bot.chronicle.digest import SMALL_TABLE, Digest, Fullness
from bot.chronicle.paragraphs import Paragraph
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence, Teller
from bot.chronicle.telling import tellings
from bot.chronicle.worth import is_grave, players_in, worth
from bot.model.passage import Passage
from bot.text.markup import bold, bullets, lines
from engine.base import own_words
from engine.core.orders.lines import LineSpoken
from engine.core.view import View
from engine.economy.provinces import RealmFell
from engine.realms.founding import RealmFounded
from engine.state.events import Event, events_of
from engine.story.events import RealmEvent, Sequel

FEWEST_STORIES, MOST_STORIES = 2, 4
_WORDS_FOR_THREE = 170  # With its headline and the event rolls, a post is then about 200.
_TITLE = 6  # words
_FOR_WIT = 15  # words over, to spare news its plain lines
_WORTH_A_STORY = 6
_LOOMING = 2
_OWN_WORDS = 20  # characters of each piece that are counted
_HEADLINES_REST = 4  # passages


class Block:
    """A paragraph, or a list if it has several items."""

    def __init__(self, title: str, *items: list[Sentence]) -> None:
        stop = "." if title and not title.endswith((":", "!", "?", ".")) else ""
        texts = [text for item in items if (text := " ".join(one.text for one in item if one.text))]
        heading = bold(title + stop)
        self.sentences = [sentence for item in items for sentence in item if sentence.text]
        self.text = lines(heading, bullets(texts)) if len(texts) > 1 else " ".join(filter(None, (heading, *texts)))


def write(news: list[Event], view: View, earlier: Sequence[Passage], fallen: Collection[str]) -> Passage:
    """`news` is of one season, in its order. The `fallen` were no more when it began."""
    ids = {event.id for event in news}
    spoken = [line for line in events_of(LineSpoken, news) if line.cause in ids]
    return _Post(strays.rehomed(_without(news, spoken), view), spoken, view, earlier, fallen).passage()


class _Post:
    def __init__(
        self,
        news: list[Event],
        spoken: Sequence[Event],
        view: View,
        earlier: Sequence[Passage],
        fallen: Collection[str],
    ) -> None:
        self.news, self.view, self.date = news, view, news[-1].happened
        self.whole = view.date.ends_season or view.date.seasons > self.date.seasons  # or only a month or two of it
        self.lately = " ".join(passage.text for passage in earlier[-4:])
        self.earlier = earlier
        self.last = next((passage.text for passage in reversed(earlier) if not passage.heading), "")
        self.past = past = [instalment for passage in earlier for instalment in passage.instalments]
        self.players = [key for key, realm in view.polities.items() if not realm.is_rival]
        self.headlines = {passage.headline for passage in earlier[-_HEADLINES_REST:]}
        book = Phrasebook(earlier, self.date.seasons)
        self.teller = Teller(view, book, spoken, fallen)
        self.stories = paragraphs.gather(news, view, past)
        self.quiet_turns = paragraphs.quiet_turns(past, news, view)
        for paragraph in self.stories:
            wording.tell(paragraph, view, self.teller, book, earlier)

    def passage(self) -> Passage:
        room = _WORDS_FOR_THREE * sqrt(max(2, len(self.players)) / 3)
        stories = [paragraph for paragraph in self.stories if paragraph.has_news]
        named = [one for place, one in enumerate(stories) if place < FEWEST_STORIES or one.leads]
        for paragraph in (one for one in stories[FEWEST_STORIES:] if not one.leads):
            worthy = paragraph.worth >= _WORTH_A_STORY and len(named) < MOST_STORIES
            # Where its grave news must be told anyway, a title and a frame cost little more.
            if worthy and _words(self._blocks([*named, paragraph])) <= max(room, _words(self._blocks(named)) + _TITLE):
                named.append(paragraph)
        named.sort(key=stories.index)
        drafts = (self._blocks(named, fullness) for fullness in Fullness)
        blocks = next((one for one in drafts if _words(one) <= room + _FOR_WIT), None)
        blocks = blocks or self._blocks(named, Fullness.CROWDED)
        posted = [sentence for block in blocks for sentence in block.sentences]
        instalments = [one for each in self.stories for one in paragraphs.instalments(each, self.view, self.past)]
        instalments += self.quiet_turns
        sentences: Counter[str | None] = Counter()
        for sentence in posted:
            sentences[sentence.story] += grammar.sentences_in(sentence.text)
        return Passage(
            date=self.date,
            text="\n\n".join(block.text for block in blocks),
            headline=self._headline(named) if self.whole else "",
            instalments=tuple(one.model_copy(update={"posted": sentences[one.story]}) for one in instalments),
            realms=tuple(dict.fromkeys(key for event in self.news for key in event.about)),
            phrasings=tuple(key for sentence in posted for key in (sentence.lead, sentence.phrasing) if key),
            headlines=annal.headlines([event for event in self.news if not event.story], self.view),
        )

    def _blocks(self, named: list[Paragraph], fullness: Fullness = Fullness.PLAIN) -> list[Block]:
        told = [event for paragraph in named for event in paragraph.events]
        rest = _without(self.news, told)
        founded = events_of(RealmFounded, rest)
        quoted = [event for event in rest if tellings()[event.kind].quoted]
        titled = self._one_offs(rest, FEWEST_STORIES - len(named)) if self.whole else []
        said = [sentence for paragraph in named for sentence in paragraph.sentences]
        spoken_of = [one for one in self.news if any(line not in said for line in self.teller.lines_on(one))]
        rest = _without(rest, [*founded, *quoted, *titled, *spoken_of])
        touched = {key for event in (*told, *founded, *titled, *spoken_of) for key in event.about}
        silent = [one.story for one in self.quiet_turns]
        digest = Digest(self.view, self.date, self.teller, self.earlier, told, rest, silent, fullness)
        say = self.teller.alone if len(founded) <= SMALL_TABLE else self.teller.briefly
        blocks = [
            Block("New banners", [say(event) for event in founded]),
            *(Block("", [self.teller.alone(event)]) for event in quoted),
            Block("", digest.prelude()),
            *(Block(paragraph.story.name, paragraph.sentences) for paragraph in self._in_order(named)),
            *(Block(event.fact.title, [self.teller.alone(event)]) for event in titled),
            *(Block("", [self.teller.alone(event), *self.teller.lines_on(event)]) for event in spoken_of),
            Block("At home", *digest.at_home(touched)),
            Block("Elsewhere", *digest.elsewhere()),
            Block("Watch for:", self._looming(named)[: 1 if fullness is Fullness.CROWDED else None]),
        ]
        return [block for block in blocks if block.sentences]

    def _in_order(self, named: list[Paragraph]) -> list[Paragraph]:
        """The weightiest first, but never an effect before its cause, or a realm's fall before its other news."""

        def precedes(one: Paragraph, other: Paragraph) -> bool:
            falls = {event.about[0] for event in events_of(RealmFell, other.events)}
            caused = {event.id for event in one.events} & {event.cause for event in other.events}
            return other is not one and bool(caused or falls & one.parties or other.story.follows == one.story.id)

        waiting, ordered = list(named), []
        while waiting:
            free = (other for other in waiting if not any(precedes(one, other) for one in waiting))
            ordered.append(next(free, waiting[0]))
            waiting.remove(ordered[-1])
        return ordered

    def _one_offs(self, rest: list[Event], most: int) -> list[Event[RealmEvent | Sequel]]:
        """In a quiet season, an event has a title to serve as a story's name."""
        titled: list[Event[RealmEvent | Sequel]] = [*events_of(Sequel, rest), *events_of(RealmEvent, rest)]
        return titled[: max(0, most)]

    def _looming(self, named: list[Paragraph]) -> list[Sentence]:
        """A storyline's `watch` is how things stand now, so only the latest season can give it."""
        if not self.view.date.ends_season or self.view.date.seasons != self.date.seasons:
            return []
        worths = {paragraph.story.id: paragraph.worth for paragraph in self.stories}
        told = {paragraph.story.id for paragraph in named}
        looming = [
            story
            for story in self.view.storylines.values()
            if story.watch and (story.id in told or players_in(story.parties, self.view))
            if story.watch[1:-1] not in (self.last if story.id in told else self.lately)
        ]
        looming.sort(key=lambda story: (story.id not in told, story.watch in self.lately, -worths.get(story.id, 0)))
        return [Sentence(story.watch, story.id) for story in looming[: _LOOMING + (len(self.players) > SMALL_TABLE)]]

    def _headline(self, named: list[Paragraph]) -> str:
        """From the weightiest story, unless something graver has happened outside it. A fresh one comes first."""
        lead = named[0].events if named else []
        least = max((event.weight + 1 for event in lead), default=0)
        graver = [one for one in self.news if one.weight >= least and is_grave(one, self.view) and not one.story]
        ranked = sorted([*lead, *graver], key=lambda event: (-event.weight, -worth(event, self.view)))
        ranked += sorted((event for each in named[1:] for event in each.events), key=lambda event: -event.weight)
        fit = [telling.render(tellings()[event.kind].headline, event) for event in ranked]
        titles = [*(each.story.name for each in named), *(one.fact.title for one in self._one_offs(self.news, 1))]
        choices = [line for line in (*fit, *titles) if line]
        return min(choices, key=lambda line: line in self.headlines, default="")


def _without(events: Sequence[Event], others: Sequence[Event]) -> list[Event]:
    ids = {event.id for event in others}
    return [event for event in events if event.id not in ids]


def _words(blocks: list[Block]) -> int:
    """The players' own take no room from the news."""
    return sum(len(own_words.shortened(block.text, _OWN_WORDS).replace("•", "").split()) for block in blocks)
