"""Turns events into sentences that follow on from one another."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.chronicle import grammar, telling
from bot.chronicle.phrasebook import Phrasebook
from bot.chronicle.telling import tellings
from bot.chronicle.worth import GRAVE, is_grave, is_rolled, worth
from engine.core.view import View
from engine.state.events import Event, Narrative

# Of each event that one story tells at length. Grave ones beyond these are told plainly, and the rest left to reports.
_LEAST_WEIGHTS = (1, 3, 4)
_NEXT, _BESIDE = ("Then ", "After that, ", "Next, "), ("Meanwhile ", "All the while, ")


@dataclass(frozen=True)
class Sentence:
    """Now and then it is two."""

    text: str
    story: str | None = None
    phrasing: str | None = None  # its key in the phrasebook


class Teller:
    """Tells one season's news. Whatever it has once put into words, it says the same way when asked again."""

    def __init__(self, view: View, book: Phrasebook) -> None:
        self._view, self._book = view, book
        self._said: dict[str, Sentence] = {}

    def alone(self, event: Event) -> Sentence:
        """In words that need nothing before them."""
        if event.id not in self._said:
            self._said[event.id] = self._phrase(event, event.kind, tellings()[event.kind].chronicle)
        return self._said[event.id]

    def briefly(self, event: Event) -> Sentence:
        if isinstance(event.fact, Narrative) or tellings()[event.kind].quoted:
            return self.alone(event)
        return Sentence(telling.plainly(event), event.story)

    def is_fresh(self, event: Event) -> bool:
        """Whether it can be told in words that the table has not lately heard."""
        known = isinstance(event.fact, Narrative) or event.id in self._said
        return known or self._book.has_fresh(event.kind, tellings()[event.kind].chronicle)

    def in_turn(self, events: Sequence[Event], before: Collection[str]) -> list[Sentence]:
        """One story's news, cause before effect. `before` has the kinds of fact that the story has held already."""
        deeds = [event for event in events if not tellings()[event.kind].remark]
        chief = sorted(deeds, key=lambda event: (not is_grave(event, self._view), -worth(event, self._view)))
        # The second may be mere colour, and the third must matter.
        at_length = {one.id for one, least in zip(chief, _LEAST_WEIGHTS, strict=False) if one.weight >= least}
        linked = False
        told: list[Event] = []
        sentences: list[Sentence] = []
        for event in _with_remarks_in_place(events):
            words, kinds = tellings()[event.kind], {one.kind for one in told}
            if words.remark:
                sentence = self.alone(event)
            elif event.id in at_length and (event.kind not in kinds or event.weight > 4):
                follows = any(one.id == event.cause for one in told)
                sentence = self._in_context(event, follows=follows, again=event.kind in {*before, *kinds})
                if told and not (follows or linked or words.quoted) and sentence is self._said.get(event.id):
                    sentence, linked = self._linked(sentence, event), True
            elif event.weight >= GRAVE or words.quoted:
                sentence = self.briefly(event)
            else:
                continue
            told.append(event)
            sentences.append(sentence)
        return [sentence for sentence in sentences if sentence.text]

    def _in_context(self, event: Event, *, follows: bool, again: bool) -> Sentence:
        words = tellings()[event.kind]
        for fits, name, phrasings in ((follows, "then", words.then), (again, "again", words.again)):
            if fits and self._book.has_fresh(f"{event.kind}.{name}", phrasings):
                return self._phrase(event, f"{event.kind}.{name}", phrasings)
        return self.alone(event)

    def _phrase(self, event: Event, name: str, phrasings: Sequence[str]) -> Sentence:
        if isinstance(event.fact, Narrative) and event.fact.told and len(phrasings) == 1:
            return Sentence(telling.render(phrasings[0], event), event.story)
        key, phrasing = self._book.take(name, phrasings, event.about)
        return Sentence(telling.render(phrasing, event), event.story, key)

    def _linked(self, sentence: Sentence, event: Event) -> Sentence:
        """With a word to say how it stands in time to the last, where the sentence has room for one."""
        if not sentence.text.startswith((*grammar.ARTICLES, *self._view.names.values())) or " had " in sentence.text:
            return sentence
        _, link = self._book.take("link", _BESIDE if is_rolled(event) else _NEXT, event.about)
        return replace(sentence, text=link + grammar.mid_sentence(sentence.text))


def _with_remarks_in_place(events: Sequence[Event]) -> list[Event]:
    places: dict[str, tuple[int, ...]] = {}
    for number, event in enumerate(events):
        after = places.get(event.cause or "", ()) if tellings()[event.kind].remark else ()
        places[event.id] = (*after, number)
    return sorted(events, key=lambda event: places[event.id])
