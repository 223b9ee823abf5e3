"""Whether a game from outside hangs together: its types can all be right and its ids still point nowhere."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import TypeVar

from bot.mistakes import Mistake
from engine import names
from engine.founding import MOST_REALMS
from engine.refusal import Refusal
from engine.rules import Rules
from engine.state.game import Game
from engine.state.holder import Holder, figures_of

T = TypeVar("T")


def loose_ends(game: Game, rules: Rules) -> Iterator[Mistake]:
    polities = game.realms.keys() | game.rivals.keys()
    if sum(realm.standing for realm in game.realms.values()) > MOST_REALMS:
        yield "game.realms", f"A game holds at most {MOST_REALMS} realms"

    for place, province in _each("game.provinces", game.provinces):
        yield from _refer(place, province, "owner occupier", polities, "realm or rival")
        yield from _refer(place, province, "neighbours", game.provinces, "province")
        yield from _refer(place, province, "type", rules.province_types, "province type")
        yield from _refer(place, province, "resources", rules.resources, "resource")
        yield from _refer(place, province, "holdings", rules.holdings, "holding")
        if province.owner in polities and province.id not in game.polity(province.owner or "").provinces:
            yield f"{place}.owner", f"{province.owner} does not list this among its provinces"

    for place, polity in (*_each("game.realms", game.realms), *_each("game.rivals", game.rivals)):
        yield from _refer(place, polity, "provinces capital", game.provinces, "province")
        yield from _refer(place, polity, "relations", polities, "realm or rival")
        yield from _refer(place, polity, "rank", rules.ranks, "rank")
        for key in polity.provinces:
            if key in game.provinces and game.provinces[key].owner != polity.id:
                yield f"{place}.provinces", f"{key} has another owner"

    for place, realm in _each("game.realms", game.realms):
        yield from _refer(place, realm, "ruler", realm.officers, "officer of this realm")
        yield from _refer(place, realm, "government", rules.governments, "government")
        yield from _refer(place, realm, "civics", rules.civics, "civic")
        yield from _refer(place, realm, "constructions", rules.constructions, "Construction")
        yield from _holders(f"{place}.officers", realm.officers, rules)

    for table in ("provinces", "realms", "rivals"):
        yield from _holders(f"game.{table}", getattr(game, table), rules)
    for place, matter in (*_each("game.threads", game.threads), *_each("game.decisions", game.decisions)):
        yield from _refer(place, matter, "realm", game.realms, "realm")


def _each(place: str, table: Mapping[str, T]) -> Iterator[tuple[str, T]]:
    return ((f"{place}.{key}", value) for key, value in table.items())


def _refer(place: str, model: object, fields: str, known: Container[str], what: str) -> Iterator[Mistake]:
    for field in fields.split():
        value: str | Iterable[str] | None = getattr(model, field)
        for key in [value] if isinstance(value, str) else value or ():
            if key not in known:
                yield f"{place}.{field}", f"There is no {what} with the id “{key}”"


def _holders(place: str, holders: Mapping[str, Holder], rules: Rules) -> Iterator[Mistake]:
    for key, holder in holders.items():
        if holder.id != key:
            yield f"{place}.{key}.id", f"This must be “{key}”, as it is listed"
        try:
            holder.name = names.new_name(holder.name)
        except Refusal as refusal:
            yield f"{place}.{key}.name", str(refusal)
        for field, tracked in figures_of(type(holder)).items():
            if tracked.keys and tracked.keys != "realms":
                yield from _refer(f"{place}.{key}", holder, field, getattr(rules, tracked.keys), "row in the rules")
