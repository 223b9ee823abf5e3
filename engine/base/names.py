"""Names and text as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from engine.base.phrases import either
from engine.base.refusal import Refusal

T = TypeVar("T")

NAME_LIMIT = 60
TEXT_LIMIT = 1000
LONG_TEXT_LIMIT = 4000  # the GM's narration, and a message that enters the chronicle
GUARD = "\u200c"  # Unseen and ignored in a match. Within a word, it keeps a setting from swapping that word.
_FEW_ENOUGH_TO_LIST = 8

# Controls, surrogates, and the invisible marks that hide text or turn it around. Joiners stay: scripts need them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
# Letters that Unicode does not take apart, and punctuation that people type in several ways or leave out.
_SAME = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}  # noqa: RUF001
    | dict.fromkeys("'’‘`´ʼ\"“”\u200c\u200d", "")  # noqa: RUF001
    | dict.fromkeys("-–—‐_()", " ")  # noqa: RUF001
)


class Unknown(Refusal):
    """What was typed is the name of nothing."""

    def __init__(self, typed: str, message: str) -> None:
        super().__init__(message)
        self.typed = typed


def unguarded(text: str) -> str:
    return re.sub(f"(?<=[A-Za-z0-9]){GUARD}", "", text)


def clean(text: str) -> str:
    """One line of what was typed, without stray spaces or unprintable characters."""
    return " ".join(_UNPRINTABLE.sub("", " ".join(unicodedata.normalize("NFC", text).split())).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two names are compared: case, accents, quotes and spacing make no difference."""
    apart = unicodedata.normalize("NFKD", clean(text).casefold().translate(_SAME))
    bare = "".join(letter for letter in apart if not unicodedata.combining(letter))
    return " ".join(bare.casefold().translate(_SAME).split())


def new_name(typed: str, taken: Iterable[str] = ()) -> str:
    """A name that someone is giving to something, checked against its limit and against names in use."""
    name = clean(typed)
    if not fold(name):
        raise Refusal("A name needs at least one letter or digit.")
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A name is at most {NAME_LIMIT} characters; that one has {len(name)}.")
    for other in taken:
        if fold(other) == fold(name):
            raise Refusal(f"The name {other} is already in use. Choose another.")
    return name


def free_text(typed: str, limit: int = TEXT_LIMIT, what: str = "Text") -> str:
    """A letter, a petition or the like, with its line breaks kept."""
    text = "\n".join(clean(line) for line in typed.splitlines()).strip()
    if not text:
        raise Refusal("Write a few words.")
    if len(text) > limit:
        raise Refusal(f"{what} is at most {limit:,} characters; that has {len(text):,}.")
    return text


def match_several(typed: str, named: Mapping[T, str], what: str) -> list[T]:
    """One name, several with commas between them, or `all`. A name may itself hold a comma, or be All."""
    spellings = {fold(name): key for key, name in named.items()}
    if fold(typed) in ("all", "everyone", "every realm") and fold(typed) not in spellings:
        return list(named)
    parts, found = [part for part in typed.split(",", 2 * NAME_LIMIT) if part.strip()] or [typed], []
    while parts:
        longest = next((n for n in range(min(len(parts), 4), 1, -1) if fold(",".join(parts[:n])) in spellings), 1)
        found.append(match(",".join(parts[:longest]), named, what))
        parts = parts[longest:]
    return list(dict.fromkeys(found))


def nearest(typed: str, known: Iterable[str], least: int, *, whole: bool = False) -> list[str]:
    """The closest name and up to two nearly as close, if `least` percent alike. Unless `whole`, a part will do."""
    from rapidfuzz import fuzz, process

    scorer = fuzz.ratio if whole else fuzz.WRatio
    near = process.extract(typed, list(known), scorer=scorer, processor=fold, limit=3, score_cutoff=least)
    return [name for name, score, _ in near if score >= near[0][1] - 5]


def match(typed: str, named: Mapping[T, str | Sequence[str]], what: str) -> T:
    """The key whose name, or one of whose names, was typed. A near miss is refused with a suggestion."""
    spellings = {key: [names] if isinstance(names, str) else names for key, names in named.items()}
    wanted = fold(typed)
    found = [key for key, names in spellings.items() if wanted in map(fold, names)]
    if len(found) > 1:
        found = [key for key in found if fold(spellings[key][0]) == wanted] or found
    if len(found) == 1:
        return found[0]
    shown = clean(typed)[:NAME_LIMIT]
    if found:
        raise Refusal(f"“{shown}” could mean {either([spellings[key][0] for key in found])}. Type the one you mean.")
    names = [names[0] for names in spellings.values()]
    missing = f"There is no {what} called “{shown}”."
    if near := nearest(typed, names, 70):
        raise Unknown(typed, f"{missing} Did you mean {either(near)}?")
    if 0 < len(names) <= _FEW_ENOUGH_TO_LIST:
        raise Unknown(typed, f"{missing} Choose {either(names)}.")
    raise Unknown(typed, f"{missing} Start typing and pick one from the list." if names else missing)
