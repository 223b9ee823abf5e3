"""Reading the figures and notes that a GM has added. They are kept apart from their bearers, since some are secret."""

from collections.abc import Iterator

from engine.rules import Rules
from engine.rules.figures import Bearer, OwnFigure
from engine.state.game import Game
from engine.state.holder import Holder, Tracked
from engine.state.officer import Officer
from engine.state.polity import Polity
from engine.state.province import Province

_BEARERS: dict[Bearer, type[Holder]] = {"realm": Polity, "province": Province, "officer": Officer}


def bearers(game: Game) -> Iterator[Holder]:
    yield from (polity for polity in game.polities() if polity.standing)
    yield from game.provinces.values()
    for realm in game.realms.values():
        yield from realm.officers.values()


def bearer_with_id(game: Game, key: str) -> Holder | None:
    """None for an officer whom a view only supposes."""
    officers = (realm.officers[key] for realm in game.realms.values() if key in realm.officers)
    return game.provinces.get(key) or game.realms.get(key) or game.rivals.get(key) or next(officers, None)


def rows_for(rules: Rules, holder: Holder) -> dict[str, OwnFigure]:
    return {key: row for key, row in rules.figures.items() if isinstance(holder, _BEARERS[row.of])}


def tracked(row: OwnFigure) -> Tracked:
    return Tracked(row.name, row.least, row.most, aliases=row.aliases)


def of(game: Game, rules: Rules, holder: Holder) -> dict[str, int | str]:
    """Those that it has, each as its row now stands."""
    kept, found = game.figures.get(holder.id, {}), dict[str, int | str]()
    for key, row in rows_for(rules, holder).items():
        value = kept.get(key, row.start)
        if isinstance(value, str) and row.note:
            found[key] = value
        elif isinstance(value, int) and not row.note:
            found[key] = tracked(row).clamp(value)
    return found


def number(game: Game, rules: Rules, holder: Holder, key: str) -> int:
    """0 for what it lacks, and 1 for a note."""
    value = of(game, rules, holder).get(key, 0)
    return 1 if isinstance(value, str) else value
