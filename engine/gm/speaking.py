"""The GM's narration, in their own voice or that of a rival's ruler."""

from typing import NamedTuple

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import story
from engine.state.events import EVERYONE, only
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story.petitions import notify


class Speech(NamedTuple):
    words: str
    speaker: str = ""
    rival: str | None = None


def speech(typed: str, rival: Rival | None = None) -> Speech:
    words = names.free_text(typed, names.LONG_TEXT_LIMIT)
    if rival and not rival.standing:
        raise Refusal(f"{rival.name} has fallen, and has no ruler to speak.")
    return Speech(words, f"{rival.ruler} of {rival.name}", rival.id) if rival else Speech(words)


def narrate(play: Play, said: Speech, realm_id: str | None = None) -> None:
    about = [key for key in (said.rival, realm_id) if key]
    play.tell(story.Narrated(told=said.words, speaker=said.speaker), EVERYONE, about)


def confide(play: Play, said: Speech, realm: Realm) -> None:
    if not realm.standing:
        raise Refusal(f"{realm.name} has fallen, and has no inbox.")
    title = f"A word from {said.speaker or 'the GM'}"
    play.tell(story.EventPut(title=title, words=said.words), only(realm.id))
    notify(play, realm, said.words, title)
