"""How a realm and its people show themselves to the world. None of it bears on play."""

from engine.base import names, own_words
from engine.base.colours import read_colour
from engine.core.gate import lasting_deed
from engine.core.play import Play
from engine.core.view import View
from engine.state.game import Game
from engine.state.officer import Officer
from engine.state.people import Famed
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.voice import Remembered

MOTTO_LIMIT = 100
DESCRIPTION_LIMIT = names.TEXT_LIMIT

_OF_A_REALM, _OF_A_PERSON = ("motto", "description", "colour", "emblem"), ("about", "portrait")


def dress(polity: Polity, motto: str | None, colour: str | None, description: str | None, emblem: str | None) -> None:
    """What is None stays as it is, and what is empty is taken away."""
    if motto is not None:
        polity.motto = _words(names.clean(motto).strip('"“”'), MOTTO_LIMIT, "A motto")
    if colour is not None:
        polity.colour = read_colour(colour)
    if description is not None:
        polity.description = _words(description, DESCRIPTION_LIMIT, "A description")
    if emblem is not None:
        polity.emblem = emblem


def portray(person: Famed, description: str | None, portrait: str | None) -> None:
    if description is not None:
        person.about = _words(description, DESCRIPTION_LIMIT, "A description")
    if portrait is not None:
        person.portrait = portrait


def _words(typed: str, limit: int, what: str) -> str:
    return "" if names.fold(typed) in ("", "none") else own_words.written(typed, limit, what)


@lasting_deed
def describe_realm(
    play: Play, realm: Realm, motto: str | None, colour: str | None, description: str | None, emblem: str | None
) -> None:
    dress(realm, motto, colour, description, emblem)


@lasting_deed
def describe_officer(play: Play, realm: Realm, officer: Officer, description: str | None, portrait: str | None) -> None:
    portray(officer, description, portrait)


def on_takeover(play: Play, was: Rival, realm: Realm) -> None:
    if realm.ruler:
        _copy(was, realm.officers[realm.ruler], _OF_A_PERSON)


def on_retirement(play: Play, was: Realm, rival: Rival) -> None:
    if was.ruler:
        _copy(was.officers[was.ruler], rival, _OF_A_PERSON)


def portrayed(view: View) -> list[Remembered]:
    """Everyone who has a description or a portrait."""
    people = ((realm, one) for realm in view.polities for one in view.people(realm) if one.about or one.portrait)
    return [Remembered(realm=realm, name=one.name, about=one.about, portrait=one.portrait) for realm, one in people]


def taken_away(before: View, after: View) -> tuple[Remembered, ...]:
    left = {(one.realm, one.name) for one in portrayed(after)}
    return tuple(one for one in portrayed(before) if (one.realm, one.name) not in left)


def keep_through_undo(game: Game, abandoned: Game) -> None:
    """An undo takes back play, and leaves everyone looking as they do now."""
    later = {polity.id: polity for polity in abandoned.polities()}
    for polity in game.polities():
        if (now := later.get(polity.id)) is None or now.founded != polity.founded:
            continue
        _copy(now, polity, _OF_A_REALM)
        if isinstance(polity, Rival) and isinstance(now, Rival) and polity.ruler == now.ruler:
            _copy(now, polity, _OF_A_PERSON)
        elif isinstance(polity, Realm) and isinstance(now, Realm):
            for key in polity.officers.keys() & now.officers.keys():
                _copy(now.officers[key], polity.officers[key], _OF_A_PERSON)


def _copy(source: object, to: object, fields: tuple[str, ...]) -> None:
    for field in fields:
        setattr(to, field, getattr(source, field))
