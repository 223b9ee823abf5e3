"""Turns events into sentences that follow on from one another."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from bot.chronicle import asides, grammar, telling
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.telling import tellings
from bot.chronicle.worth import GRAVE, at_odds, is_grave, is_rolled, players_in, worth
from engine.core.view import View
from engine.state.events import Event, Narrative

_NEXT, _BESIDE = (
    ("Then", "After that,", "Soon afterwards", "Before the season was out,"),
    ("Meanwhile", "All the while,"),
)
_TURNING = {
    "cold": ("The goodwill did not last.", "So much for fair words.", "It soon turned sour."),
    "warm": ("Then the wind changed.", "Cooler heads had their turn.", "The envoys, however, had kept talking."),
}


@dataclass(frozen=True)
class Sentence:
    """One step of a paragraph. Its text may run to a second sentence."""

    text: str
    story: str | None = None
    phrasing: str | None = None  # its key in the phrasebook
    common: bool = False  # whether its first word is known not to be a name
    remark: bool = False  # on the one before
    verbatim: bool = False  # someone's own words
    lead: str | None = None  # the key of the clause that leads into it

    def led_by(self, words: str, names: Iterable[str] = ()) -> "Sentence | None":
        """With words before it, if it is known how its first word is then spelt. `names` may begin it."""
        if self.verbatim:
            return None
        if self.common or self.text.startswith(grammar.NEVER_NAMES):
            return replace(self, text=f"{words} {self.text[:1].lower()}{self.text[1:]}")
        return replace(self, text=f"{words} {self.text}") if self.text.startswith(tuple(names)) else None


class Teller:
    """Tells one season's news. Whatever it has once put into words, it says the same way when asked again."""

    def __init__(
        self, view: View, book: Phrasebook, spoken: Sequence[Event] = (), fallen: Collection[str] = ()
    ) -> None:
        self._view, self._book, self._spoken, self._fallen = view, book, spoken, fallen
        self._said: dict[str, Sentence] = {}

    def alone(self, event: Event) -> Sentence:
        """In words that need nothing before them."""
        if event.id not in self._said:
            self._said[event.id] = self._phrase(event, event.kind, tellings()[event.kind].chronicle)
        return self._said[event.id]

    def lines_on(self, event: Event) -> list[Sentence]:
        """What players had said on the orders that it came of."""
        return [
            replace(self.alone(line), story=event.story, remark=True) for line in self._spoken if line.cause == event.id
        ]

    def asides_on(self, event: Event) -> list[Sentence]:
        def explain(book: Phrasebook) -> Sentence:
            key, phrasing = book.take("reason", asides.REASONS, reason)
            return Sentence(asides.explained(phrasing, reason), event.story, key, remark=True)

        reason, gone = asides.reason_for(event, self._view), asides.on_the_fallen(event, self._view, self._fallen)
        if gone:
            return [Sentence(gone, event.story, remark=True)]
        return [self.framed(f"{event.id} reason", explain)] if reason else []

    def framed(self, name: str, say: Callable[[Phrasebook], Sentence]) -> Sentence:
        """Words that are no event's."""
        if name not in self._said:
            self._said[name] = say(self._book)
        return self._said[name]

    def briefly(self, event: Event) -> Sentence:
        if isinstance(event.fact, Narrative) or tellings()[event.kind].quoted:
            return self.alone(event)
        return Sentence(telling.plainly(event), event.story)

    def in_brief(
        self, events: Sequence[Event], better: Callable[[Event], Sentence | None] | None = None
    ) -> dict[str, Sentence]:
        """By id, a plain line for each, unless there is a `better`. Like news shares the line of the first."""
        lumps = _lumps(events)
        return {
            one.id: _lumped(one, lumps[one.id]) if one.id in lumps else (better and better(one)) or self.briefly(one)
            for one in events
        }

    def is_fresh(self, event: Event) -> bool:
        """Whether it can be told in words that the table has not lately heard."""
        known = isinstance(event.fact, Narrative) or event.id in self._said
        return known or self._book.has_fresh(event.kind, tellings()[event.kind].chronicle)

    def in_turn(self, events: Sequence[Event], before: Collection[str]) -> list[Sentence]:
        """One story's news, cause before effect. `before` has the kinds of fact that the story has held already."""
        at_length, lumps = self._at_length(events), _lumps(events)
        linked = False
        told: list[Event] = []
        untold: set[str] = set()
        sentences: list[Sentence] = []
        for event in _with_remarks_in_place(events):
            words, kinds = tellings()[event.kind], {one.kind for one in told}
            if event.id in lumps:
                sentence = _lumped(event, lumps[event.id])
            elif words.remark and event.cause in untold:
                continue
            elif words.remark:
                sentence = replace(self.alone(event), remark=True)
            elif event.id in at_length and (event.kind not in kinds or event.weight > 4):
                follows = any(one.id == event.cause for one in told)
                sentence = self._in_context(event, follows=follows, again=event.kind in {*before, *kinds})
                joined = follows or linked or words.quoted or words.asks or any(at_odds(one, event) for one in told)
                if told and not joined and sentence is self._said.get(event.id):
                    sentence, linked = self._linked(sentence, event), True
            elif is_grave(event, self._view) or self.lines_on(event):
                sentence = self.briefly(event)
            else:
                untold.add(event.id)
                continue
            sentences += self.turning(told, event) if sentence.text else []
            told.append(event)
            sentences += [sentence, *(self.asides_on(event) if sentence.text else ()), *self.lines_on(event)]
        return [sentence for sentence in sentences if sentence.text]

    def turning(self, told: Sequence[Event], event: Event) -> list[Sentence]:
        """A word on it, if two realms who were last told of as friends are now foes, or the other way about."""
        tone, last = tellings()[event.kind].tone, next((one for one in told[::-1] if tellings()[one.kind].tone), None)
        if not (tone and last and at_odds(last, event)):
            return []

        def say(book: Phrasebook) -> Sentence:
            key, words = book.take(f"turning.{tone}", _TURNING[tone], event.about)
            return Sentence(words, event.story, key)

        return [self.framed(f"{event.id} turning", say)]

    def _at_length(self, events: Sequence[Event]) -> set[str]:
        """The three weightiest, of which only the second may be mere colour, and not beside a battle.

        A story of the rivals alone gets two.
        """
        deeds = [event for event in events if not tellings()[event.kind].remark]
        chief = sorted(deeds, key=lambda event: (not is_grave(event, self._view), -worth(event, self._view)))
        clash = any(event.weight > GRAVE and len(event.about) > 1 for event in deeds)
        least: tuple[int, ...] = (1, 5, 5) if clash else (1, 3, 4)
        if not any(players_in(event.about, self._view) for event in deeds):
            least = (1, 5)
        return {event.id for event, weight in zip(chief, least, strict=False) if event.weight >= weight}

    def _in_context(self, event: Event, *, follows: bool, again: bool) -> Sentence:
        words = tellings()[event.kind]
        for fits, name, phrasings in ((follows, "then", words.then), (again, "again", words.again)):
            if fits and self._book.has_fresh(f"{event.kind}.{name}", phrasings):
                return self._phrase(event, f"{event.kind}.{name}", phrasings)
        return self.alone(event)

    def _phrase(self, event: Event, name: str, phrasings: Sequence[str]) -> Sentence:
        verbatim = tellings()[event.kind].quoted
        if isinstance(event.fact, Narrative) and event.fact.told and len(phrasings) == 1:
            return Sentence(telling.render(phrasings[0], event), event.story, verbatim=verbatim)
        key, phrasing = self._book.take(name, phrasings, [self._view.polity(key).ruler for key in event.about])
        return Sentence(telling.render(phrasing, event), event.story, key, phrasing[:1].isalpha(), verbatim=verbatim)

    def _linked(self, sentence: Sentence, event: Event) -> Sentence:
        """With a word to say how it stands in time to the last, where the sentence has room for one."""
        if " had " in sentence.text or sentence.text.startswith(("That ", "When ", "After ", "By ", "With ", "At ")):
            return sentence
        _, link = self._book.take("link", _BESIDE if is_rolled(event) else _NEXT, event.about)
        return sentence.led_by(link, self._view.names.values()) or sentence


def _lumps(events: Sequence[Event]) -> dict[str, list[Event]]:
    """Events that are told as one, by the id of each."""
    alike: dict[tuple[str, ...], list[Event]] = {}
    for event in events:
        if (words := tellings()[event.kind]).several:
            shared = event.about if len(event.about) > 1 else ()
            if words.alike_in is not None:
                shared = tuple(getattr(event.fact, field) for field in words.alike_in)
            alike.setdefault((event.kind, *shared), []).append(event)
    return {event.id: lump for lump in alike.values() if len(lump) > 1 for event in lump}


def _lumped(event: Event, lump: list[Event]) -> Sentence:
    """The first of them speaks for all."""
    template = tellings()[event.kind].several if event is lump[0] else ""
    return Sentence(telling.fill(template, event.happened, {"facts": [one.fact for one in lump]}), event.story)


def _with_remarks_in_place(events: Sequence[Event]) -> list[Event]:
    places: dict[str, tuple[int, ...]] = {}
    for number, event in enumerate(events):
        after = places.get(event.cause or "", ()) if tellings()[event.kind].remark else ()
        places[event.id] = (*after, number)
    return sorted(events, key=lambda event: places[event.id])
