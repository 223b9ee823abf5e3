"""What a post says in a line or two of the news that its named stories leave out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from bot.chronicle import flow, framing
from bot.chronicle.framing import Framing, Part
from bot.chronicle.teller import Sentence, Teller
from bot.chronicle.telling import tellings
from bot.chronicle.worth import NOTABLE, at_odds, is_grave, players_in, worth
from bot.model.passage import Passage
from engine.base.calendar import Date
from engine.core.outcomes import ThreadClosed
from engine.core.view import View
from engine.economy.provinces import RealmFell
from engine.economy.settling import Settled
from engine.people.pretenders import ExileReturned
from engine.rivals.designs.ending import DesignDropped
from engine.sifting.wars import WarEnded
from engine.state.events import Event, Local, Narrative, events_of
from engine.state.storyline import StoryKind, Storyline
from engine.story.threads import ThreadEnded
from engine.war.wars import WarDeclared

SMALL_TABLE = 4  # At a larger one, each realm's line is a plain one.

Item = list[Sentence]  # on one matter


class Fullness(Enum):
    """How much a post says beyond what it must, the most first."""

    EVERY_REALM = auto()  # has a line, even if a story has touched it
    WITTY = auto()
    PLAIN = auto()
    CROWDED = auto()  # It leaves out how the rivals' designs on each other ended, and all but one thing that looms.


class Digest:
    """Of the `rest`, beside what is `told`. `silent` has the storylines that have turned with no news."""

    def __init__(
        self,
        view: View,
        date: Date,
        teller: Teller,
        earlier: Sequence[Passage],
        told: list[Event],
        rest: list[Event],
        silent: list[str],
        fullness: Fullness,
    ) -> None:
        self.view, self.date, self.teller, self.earlier, self.told = view, date, teller, earlier, told
        self.fullness = fullness
        past = [instalment for passage in earlier for instalment in passage.instalments]
        self.followed = {instalment.story for instalment in past if instalment.posted}
        self.outcomes = {instalment.story: instalment.outcome for instalment in past}
        grave = self._grave(rest)
        self.overtaken = [event for event in grave if self._is_overtaken(event)]
        self.notices = [event for event in grave if not self._is_overtaken(event)]
        self.rest = [event for event in rest if not self._is_overtaken(event)]
        keys = dict.fromkeys((*(event.story or "" for event in rest), *silent))
        named = {event.story for event in told}
        self.stories = [view.storylines[key] for key in keys if key in view.storylines and key not in named]

    def prelude(self) -> list[Sentence]:
        return list(self.teller.in_brief(self.overtaken).values())

    def at_home(self, touched: set[str]) -> list[Item]:
        """The players' grave news, and the best of the rest for each realm that nothing has `touched`, or for all."""
        players = [key for key, realm in self.view.polities.items() if not realm.is_rival]
        items, loose = self._items(at_home=True)
        spoken = {key for story in items for key in self.view.storylines[story].parties[:2]}
        spoken |= {key for event in self.notices for key in event.about}
        touched = touched.union(*(event.about for event in self.overtaken))
        chosen = list(self.notices)
        season_over = self.view.date.ends_season and self.view.date.seasons == self.date.seasons
        for key in players:
            if (key in touched and self.fullness is not Fullness.EVERY_REALM) or key in spoken:
                continue
            for event in (one for one in self._best_first(key, chosen) if one.story not in items):
                witty = len(players) <= SMALL_TABLE and self.teller.is_fresh(event)
                if key in touched and not witty:
                    continue
                if line := self._naming(key, self.teller.alone(event) if witty else self.teller.briefly(event)):
                    chosen.append(event)
                    spoken.update(event.about)
                    loose += _with_their_asides([line, *self.teller.asides_on(event)])
                    break
            else:
                if season_over and key not in touched:
                    loose.append(Sentence(f"{self.view.names[key]} had a quiet {self.date.season}."))
        return [*items.values(), *flow.run_together(loose, self.view)]

    def elsewhere(self) -> list[Item]:
        items, loose = self._items(at_home=False)
        return [*items.values(), *([line] for line in loose)]

    def _items(self, *, at_home: bool) -> tuple[dict[str, Item], list[Sentence]]:
        """What must be told: by storyline, and then what is part of none."""
        stories = {one.id: one for one in self.stories if self._is_at_home(one) == at_home}
        elsewhere = {one.id for one in self.stories} - stories.keys()
        notices = [
            event
            for event in self.notices
            if event.story in stories
            or (event.story not in elsewhere and bool(players_in(event.about, self.view)) == at_home)
        ]
        roomy = self.fullness in (Fullness.EVERY_REALM, Fullness.WITTY) or len(notices) == 1
        better = partial(self._at_length, roomy=roomy) if at_home else None
        brief = self.teller.in_brief(notices, better)
        lines: Item = []
        for at, event in enumerate(notices):
            if brief[event.id].text:
                before = [one for one in notices[:at] if one.story == event.story and one.story in stories]
                lines += [*self.teller.turning(before, event), self._placed(event, brief[event.id])]
                lines += self.teller.asides_on(event)
        said = "\n".join(line.text for line in lines)
        items = {
            key: self._rounded(story, [line for line in lines if line.story == key], said)
            for key, story in stories.items()
        }
        loose = _with_their_asides([one for one in lines if one.story not in stories])
        return {key: item for key, item in items.items() if item}, loose

    def _placed(self, event: Event, line: Sentence) -> Sentence:
        scene = isinstance(event.fact, Narrative) and len(event.about) == 1 and not line.verbatim
        return (self._naming(event.about[0], line) if scene else None) or line

    def _is_at_home(self, story: Storyline) -> bool:
        about = [key for event in self.rest if event.story == story.id for key in event.about]
        return bool(players_in(about or story.parties, self.view))

    def _rounded(self, story: Storyline, news: Item, said: str) -> Item:
        """Its grave news, between whatever the table is owed of its beginning and its end."""
        events = [event for event in self.rest if event.story == story.id]
        frame = Framing(story, self.view, self.date, said, framing.heard_of(story, self.earlier))
        noticed = any(event.story == story.id for event in (*self.notices, *self.overtaken))
        ending = frame.over and self.outcomes.get(story.id) is None
        awaited = story.id in self.followed and (self.fullness is not Fullness.CROWDED or self._is_at_home(story))
        if frame.end_untold:
            news = [*news, self._notice(frame, "ends")]
        elif ending and not noticed and (awaited or frame.grounds_untold):
            news = [self._last_words(frame, events)]
        elif story.kind is StoryKind.FEUD and frame.grounds_untold and not noticed and self._is_at_home(story):
            news = [self.teller.briefly(event) for event in events[:1]]
        frame = replace(frame, told="\n".join((said, *(one.text for one in news))))
        unheard = story.kind is StoryKind.WAR and story.id not in self.followed
        if story.kind is StoryKind.THREAD and story.id not in self.outcomes and not frame.over and story.people:
            # Its beginning names its leader.
            return [self._notice(frame, "begins"), *(one for one in news if one.verbatim)]
        if frame.grounds_untold or unheard:
            if story.kind is StoryKind.FEUD and news and events:
                news = [flow.after_beginning(story.cause, events[0], news[0], flow.names_in(self.view)), *news[1:]]
            news = [self._notice(frame, "begins"), *news]
        return flow.smoothed(flow.in_one_breath(news, self.view), self.view, story.parties)

    def _at_length(self, event: Event, *, roomy: bool) -> Sentence | None:
        """A plain line would save little on a request, and they come too often to be told alike."""
        words = tellings()[event.kind]
        fits = (roomy or words.asks) and self.teller.is_fresh(event) and not words.remark
        return self._naming(event.about[0], self.teller.alone(event)) if fits else None

    def _grave(self, events: list[Event]) -> list[Event]:
        """A war's beginning and its last season are told by its storyline.

        A pact is told if a wrong comes with it, and a pretender's defeat if they are back at once.
        """
        summed = {event.story for event in events_of(WarEnded, events)}
        made_peace = [set(event.about) for event in events_of(WarEnded, [*self.told, *events])]

        def stands_alone(event: Event) -> bool:
            words = tellings()[event.kind]
            judged = words.verdict and set(event.about[:2]) in made_peace
            part_of_more = event.story in summed or words.remark or judged or isinstance(event.fact, WarDeclared)
            return isinstance(event.fact, RealmFell) or words.quoted or not part_of_more

        grave = [event for event in events if is_grave(event, self.view) and stands_alone(event)]
        resumed = {event.story for event in events_of(ExileReturned, grave)}
        return [
            event
            for event in events
            if event in grave
            or (event.weight == NOTABLE and any(at_odds(event, one) for one in grave))
            or (isinstance(event.fact, ThreadClosed | ThreadEnded) and event.story and event.story in resumed)
        ]

    def _last_words(self, frame: Framing, events: list[Event]) -> Sentence:
        """Its own closing scene, if it has one that says whose it is. A plain line may give an untold aim as well."""
        if frame.grounds_untold and frame.story.aim in frame.story.outcome:
            return self._notice(frame, "ends")
        if frame.grounds_untold and (dropped := events_of(DesignDropped, events)):
            return self.teller.briefly(dropped[0])
        if scenes := [one for one in events if isinstance(one.fact, Narrative) and not tellings()[one.kind].hints]:
            scene = self.teller.alone(scenes[-1])
            known = any(person in scene.text for person in frame.story.people)
            if line := scene if known else self._naming(frame.story.parties[0], scene):
                return line
        last = self._notice(frame, "ends")
        return last if last.text or not events else self.teller.briefly(events[-1])

    def _notice(self, frame: Framing, part: Part) -> Sentence:
        return self.teller.framed(f"{frame.story.id} {part}", partial(frame.say, part))

    def _is_overtaken(self, event: Event) -> bool:
        """Whether it must come before the stories, which go on to its realm's fall or to the land that it settles."""
        if isinstance(event.fact, Settled):
            return any(isinstance(one.fact, Local) and one.fact.province == event.fact.province for one in self.told)
        return any(isinstance(one.fact, RealmFell) and one.about[0] in event.about for one in self.told)

    def _best_first(self, realm: str, chosen: list[Event]) -> list[Event]:
        begun = {one.id for one in self.view.storylines.values() if one.began.seasons == self.date.seasons}

        def rank(event: Event) -> int:
            # A story that the table has been following wants its next line; one that it missed would puzzle it.
            thread = 0 if not event.story or event.story in begun else 3 if event.story in self.followed else -3
            return worth(event, self.view) + thread - 3 * any(one.kind == event.kind for one in chosen)

        own = (event for event in self.rest if realm in event.about and not tellings()[event.kind].remark)
        fitting = (event for event in own if not any(at_odds(event, one) for one in (*self.told, *chosen)))
        return sorted(fitting, key=rank, reverse=True)

    def _naming(self, realm: str, sentence: Sentence) -> Sentence | None:
        """The sentence, if it says or can be made to say which realm it is of."""
        name = self.view.names[realm]
        if name in sentence.text:
            return sentence
        if not sentence.text or any(other in sentence.text for other in self.view.names.values()):
            return None
        styled = re.findall(r"^[A-Z]\w+ [A-Z]", sentence.text)  # as in "Marshal Oda"
        people = (person for story in self.stories for person in story.people)
        led = sentence.led_by(f"In {name},", flow.names_in(self.view, *styled, *people))
        return led or replace(sentence, text=f"{name}: {sentence.text}")


def _with_their_asides(lines: list[Sentence]) -> list[Sentence]:
    """Each remark is made one with the line before, so that a list keeps them together."""
    joined: list[Sentence] = []
    for line in lines:
        if line.remark and joined:
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {line.text}", lead=line.phrasing)
        else:
            joined.append(line)
    return joined
