"""What a post says in a line or two of the news that its named stories leave out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chronicle import flow
from bot.chronicle.framing import Framing, Part
from bot.chronicle.teller import Sentence, Teller
from bot.chronicle.telling import tellings
from bot.chronicle.worth import is_grave, players_in, worth
from bot.model.passage import Instalment
from engine.base.calendar import Date
from engine.core.view import View
from engine.economy.acts import Settled
from engine.economy.provinces import RealmFell
from engine.sifting.wars import WarEnded
from engine.state.events import Event, Local, Narrative, events_of
from engine.state.storyline import StoryKind, Storyline

SMALL_TABLE = 4  # At a larger one, each realm's line is a plain one.
_TURNS_ABROAD = 3


class Digest:
    """Of the `rest`, beside what is `told`. `silent` has the storylines that have ended with no news."""

    def __init__(
        self,
        view: View,
        date: Date,
        teller: Teller,
        past: Sequence[Instalment],
        told: list[Event],
        rest: list[Event],
        silent: list[str],
    ) -> None:
        self.view, self.date, self.teller, self.told = view, date, teller, told
        self.followed = {instalment.story for instalment in past if instalment.posted}
        grave = self._grave(rest)
        self.turns = self._turns(rest, silent, grave, past)
        self.overtaken = [event for event in grave if self._is_overtaken(event)]
        self.rest = [event for event in rest if event.story not in self.turns and not self._is_overtaken(event)]
        self.notices = self._grave(self.rest)

    def prelude(self) -> list[Sentence]:
        return self.teller.in_brief(self.overtaken)

    def at_home(self, touched: set[str], *, every_realm: bool, at_length: bool) -> list[Sentence]:
        """The players' grave news, and the best of the rest for each realm that nothing has `touched`, or for all."""
        players = [key for key, realm in self.view.polities.items() if not realm.is_rival]
        turns = {key: line for key, line in self.turns.items() if self._players_of(key)}
        touched = touched.union(*map(self._players_of, turns), *(event.about for event in self.overtaken))
        chosen = [event for event in self.notices if players_in(event.about, self.view)]
        sentences = self.teller.in_brief(chosen, self._at_length if at_length or len(chosen) == 1 else None)
        season_over = self.view.date.ends_season and self.view.date.seasons == self.date.seasons
        for key in players:
            if (key in touched and not every_realm) or any(key in event.about for event in chosen):
                continue
            for event in self._best_first(key, chosen):
                witty = len(players) <= SMALL_TABLE and self.teller.is_fresh(event)
                if key in touched and not witty:
                    continue
                if line := self._naming(key, self.teller.alone(event) if witty else self.teller.briefly(event)):
                    chosen.append(event)
                    sentences.append(line)
                    break
            else:
                if season_over and key not in touched:
                    sentences.append(Sentence(f"{self.view.names[key]} had a quiet {self.date.season}."))
        return [*flow.run_together(sentences, self.view), *turns.values()]

    def elsewhere(self) -> list[Sentence]:
        notices = [event for event in self.notices if not players_in(event.about, self.view)]
        turns = [line for key, line in self.turns.items() if not self._players_of(key)]
        return [*self.teller.in_brief(notices), *turns[:_TURNS_ABROAD]]

    def _at_length(self, event: Event) -> Sentence | None:
        fits = self.teller.is_fresh(event) and not tellings()[event.kind].remark
        return self._naming(event.about[0], self.teller.alone(event)) if fits else None

    def _players_of(self, story: str) -> list[str]:
        return players_in(self.view.storylines[story].parties, self.view)

    def _grave(self, events: list[Event]) -> list[Event]:
        """A war's last season is told by how it ended."""
        summed = {event.story for event in events_of(WarEnded, events)}
        made_peace = [set(event.about) for event in events_of(WarEnded, [*self.told, *events])]

        def stands_alone(event: Event) -> bool:
            words = tellings()[event.kind]
            judged = words.verdict and set(event.about[:2]) in made_peace
            part_of_more = event.story in summed or words.remark or words.asks or judged
            return isinstance(event.fact, WarEnded | RealmFell) or not part_of_more

        return [event for event in events if is_grave(event, self.view) and stands_alone(event)]

    def _turns(
        self, rest: list[Event], silent: list[str], grave: list[Event], past: Sequence[Instalment]
    ) -> dict[str, Sentence]:
        """By storyline, a line for one that the table was following and that has ended, or for one that has begun."""
        stories = self.view.storylines
        said = {event.story for event in (*self.told, *grave)}
        wars = [set(one.parties[:2]) for one in stories.values() if one.id in said and one.kind is StoryKind.WAR]
        said |= {one.id for one in stories.values() if one.kind is StoryKind.FEUD and set(one.parties) in wars}
        outcomes = {one.story: one.outcome for one in past}
        ends, begins = {}, {}
        for story in (stories[key] for key in (*(event.story for event in rest), *silent) if key and key in stories):
            if story.ended and story.ended.seasons <= self.date.seasons:
                if story.id in self.followed - said and outcomes[story.id] is None:
                    ends[story.id] = self._last_words(story, rest)
            elif story.id not in outcomes:
                begins[story.id] = self._notice(story, "begins")
        return {key: line for key, line in (ends | begins).items() if line.text}

    def _last_words(self, story: Storyline, rest: list[Event]) -> Sentence:
        """Its own closing scene, if it has one that says whose it is."""
        scenes = [one for one in rest if one.story == story.id and isinstance(one.fact, Narrative)]
        if scenes and story.kind is not StoryKind.FEUD:
            scene = self.teller.alone(scenes[-1])
            known = any(person in scene.text for person in story.people)
            if line := scene if known else self._naming(story.parties[0], scene):
                return line
        return self._notice(story, "ends")

    def _notice(self, story: Storyline, part: Part) -> Sentence:
        return self.teller.framed(f"{story.id} {part}", partial(Framing(story, self.view, self.date).say, part))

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
        return sorted(own, key=rank, reverse=True)

    def _naming(self, realm: str, sentence: Sentence) -> Sentence | None:
        """The sentence, if it says or can be made to say which realm it is of."""
        name = self.view.names[realm]
        if name in sentence.text:
            return sentence
        if not sentence.text or any(other in sentence.text for other in self.view.names.values()):
            return None
        led = sentence.led_by(f"In {name},", flow.names_in(self.view))
        return led or replace(sentence, text=f"There was news from {name}. {sentence.text}")
