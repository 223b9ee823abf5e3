"""A game's own rules. Only what differs from the shipped rules is stored, so that a later fix still reaches it."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from pydantic import ValidationError

from engine.base.model import members_of
from engine.base.optional import look_up
from engine.core.play import Play
from engine.gm import proofreading, row_order
from engine.gm.catalogue import tables
from engine.gm.mistakes import MOST_MISTAKES, Faulty, Mistake, Path, dotted, missing, worded
from engine.gm.references import dangling
from engine.rules import Rules, load_rules, shipped
from engine.rules.overrides import BEFORE, KEPT, OWN, Text, at, copied, is_valid, laid, overlay, without
from engine.rules.released import FORMAT_1_ROWS
from engine.rules.row import Row
from engine.state.events import EVERYONE, Fact
from engine.state.game import Game
from engine.state.holder import Holder

EVERYTHING = "all"

# Tables whose rows the engine knows by id: their numbers can change, but a new row would do nothing.
_CLOSED = {"acts", "needs", "free_time", "house_resources"}
# Rows that the engine starts from.
_NEEDED = {
    "province_types.undeveloped",
    "posts.adventurer",
    "tax_levels.normal",
    "estate_squares.free",
    "estate_squares.ruined",
}


class RulesChanged(Fact):
    pass


def whole(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The rules as they would be written by hand."""
    own = {OWN: overrides[OWN]} if OWN in overrides else {}
    return own | laid(Rules, shipped(), overrides)


def revise(overrides: Mapping[str, Any], written: Mapping[str, Any]) -> dict[str, Any]:
    """The overrides after a GM's file: first its `reset`, then its rows, then its `remove`.

    Raises Faulty, with every mistake.
    """
    written = in_small_letters(written)
    rows = {key: value for key, value in written.items() if key not in ("reset", "remove", OWN)}
    mistakes: list[Mistake] = []
    known = laid(Rules, shipped(), overrides)
    text, own = copied(known), set(overrides.get(OWN, ()))
    for place, path in _paths(written, "reset", mistakes):
        if path == [EVERYTHING]:
            text, own = copied(shipped()), set()
        elif not _replace(text, path, copied(at(shipped(), path))):
            mistakes.append((place, f"The rules have no {'.'.join(path)}"))
        own = {row for row in own if row.split(".")[: len(path)] != path}
    claimed = {".".join(path) for _, path in _paths(written, OWN, mistakes) if _stands_alone(rows, path)} - own
    text = copied(overlay(without(text, list(claimed)), rows))
    for place, path in _paths(written, "remove", mistakes):
        if not _replace(text, path, None):
            mistakes.append((place, f"The rules have no {'.'.join(path)}"))
    mistakes += islice(_misspelt(known, rows), MOST_MISTAKES)
    try:
        rules = Rules.from_data(text)
    except ValidationError as error:
        # A misspelt row lacks every field, which says nothing more.
        misspelt = tuple(f"{place}." for place, _ in mistakes)
        raise Faulty(mistakes + [each for each in worded(error) if not each[0].startswith(misspelt)]) from None
    if mistakes:
        raise Faulty(mistakes)
    revised = _overrides_for(rules, rows, own | claimed, known)
    if mistakes := [*_removed_in_use(rules, known), *flaws(load_rules(revised))]:
        raise Faulty(mistakes)
    return revised


def in_small_letters(written: Any, path: Path = ()) -> Any:
    """Every key of the rules is in small letters, so a file's may be in either."""
    if isinstance(written, list):
        return [in_small_letters(member, (*path, number)) for number, member in enumerate(written)]
    if not isinstance(written, Mapping):
        return written
    small = {}
    for key, member in written.items():
        if key.lower() in small:
            raise Faulty([(dotted((*path, key)), "This is given twice, with and without capitals")])
        small[key.lower()] = in_small_letters(member, (*path, key))
    return small


def _stands_alone(rows: Mapping[str, Any], path: list[str]) -> bool:
    """Whether a file has a whole row of its own there, and not a change to one that we ship."""
    ours, row = at(members_of(load_rules()), path), at(rows, path)
    return isinstance(ours, Row) and len(path) == 2 and row != at(shipped(), path) and is_valid(type(ours), row)


def _overrides_for(rules: Rules, written: Mapping[str, Any], own: set[str], known: Text) -> dict[str, Any]:
    def listed(text: Text) -> list[str]:
        return [f"{table.key}.{key}" for table in tables(rules) if not table.single for key in text.get(table.key, ())]

    stated = _stated(rules)
    own |= set(listed(stated)) - set(listed(shipped()))
    row_order.place(stated, written, sorted(own), sorted(own - set(listed(known))))
    in_order = [row for row in listed(stated) if row in own]
    marks = {OWN: in_order, BEFORE: row_order.places(stated, in_order)}
    return _difference(without(_stated(load_rules()), in_order), stated) | {k: v for k, v in marks.items() if v}


def _removed_in_use(rules: Rules, known: Text) -> Iterator[Mistake]:
    """Refuse to remove a format 1 row that a rule or another such row names. `make_way` deals with other uses."""
    removed = any(_lacks(rules, table, key) for table in FORMAT_1_ROWS for key in known.get(table, ()))
    for each in dangling(rules, rules) if removed else ():
        table, *row, _ = each.place.split(".")
        is_essential = not isinstance(getattr(rules, table), dict) or (
            len(row) == 1 and row[0] in FORMAT_1_ROWS.get(table, ())
        )
        if is_essential and each.key in FORMAT_1_ROWS.get(each.table, ()) and each.key in known[each.table]:
            yield each.place, f"This uses {each.table}.{each.key}, so that row cannot be removed"


def flaws(rules: Rules) -> list[Mistake]:
    """What would keep these rules from being played."""
    return [*_misfits(rules), *proofreading.flaws(rules)]


def adopt(play: Play, overrides: dict[str, Any]) -> None:
    """Play on by other rules, unless they lack a row that the game is using."""
    game, rules = play.game, load_rules(overrides)
    gone = {(table.key, key): row.name for table in tables(play.rules) for key, row in table.rows.items()}
    gone = {row: name for row, name in gone.items() if _lacks(rules, *row)}
    if uses := list(dict.fromkeys(_uses(game, rules, gone))):
        raise Faulty(uses)
    keys = {key for _, key in gone}
    for realm in game.realms.values():
        realm.last_orders = [order for order in realm.last_orders if not keys & {order.name, order.target}]
        realm.factions = dict.fromkeys(rules.factions, 0) | realm.factions
        for officer in realm.officers.values():
            usual = dict.fromkeys(rules.characteristics, rules.new_officers.other_characteristics)
            officer.characteristics = usual | officer.characteristics
    game.figures = {
        bearer: {key: value for key, value in kept.items() if key in rules.figures}
        for bearer, kept in game.figures.items()
    }
    game.overrides, play.rules = overrides, rules
    play.tell(RulesChanged(), EVERYONE)


def _lacks(rules: Rules, table: str, key: str) -> bool:
    rows = getattr(rules, table)
    return isinstance(rows, dict) and key not in rows


def _uses(game: Game, rules: Rules, gone: Mapping[tuple[str, str], str]) -> Iterator[Mistake]:
    for each in dangling(game, rules):
        name = gone.get((each.table, each.key), each.key)
        yield f"{each.table}.{each.key}", f"{name} is in use {_by(game, each.holder)}, so it cannot be removed"
    for realm in game.realms.values():
        for (table, key), name in gone.items():
            if any(key in (order.name, order.target) for order in realm.orders):
                yield f"{table}.{key}", f"{name} is in use in an order of {realm.name}, so it cannot be removed"


def _by(game: Game, holder: Holder | None) -> str:
    if holder is None:
        return "in a decision that is waiting"
    realm = look_up(game.realms, holder.keeper)
    return f"by {holder.name}" + (f" of {realm.name}" if realm and realm is not holder else "")


def _misfits(rules: Rules) -> Iterator[Mistake]:
    for table in tables(rules):
        printed = {} if table.single else shipped().get(table.key, {})
        for key in printed:
            if key not in table.rows and (table.key in _CLOSED | KEPT or f"{table.key}.{key}" in _NEEDED):
                yield f"{table.key}.{key}", "The game itself uses this row. It can be changed, but not removed"
        for key in table.rows if table.key in _CLOSED else ():
            if key not in printed:
                yield f"{table.key}.{key}", "The rows of this table can be changed, but it takes no new ones"


def _misspelt(known: Mapping[str, Any], written: Mapping[str, Any]) -> Iterator[Mistake]:
    """A row with a new id and no name is more likely an old row misspelt than a new one unfinished."""
    for table in tables(load_rules()):
        rows = written.get(table.key)
        for key, row in rows.items() if isinstance(rows, dict) and not table.single else ():
            if key not in (ids := known.get(table.key, {})) and isinstance(row, dict) and "name" not in row:
                yield (
                    f"{table.key}.{key}",
                    f"A new row needs a name, and there is no row {missing(key, ids)}",
                )


def _paths(written: Mapping[str, Any], word: str, mistakes: list[Mistake]) -> list[tuple[str, list[str]]]:
    listed = written.get(word, [])
    listed = [listed] if isinstance(listed, str) else listed
    if not isinstance(listed, list) or not all(isinstance(path, str) for path in listed):
        mistakes.append((word, 'This is a list of rows, such as ["constructions.grand-palace"]'))
        return []
    return [(f"{word}[{number}]", path.lower().split(".")) for number, path in enumerate(listed)]


def _replace(text: dict[str, Any], path: list[str], value: Any) -> bool:
    """Put a value at a path or, with None, take away what is there. False if there is no such place."""
    within = at(text, path[:-1])
    if not isinstance(within, dict):
        return False
    if value is None:
        return within.pop(path[-1], None) is not None
    within[path[-1]] = value
    return True


def _stated(rules: Rules) -> dict[str, Any]:
    return rules.to_data(mode="json", exclude_defaults=True)


def _difference(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """What `overlay` must lay on `under` to make `over`."""
    changed: dict[str, Any] = {key: None for key in under if key not in over}
    for key, value in over.items():
        if value != under.get(key):
            both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
            changed[key] = _difference(under[key], value) if both_tables else value
    return changed
