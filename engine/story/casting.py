"""Finds the place and the cast that a row of the rules calls for."""

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from engine.base.dice import Dice
from engine.core.play import Play
from engine.rules.story import Setting
from engine.state.decisions import Scene
from engine.state.province import Province
from engine.state.realm import Realm
from engine.story import service

S = TypeVar("S", bound=Setting)


def cast(play: Play, realm: Realm, setting: Setting, dice: Dice, province: Province | None = None) -> Scene | None:
    """A scene for it, in this province if one is given, or None if the realm lacks what it needs."""
    others, aides = _others(play, realm, setting), service.free_to_leave(realm)
    if (setting.other and not others) or (setting.officer and not aides):
        return None
    other = dice.pick(others) if setting.other else None
    province = province or dice.pick(_places(play, realm, setting, other))
    return Scene(province=province.id, officer=dice.pick(aides).id if setting.officer else None, other=other)


def in_turn(play: Play, realm: Realm, rows: Sequence[S], turn: int, dice: Dice) -> tuple[S, Scene] | None:
    """The row whose turn it is, or the next that can happen. Realms start at different rows."""
    first = turn + crc32(realm.id.encode())
    for further in range(len(rows)):
        row = rows[(first + further) % len(rows)]
        if scene := cast(play, realm, row, dice):
            return row, scene
    return None


def _others(play: Play, realm: Realm, setting: Setting) -> list[str]:
    """Only rivals: the dice never speak for another player's realm."""
    rivals = [key for key in play.game.neighbours(realm) if key in play.game.rivals]
    match setting.other:
        case "hostile":
            return [key for key in rivals if realm.relations.get(key, 0) < 0]
        case "friendly":
            return [key for key in rivals if realm.relations.get(key, 0) >= 0]
    return rivals


def _places(play: Play, realm: Realm, setting: Setting, other: str | None) -> list[Province]:
    lands = play.game.lands(realm)
    held = [province for province in lands if not province.occupier] or lands
    match setting.place:
        case "capital":
            return [play.game.provinces[realm.capital]]
        case "country":
            return [province for province in held if province.id != realm.capital] or held
        case "border":
            return [p for p in held if any(play.game.provinces[near].owner == other for near in p.neighbours)] or held
        case "restless":
            return [max(held, key=lambda province: province.unrest)]
    return held
