"""A player's own words. They lie between two unseen marks wherever they are copied, so that the GM can strike them."""

import re
from collections.abc import Callable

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


def without(text: str, words: str, instead: str = STRUCK) -> str:
    """With these words struck out, wherever they stand between marks, whole or in part."""

    def strike(found: re.Match[str]) -> str:
        piece, whole = names.fold(found[0].removesuffix(_CUT + CLOSE)), names.fold(words)
        is_part = found[1] is None or found[1].endswith(_CUT)
        return instead if names.fold(found[0]) == whole or (is_part and piece and piece in whole) else found[0]

    return _ANY.sub(strike, text) if OPEN in text or CLOSE in text else text
