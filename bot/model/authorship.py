"""Who wrote or uploaded each piece. It is kept apart from the game, which holds no Discord ids, and by key alone."""

import re

from pydantic_core import from_json, to_json

from bot.model.change import Change
from engine.base import own_words
from engine.base.own_words import CLOSE, OPEN
from engine.state.rewording import texts_in

_PLAIN = rf'[^"\\{OPEN}{CLOSE}]*+'
_IN_JSON = re.compile(rf"{OPEN}({_PLAIN}(?:\\.{_PLAIN})*+){CLOSE}")


def new_in(change: Change, document: str) -> dict[str, int]:
    """By key, the author of each piece that this save brings. To copy what stands in the game is not to write it."""
    if change.writer is None:
        return {}
    told = to_json([texts_in(event.fact) for event in change.play.events]).decode()
    marked = _marked_in(document) | _marked_in(told)
    words = [from_json(f'"{each}"') for each in marked and marked - _marked_in(change.document)]
    images = [key for key in change.assets if key not in change.document]
    return dict.fromkeys(map(own_words.key, words + images), change.writer)


def _marked_in(document: str) -> set[str]:
    return set(_IN_JSON.findall(document)) if OPEN in document else set()
