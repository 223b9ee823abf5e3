"""Makes a run of sentences read as one piece: a clause led into, and no name said where a pronoun would do."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chronicle import grammar, telling
from bot.chronicle.teller import Sentence
from engine.base.phrases import capitalised
from engine.core.view import View
from engine.state.events import Event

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
    again = " ".join(cause.partition(", after ")[0].split()[-2:]) in telling.plainly(event)
    return lead_into(Sentence("once again" if cause and again else "now"), news, names)


def smoothed(sentences: Sequence[Sentence], view: View) -> list[Sentence]:
    """A ruler's realm is given once, and a realm that is the subject twice running is `It` the second time."""
    styles = {f"{realm.ruler} of {realm.name}": realm for realm in view.polities.values()}
    smooth: list[Sentence] = []
    said, last = "", None
    for sentence in (one for one in sentences if one.text):
        text, subject = sentence.text, _subject(sentence, view)
        for style, realm in styles.items():
            if realm.ruler in said and realm.name in said and not sentence.verbatim:
                text = re.sub(rf"\b{re.escape(style)}(?![\w'])", realm.ruler.replace("\\", r"\\"), text)
        if subject and subject == last:
            text = "It" + text.removeprefix(subject)
        smooth.append(replace(sentence, text=text))
        said, last = f"{said} {text}", subject if grammar.sentences_in(text) == 1 else None
    return smooth


def run_together(sentences: Sequence[Sentence], view: View) -> list[list[Sentence]]:
    """One realm's plain doings share a sentence, of which each is then a piece."""
    groups: dict[str | int, list[Sentence]] = {}
    for number, sentence in enumerate(sentences):
        simple = not re.search(r"[,.:;]| and ", sentence.text[:-1])
        groups.setdefault((simple and _subject(sentence, view)) or number, []).append(sentence)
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
