"""Finds the place and the cast that an entry calls for, and puts its question."""

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

from engine import decisions, outcomes, tellings
from engine.dice import Dice
from engine.play import Play
from engine.rules.outcomes import Stakes
from engine.rules.story import Answer, Happening, Setting
from engine.state.decisions import Decision, Option, Scene
from engine.state.province import Province
from engine.state.realm import Realm
from engine.story import service

EVENT = "event"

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


def happen(
    play: Play,
    realm: Realm,
    row: Happening,
    scene: Scene,
    told: str,
    cause: str,
    *,
    keeping: int = 0,
    public: bool = True,
) -> None:
    """Carry out an entry that has just been told. A realm with too much to decide takes the default at once."""
    outcomes.apply(play, realm, row.outcome, scene, row.name, cause)
    if not row.answers:
        return
    decision = Decision(
        kind=EVENT,
        realm=realm.id,
        title=row.name,
        text=f"{told} {tellings.fill(play, realm, scene, row.question)}".strip(),
        options=[option(play, realm, scene, key, answer) for key, answer in row.answers.items()],
        default=row.default,
        due=play.date.next_turn(),
        scene=scene,
        cause=cause,
        public=public,
        takes_words=True,
    )
    decisions.put_if_room(play, realm, decision, keeping)


def option(play: Play, realm: Realm, scene: Scene, key: str, answer: Answer) -> Option:
    price = dict(answer.price)
    if answer.cost:
        price["coin"] = price.get("coin", 0) + cost_in_coin(play, realm, answer.cost)
    return Option(
        key=key,
        label=tellings.fill(play, realm, scene, answer.label),
        hint=tellings.fill(play, realm, scene, answer.hint),
        price=price,
        stakes=Stakes(**{field: getattr(answer, field) for field in Stakes.model_fields}),
    )


def cost_in_coin(play: Play, realm: Realm, percent: int) -> int:
    return max(1, outcomes.share(outcomes.usual_collect(play.rules, realm), percent))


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
