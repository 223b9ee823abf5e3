"""Every place where the rules or a game name a row by its id, and whether that row is there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from engine.base.model import Model, fields_of, members_of
from engine.gm.mistakes import Mistake
from engine.rules import Rules
from engine.rules.row import Of
from engine.state.game import Game
from engine.state.holder import Holder, Saved, Tracked
from engine.state.payloads import Payload
from engine.state.thread import Thread

# What a saved field of this name always points at, whichever model has it.
_POLITY_FIELDS = {
    *("realm", "owner", "occupier", "besieger", "other", "concerns", "relations", "lender", "payer", "payee", "author"),
    *("victim", "attacker", "attackers", "defenders", "parties", "against", "members", "liege", "toward", "holder"),
    *("coalitions", "slights"),
}
_PROVINCE_FIELDS = {"province", "provinces", "capital", "neighbours", "seas", "home", "holds"}
_NOT_ENTERED = (str, int, Payload)

Found = tuple[str, Model, Holder | None]


@dataclass(frozen=True)
class Reference:
    place: str
    holder: Holder | None  # the nearest around it
    table: str
    key: str


def models_in(value: object, place: str = "", holder: Holder | None = None) -> Iterator[Found]:
    """Every model within a value, with its path and the nearest holder. Not payloads, which may name what is gone."""
    members: Iterable[tuple[object, object]]
    if isinstance(value, Model):
        holder = value if isinstance(value, Holder) else holder
        yield place, value, holder
        step, members = ".{}", members_of(value).items()
    elif isinstance(value, dict):
        step, members = ".{}", value.items()
    elif isinstance(value, list | tuple):
        step, members = "[{}]", enumerate(value)
    else:
        return
    for key, member in members:
        if member and not isinstance(member, _NOT_ENTERED):
            yield from models_in(member, (place + step.format(key)).removeprefix("."), holder)


@cache
def tables_of(model: type[Model]) -> dict[str, str]:
    """The fields that hold ids of rows, each with its table."""
    found = {}
    for field, info in fields_of(model).items():
        for mark in info.marks:
            table = mark.table if isinstance(mark, Of) else mark.keys if isinstance(mark, Tracked) else None
            if table and table != "realms":
                found[field] = table
    return found


def references(root: Model, place: str = "") -> Iterator[Reference]:
    return _references(models_in(root, place))


def _references(models: Iterable[Found]) -> Iterator[Reference]:
    for path, model, holder in models:
        for field, table in tables_of(type(model)).items():
            if (ids := getattr(model, field)) not in (None, (), {}) and not (isinstance(model, Thread) and model.own):
                yield from (Reference(f"{path}.{field}", holder, table, key) for key in _ids(ids))


def dangling(root: Model, rules: Rules, place: str = "") -> list[Reference]:
    return dangling_among(models_in(root, place), rules)


def dangling_among(models: Iterable[Found], rules: Rules) -> list[Reference]:
    return [each for each in _references(models) if each.key not in getattr(rules, each.table)]


def loose_ids(game: Game, rules: Rules) -> Iterator[Mistake]:
    """The ids in a game that name no row, realm, rival or province."""
    for each in dangling(game, rules, "game"):
        yield each.place, f"The table {each.table} has no row “{each.key}”"
    known = (
        (_POLITY_FIELDS, game.realms.keys() | game.rivals.keys(), "realm or rival"),
        (_PROVINCE_FIELDS, set(game.provinces), "province"),
    )
    for path, model, _ in models_in(game, "game"):
        for fields, ids, what in known if isinstance(model, Saved) and model is not game else ():
            for field in sorted(fields & fields_of(type(model)).keys()):
                for key in _ids(getattr(model, field)):
                    if key not in ids:
                        yield f"{path}.{field}", f"There is no {what} with the id “{key}”"
    for key, realm in game.realms.items():
        for field in ("ruler", "heir"):
            if (officer := getattr(realm, field)) and officer not in realm.officers:
                yield f"game.realms.{key}.{field}", f"There is no officer of this realm with the id “{officer}”"


def _ids(value: object) -> list[str]:
    members = value if isinstance(value, dict | list | tuple | set) else [value]
    return [member for member in members if isinstance(member, str)]
