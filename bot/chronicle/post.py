"""A season's passage: a headline, a few named stories, a line for the realms that they leave out, and what looms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt

from bot.chronicle import annal, framing, grammar, paragraphs, telling
from bot.chronicle.paragraphs import Paragraph
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.teller import Sentence, Teller
from bot.chronicle.telling import tellings
from bot.chronicle.worth import is_grave, players_in, worth
from bot.model.passage import Passage
from bot.text.markup import bold
from engine.core.view import View
from engine.economy.acts import Settled
from engine.economy.provinces import RealmFell
from engine.realms.founding import RealmFounded
from engine.realms.identity import RulerNamed
from engine.sifting.wars import WarEnded
from engine.state.events import Event, Local, events_of
from engine.state.storyline import StoryKind
from engine.story.events import RealmEvent, Sequel
from engine.story.mortality import RulerDied

FEWEST_STORIES, MOST_STORIES = 2, 4
_WORDS_FOR_THREE = 180  # With its headline and the event rolls, a post is then about 200.
_SMALL_TABLE = 4  # At a larger one, each realm's line is a plain one.
_WORTH_A_STORY = 6
_LOOMING = 2
_TURNS_ABROAD = 3


@dataclass
class Block:
    title: str
    sentences: list[Sentence]

    @property
    def text(self) -> str:
        title = (
            bold(self.title if self.title.endswith((":", "!", "?", ".")) else f"{self.title}.") if self.title else ""
        )
        return " ".join(filter(None, (title, *(sentence.text for sentence in self.sentences))))


def write(news: list[Event], view: View, earlier: Sequence[Passage]) -> Passage:
    """`news` is of one season, in its order."""
    return _Post(_as_things_stand(news, view), view, earlier).passage()


class _Post:
    def __init__(self, news: list[Event], view: View, earlier: Sequence[Passage]) -> None:
        self.news, self.view, self.date = news, view, news[-1].happened
        self.whole = view.date.ends_season or view.date.seasons > self.date.seasons  # or only a month or two of it
        self.lately = " ".join(passage.text for passage in earlier[-4:])
        self.last = earlier[-1].text if earlier else ""
        self.past = past = [instalment for passage in earlier for instalment in passage.instalments]
        self.followed = {instalment.story for instalment in past if instalment.posted}
        self.players = [key for key, realm in view.polities.items() if not realm.is_rival]
        book = Phrasebook(earlier, self.date.seasons)
        self.teller = Teller(view, book)
        self.stories = paragraphs.gather(news, view, past)
        self.quiet_ends = paragraphs.quiet_ends(past, news, view)
        for paragraph in self.stories:
            paragraphs.tell(paragraph, view, self.teller, book, past)

    def passage(self) -> Passage:
        room = _WORDS_FOR_THREE * sqrt(max(2, len(self.players)) / 3)
        stories = [paragraph for paragraph in self.stories if paragraph.has_news]
        named = stories[:FEWEST_STORIES]
        for paragraph in stories[FEWEST_STORIES:]:
            worthy = paragraph.worth >= _WORTH_A_STORY and len(named) < MOST_STORIES
            if worthy and _words(self._blocks([*named, paragraph])) <= room:
                named.append(paragraph)
        blocks = self._blocks(named)
        if _words(fuller := self._blocks(named, every_realm=True)) <= room:
            blocks = fuller
        posted = [sentence for block in blocks for sentence in block.sentences]
        instalments = [
            one for each in self.stories for one in paragraphs.instalments(each, self.view, self.past)
        ] + self.quiet_ends
        sentences: Counter[str | None] = Counter()
        for sentence in posted:
            sentences[sentence.story] += grammar.sentences_in(sentence.text)
        return Passage(
            date=self.date,
            text="\n\n".join(block.text for block in blocks),
            headline=self._headline(named) if self.whole else "",
            instalments=tuple(one.model_copy(update={"posted": sentences[one.story]}) for one in instalments),
            realms=tuple(dict.fromkeys(key for event in self.news for key in event.about)),
            phrasings=tuple(sentence.phrasing for sentence in posted if sentence.phrasing),
            headlines=annal.headlines([event for event in self.news if not event.story], self.view),
        )

    def _blocks(self, named: list[Paragraph], *, every_realm: bool = False) -> list[Block]:
        told = {event.id for paragraph in named for event in paragraph.events}
        rest = [event for event in self.news if event.id not in told]
        founded = events_of(RealmFounded, rest)
        quoted = [event for event in rest if tellings()[event.kind].quoted]
        titled = self._one_offs(rest, FEWEST_STORIES - len(named)) if self.whole else []
        rest = [event for event in rest if all(event is not one for one in (*founded, *quoted, *titled))]
        touched = {key for paragraph in named for key in paragraph.parties}
        touched |= {key for event in (*founded, *titled) for key in event.about}
        say = self.teller.alone if len(founded) <= _SMALL_TABLE else self.teller.briefly
        notices = self._notices(rest)
        prelude = [event for event in notices if self._is_overtaken(event, told)]
        notices = [event for event in notices if event not in prelude]
        turns = self._turns(named, notices)
        notices = [event for event in notices if event.story not in turns]
        rest = [event for event in rest if event.story not in turns]
        ours = {key: parties for key in turns if (parties := players_in(self.view.storylines[key].parties, self.view))}
        touched = touched.union(*ours.values())
        at_home = self._at_home(rest, notices, set() if every_realm else touched, touched)
        abroad = [event for event in notices if not players_in(event.about, self.view)]
        elsewhere = [*self.teller.in_brief(abroad), *[turns[key] for key in turns if key not in ours][:_TURNS_ABROAD]]
        blocks = [
            Block("New banners", [say(event) for event in founded]),
            *(Block("", [self.teller.alone(event)]) for event in quoted),
            Block("", self.teller.in_brief(prelude)),
            *(Block(paragraph.story.name, paragraph.sentences) for paragraph in self._in_order(named)),
            *(Block(event.fact.title, [self.teller.alone(event)]) for event in titled),
            Block("At home", [*at_home, *(turns[key] for key in ours)]),
            Block("Elsewhere", elsewhere),
            Block("Watch for:", self._looming(named)),
        ]
        return [block for block in blocks if any(sentence.text for sentence in block.sentences)]

    def _is_overtaken(self, event: Event, told: set[str]) -> bool:
        """Whether it must come before the stories, which go on to its realm's fall or to the land that it settles."""
        later = (one for one in self.news if one.id in told)
        if isinstance(event.fact, Settled):
            return any(isinstance(one.fact, Local) and one.fact.province == event.fact.province for one in later)
        return any(isinstance(one.fact, RealmFell) and one.about[0] in event.about for one in later)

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

    def _notices(self, rest: list[Event]) -> list[Event]:
        """Grave news is told though its story has no room. A war's last season is told by how it ended."""
        summed = {event.story for event in events_of(WarEnded, rest)}
        return [
            event
            for event in rest
            if is_grave(event, self.view)
            if isinstance(event.fact, WarEnded | RealmFell)
            or not (event.story in summed or tellings()[event.kind].remark)
        ]

    def _turns(self, named: list[Paragraph], notices: list[Event]) -> dict[str, Sentence]:
        """By storyline, a line for one that ends or begins out of sight, if the table needs to know."""
        stories = self.view.storylines
        told = {event.story for paragraph in named for event in paragraph.events}
        said = told | {event.story for event in notices}
        at_war = [
            set(stories[key].parties[:2])
            for key in said
            if key and key in stories and stories[key].kind is StoryKind.WAR
        ]
        said |= {key for key, one in stories.items() if one.kind is StoryKind.FEUD and set(one.parties) in at_war}
        before = {one.story: one.outcome for one in self.past}
        turns = {}
        for key in dict.fromkeys([*(event.story for event in self.news), *(one.story for one in self.quiet_ends)]):
            if key and key not in told and (story := stories.get(key)):
                ends = story.ended is not None and story.ended.seasons <= self.date.seasons
                if (key in self.followed - said and before[key] is None) if ends else key not in before:
                    turns[key] = framing.notice(story, self.view, self.date, ends=ends)
        return {key: turns[key] for key in sorted(turns, key=lambda key: not stories[key].ended) if turns[key].text}

    def _at_home(self, rest: list[Event], notices: list[Event], done: set[str], touched: set[str]) -> list[Sentence]:
        """The players' notices in their order, and then the best of the rest for each realm that is not `done`."""
        chosen = [event for event in notices if players_in(event.about, self.view)]
        sentences = self.teller.in_brief(chosen)
        if len(chosen) == 1 and not chosen[0].story and self.teller.is_fresh(chosen[0]):
            sentences = [self.teller.alone(chosen[0])]
        for key in self.players:
            if key in done or any(key in event.about for event in chosen):
                continue
            if line := self._best_of(key, rest, chosen):
                chosen.append(line)
                witty = len(self.players) <= _SMALL_TABLE and self.teller.is_fresh(line)
                sentences.append(self._naming(key, self.teller.alone(line) if witty else self.teller.briefly(line)))
            elif self.whole and key not in touched and self.view.date.seasons == self.date.seasons:
                sentences.append(Sentence(f"{self.view.names[key]} had a quiet {self.date.season}."))
        return sentences

    def _best_of(self, realm: str, rest: list[Event], chosen: list[Event]) -> Event | None:
        begun = {one.id for one in self.view.storylines.values() if one.began.seasons == self.date.seasons}

        def rank(event: Event) -> int:
            # A story that the table has been following wants its next line; one that it missed would puzzle it.
            thread = 0 if not event.story or event.story in begun else 3 if event.story in self.followed else -3
            return worth(event, self.view) + thread - 3 * any(one.kind == event.kind for one in chosen)

        own = (event for event in rest if realm in event.about and not tellings()[event.kind].remark)
        return max(own, key=rank, default=None)

    def _naming(self, realm: str, sentence: Sentence) -> Sentence:
        name = self.view.names[realm]
        if name in sentence.text or not sentence.text:
            return sentence
        led = sentence.led_by(f"In {name},", [*self.view.names.values(), self.view.polity(realm).ruler])
        return led or replace(sentence, text=f"In {name}: {sentence.text}")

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
            if story.watch not in (self.last if story.id in told else self.lately)
        ]
        looming.sort(key=lambda story: (story.id not in told, story.watch in self.lately, -worths.get(story.id, 0)))
        return [Sentence(story.watch, story.id) for story in looming[: _LOOMING + (len(self.players) > _SMALL_TABLE)]]

    def _headline(self, named: list[Paragraph]) -> str:
        """From the weightiest story, unless something graver has happened outside it."""
        lead = named[0].events if named else []
        least = max((event.weight + 1 for event in lead), default=0)
        graver = [one for one in self.news if one.weight >= least and is_grave(one, self.view) and not one.story]
        ranked = sorted([*lead, *graver], key=lambda event: (-event.weight, -worth(event, self.view)))
        lines = [telling.render(tellings()[event.kind].headline, event) for event in ranked]
        titles = [*(each.story.name for each in named), *(one.fact.title for one in self._one_offs(self.news, 1))]
        return next(filter(None, (*lines, *titles)), "")


def _words(blocks: list[Block]) -> int:
    return sum(len(block.text.split()) for block in blocks)


def _as_things_stand(news: list[Event], view: View) -> list[Event]:
    """A founder who has taken another name since the founding is told by the new one."""
    replaced = {event.about[0] for event in news if isinstance(event.fact, RulerNamed | RulerDied)}
    alone = view.date.seasons == news[-1].happened.seasons
    return [
        replace(event, fact=RealmFounded(**vars(event.fact) | {"ruler": view.polity(event.about[0]).ruler}))
        if isinstance(event.fact, RealmFounded) and alone and event.about[0] not in replaced
        else event
        for event in news
    ]
