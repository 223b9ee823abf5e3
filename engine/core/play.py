"""One change to a game, be it a whole tick or a single command, and the events that it gives rise to."""

from collections.abc import Iterable
from typing import TypeVar

from engine.base.calendar import Date, as_saved
from engine.base.dice import Dice
from engine.core.labour import Labour
from engine.core.measures.measure import NOBODY, Subject
from engine.core.view import View
from engine.rules import Rules
from engine.state.decisions import Scene
from engine.state.events import Audience, Event, Fact, only, story_date
from engine.state.game import Game
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.steps import Step
from engine.state.storyline import Storyline

P = TypeVar("P", bound=Polity)

_ALL = "all"  # An event's id begins with its audience.
_EVENTS_KEPT = 32  # of each storyline: its first, and its latest


def _standing(polities: dict[str, P]) -> list[P]:
    return [polity for key in sorted(polities) if (polity := polities[key]).provinces]


class Play:
    def __init__(self, game: Game, rules: Rules) -> None:
        self.game = game
        self.rules = rules
        self.events: list[Event] = []
        self.unsifted: list[Event] = []  # news that `engine.sifting` has still to read
        self.labours: dict[str, list[Labour]] = {}  # this month's, by realm or rival
        self.step: Step | None = None  # none between ticks
        self._dice: dict[tuple[object, ...], Dice] = {}
        self._story_ids = {event: story.id for story in game.storylines.values() for event in story.events}

    @property
    def date(self) -> Date:
        return self.game.date

    @property
    def today(self) -> Date:
        """The date that news told now will bear."""
        return story_date(self.game.date, self.step)

    def realms(self) -> list[Realm]:
        """The player realms that still stand, in an order that does not depend on how they were stored."""
        return _standing(self.game.realms)

    def rivals(self) -> list[Rival]:
        return _standing(self.game.rivals)

    def view(self, realm: Realm) -> View:
        return View(self.game, self.rules, realm.id)

    def subject(self, polity: Realm | Rival, scene: Scene | None = None) -> Subject:
        """What `engine.core.conditions` measures."""
        return Subject(self.game, self.rules, polity, scene or NOBODY)

    def onlooker(self) -> View:
        """The game as everyone may see it."""
        return View(self.game, self.rules, None)

    def dice(self, purpose: str, owner: str, *ids: object) -> Dice:
        """The dice for one purpose of one realm or rival. Asking again on the same date goes on with the same dice."""
        key = (self.game.seed, as_saved(self.game.date), purpose, owner, *ids)
        if not self.step:
            return Dice(*key, self.game.count(owner, "roll"))
        return self._dice.get(key) or self._dice.setdefault(key, Dice(*key))

    def note(self, polity_id: str, labour: Labour) -> None:
        """Only what is done in a tick counts as labour."""
        if self.step:
            self.labours.setdefault(polity_id, []).append(labour)

    def privately(self, *parties: str | None) -> Audience:
        """The players among these realms and rivals. If there are none, that leaves the GM alone."""
        realms = self.game.realms
        return only(*[party for party in parties if party in realms])

    def tell(
        self,
        fact: Fact,
        audience: Audience,
        about: Iterable[str] = (),
        cause: str | None = None,
        *,
        story: str | None = None,
    ) -> str:
        """Record a fact, and return its id so that what follows from it can name it as the cause.

        It joins the storyline whose id is given, or else that of its cause.
        """
        game, realms = self.game, audience.realms
        owner = _ALL if audience.everyone else "+".join(realms) or "gm"
        key, weight = game.new_id(owner, "e"), fact.weight
        event = Event(key, fact.kind, game.date, self.step, audience, tuple(about) or realms, fact, cause, weight)
        self.events.append(event)
        if weight:
            self.unsifted.append(event)
        if storyline := (story and game.storylines.get(story)) or (cause in self._story_ids and self._inherited(event)):
            self._enter(storyline, event)
        return key

    def _inherited(self, event: Event) -> Storyline | None:
        """Its cause's storyline, unless that is long over, or would name the hand behind something done in secret."""
        story = self.story_of(event.cause)
        if not story or not event.cause or (story.ended and story.ended.seasons < event.happened.seasons):
            return None
        told_to = event.cause.partition(".")[0]
        heard = told_to == _ALL or only(*told_to.split("+")).covers(event.audience)
        return story if heard or set(story.parties[:2]) <= set(event.about) else None

    def story_of(self, event_id: str | None) -> Storyline | None:
        """The storyline that an event belongs to, whoever may know that."""
        return self.game.storylines.get(self._story_ids[event_id]) if event_id in self._story_ids else None

    def join(self, story: Storyline, event_id: str) -> None:
        """Make an event that has been told part of a storyline, and with it whatever has come of it so far."""
        events, place = self.events, len(self.events) - 1
        while place >= 0 and events[place].id != event_id:
            place -= 1
        former, moved = self.story_of(event_id), {event_id}
        if place >= 0:
            self._enter(story, events[place])
        else:
            self._list(story, event_id)
        for event in events[place + 1 :]:
            if event.cause in moved and self.story_of(event.id) is former and self._inherited(event):
                self._enter(story, event)
                moved.add(event.id)

    def _enter(self, story: Storyline, event: Event) -> None:
        if story.known.covers(event.audience):
            event.story = story.id
        if event.weight and event.audience.covers(story.known):
            story.stirred = event.happened
        if event.fact.leads_on:
            self._list(story, event.id)
        else:
            self._story_ids[event.id] = story.id

    def _list(self, story: Storyline, event_id: str) -> None:
        if (former := self.story_of(event_id)) and event_id in former.events:
            former.events.remove(event_id)
        self._story_ids[event_id] = story.id
        story.events.append(event_id)
        if len(story.events) > _EVENTS_KEPT:
            self._story_ids.pop(story.events.pop(1), None)
