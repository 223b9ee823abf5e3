"""A player's own words. They lie between two unseen marks wherever they are copied, so that the GM can strike them."""

import hashlib
import re
from collections.abc import Callable, Mapping

from engine.base import names

OPEN, CLOSE = MARKS = ("\u2063", "\u2064")  # `names.clean` strips both from all that is typed.
STRUCK = "[struck out]"

_WITHIN = f"[^{OPEN}{CLOSE}]*"
WHOLE = re.compile(f"{OPEN}({_WITHIN}){CLOSE}")
_ANY = re.compile(rf"{WHOLE.pattern}|{OPEN}{_WITHIN}\Z|\A{_WITHIN}{CLOSE}")  # A page may end within them.
_UNMARKED = str.maketrans(dict.fromkeys(MARKS))
_CUT = "…"


def written(typed: str, limit: int, what: str = "Text") -> str:
    """What was typed, cleaned, held to its limit and marked."""
    return marked(names.free_text(typed, limit, what))


def marked(words: str) -> str:
    return f"{OPEN}{bare(words)}{CLOSE}" if words else ""


def bare(text: str) -> str:
    return text.translate(_UNMARKED)


def found_in(text: str) -> list[str]:
    return [words for words in WHOLE.findall(text) if words != STRUCK]


def key(words: str) -> str:
    """The same words have one key, however they are typed, and it does not give them away."""
    return hashlib.sha256(names.fold(words).encode()).hexdigest()[:16]


def around(text: str, reword: Callable[[str], str]) -> str:
    """Rewords all but the marked words."""
    return "".join(marked(part) if place % 2 else reword(part) for place, part in enumerate(WHOLE.split(text)))


def excerpt(words: str, limit: int) -> str:
    """In one line, cut after a word where there is one."""
    line = names.clean(words)
    return line if len(line) <= limit else line[: limit - 1].rsplit(" ", 1)[0].rstrip(",;:.") + _CUT


def shortened(text: str, limit: int) -> str:
    """With an excerpt in place of each longer piece."""
    return WHOLE.sub(lambda found: marked(excerpt(found[1], limit)) if len(found[1]) > limit else found[0], text)


def without(text: str, struck: Mapping[str, str]) -> str:
    """With some words struck out, wherever they stand between marks, whole or in part.

    `struck` has them folded, each with what takes its place.
    """

    def strike(found: re.Match[str]) -> str:
        if (words := names.fold(found[0])) in struck:
            return struck[words]
        is_part = found[1] is None or found[1].endswith(_CUT)
        part = is_part and names.fold(found[0].removesuffix(_CUT + CLOSE))
        return next((instead for whole, instead in struck.items() if part and part in whole), found[0])

    return _ANY.sub(strike, text) if OPEN in text or CLOSE in text else text
