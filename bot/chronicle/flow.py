"""Makes a run of sentences read as one piece: a clause led into, and no name said where a pronoun would do."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.chronicle import grammar, telling
from bot.chronicle.teller import Sentence
from engine.base.phrases import capitalised
from engine.core.known import NO_RULER, KnownRealm
from engine.core.view import View
from engine.court.secrets import PlotUncovered
from engine.state.events import Event

_BREATH = 4  # deeds in a sentence
# A sentence that opens with a clause of its own, or turns on a word of time, has no room for another.
_LED_ALREADY = re.compile(
    r"(After|Against|At|Before|By|For|In|No|Now|On|Once|Over|Since|So|Sooner|That|There|To|Under|When|With|\w+ing|\w+ed)\b"
)


def names_in(view: View, *people: str) -> list[str]:
    """Those that a sentence may begin with."""
    rulers = (realm.ruler for realm in view.polities.values())
    return [*view.names.values(), *rulers, *(land.name for land in view.lands.values()), *people]


def lead_into(clause: Sentence, news: Sentence, names: Sequence[str]) -> Sentence:
    """The news alone, if the clause would not sit well before it."""
    crowded = _LED_ALREADY.match(news.text) and not news.text.startswith(tuple(names))
    echoes = any(name in clause.text and news.text.startswith(name) for name in names)
    if not clause.text or crowded or echoes or " had " in news.text.partition(",")[0]:
        return news
    led = news.led_by(capitalised(clause.text), names)
    return replace(led, lead=clause.phrasing) if led else news


def after_beginning(cause: str, event: Event, news: Sentence, names: Sequence[str]) -> Sentence:
    """From how a story began to its news, which may be the same wrong over again."""
    alike = " ".join(cause.partition(", because ")[0].split()[-2:]) in telling.plainly(event)
    again = alike and not isinstance(event.fact, PlotUncovered)  # which may be the older of the two
    return lead_into(Sentence("once again" if again else "now"), news, names) if cause else news


def smoothed(sentences: Sequence[Sentence], view: View, parties: Sequence[str] = ()) -> list[Sentence]:
    """A ruler's realm is given once, and a realm that is the subject twice running is `It` the second time."""
    styles = {f"{realm.ruler} of {realm.name}": realm for realm in view.polities.values()}
    smooth: list[Sentence] = []
    said, last = "", None
    for sentence in (one for one in sentences if one.text):
        text, subject = sentence.text, _subject(sentence, view)
        for style, realm in styles.items():
            if realm.ruler in said and realm.name in said and not sentence.verbatim:
                text = re.sub(rf"\b{re.escape(style)}(?![\w'])", realm.ruler.replace("\\", r"\\"), text)
        for party in (view.polity(key) for key in parties if not sentence.verbatim):
            text = _introduced(party, text, said)
        if subject and subject == last:
            text = "It" + text.removeprefix(subject)
        smooth.append(replace(sentence, text=text))
        said, last = f"{said} {text}", subject if grammar.sentences_in(text) == 1 else None
    return smooth


def _introduced(realm: KnownRealm, text: str, said: str) -> str:
    """With its ruler's realm, if the ruler is new to the paragraph and the sentence does not name that."""
    if realm.ruler in said or realm.name in text or realm.ruler == NO_RULER:
        return text
    bare = rf"\b{re.escape(realm.ruler)}(?![\w']| (of|the) [A-Z])"
    return re.sub(bare, lambda found: f"{found[0]} of {realm.name}", text, count=1)


def in_one_breath(sentences: Sequence[Sentence], view: View) -> list[Sentence]:
    """As `run_together`, but only of neighbours, so that the order is kept."""
    runs = groupby(sentences, lambda sentence: _is_simple(sentence) and _subject(sentence, view))
    whole = [list(run) for _, run in runs]
    breaths = (run[at : at + _BREATH] for run in whole for at in range(0, len(run), _BREATH))
    return [piece for breath in breaths for group in run_together(breath, view) for piece in group]


def _is_simple(sentence: Sentence) -> bool:
    return not re.search(r"[,.:;]| and | that ", sentence.text[:-1])


def run_together(sentences: Sequence[Sentence], view: View) -> list[list[Sentence]]:
    """One realm's plain doings share a sentence, of which each is then a piece."""
    groups: dict[str | int, list[Sentence]] = {}
    for number, sentence in enumerate(sentences):
        groups.setdefault((_is_simple(sentence) and _subject(sentence, view)) or number, []).append(sentence)
    joined = []
    for subject, (first, *rest) in groups.items():
        deeds = [first.text, *(one.text.removeprefix(f"{subject} ") for one in rest)]
        joints = [*[","] * (len(rest) - 1), " and"] if rest else []
        texts = [*(deed[:-1] + joint for deed, joint in zip(deeds, joints, strict=False)), deeds[-1]]
        joined.append([replace(one, text=text) for one, text in zip((first, *rest), texts, strict=True)])
    return joined


def _subject(sentence: Sentence, view: View) -> str | None:
    """The realm that it begins with, if that acts alone."""
    starts = (name for name in view.names.values() if sentence.text.startswith(f"{name} "))
    name = max(starts, key=len, default=None)
    alone = name and not sentence.verbatim and re.match(r"(?!and |of )[a-z]", sentence.text[len(name) + 1 :])
    return name if alone else None
