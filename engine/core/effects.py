"""Totals a figure from every row of the rules that bears on it, and keeps the parts for whoever asks why."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct

from engine.base.calendar import Date
from engine.base.names import fold
from engine.core.view import View, remembered
from engine.rules import Rules
from engine.rules.effects import Condition, Count, Effect, EffectRow, Figure, Reach
from engine.rules.figures import MOST_POINTS
from engine.rules.story import Faction
from engine.state.province import Province
from engine.state.realm import Modifier, Realm

R = TypeVar("R", bound=EffectRow)

AMOUNT = attrgetter("amount")


class Part(Struct, frozen=True):
    label: str
    amount: int


class Total(Struct, frozen=True):
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, *parts: Part) -> "Total":
        return cls(tuple(filter(AMOUNT, parts)))

    @property
    def value(self) -> int:
        return sum(map(AMOUNT, self.parts))


_NOTHING = Total(())


def pairs(parts: Iterable[Part]) -> list[tuple[str, int]]:
    return [(part.label, part.amount) for part in parts]


class Held(NamedTuple):
    """An effect that a realm has, how much it comes to, and what gives it."""

    label: str
    effect: Effect
    amount: int


class _Source(Struct, frozen=True):
    row: EffectRow
    province: Province | None = None
    percent: int = 100
    resource: str | None = None


class _Bearing(Struct, frozen=True):
    """The rows of each table that bear on one figure. They are few, and most tables have none."""

    civics: Mapping[str, EffectRow]
    factions: Mapping[str, Faction]
    research: Mapping[str, Sequence[EffectRow]]  # every step of each line in which one does
    province_types: Mapping[str, EffectRow]
    holdings: Mapping[str, EffectRow]
    resources: Mapping[str, EffectRow]
    figures: Mapping[str, EffectRow]
    constructions: Mapping[str, EffectRow]


def total(view: View, figure: Figure, tags: Collection[str] = (), province: Province | None = None) -> Total:
    """What the reader's realm adds to a figure, for something with these tags, in this province."""
    if not (effects := held(view, figure, province)):
        return _NOTHING
    return Total(tuple([Part(label, amount) for label, effect, amount in effects if amount and applies(effect, tags)]))


def applying(view: View, figure: Figure, tags: Collection[str] = (), province: Province | None = None) -> list[Held]:
    return [one for one in held(view, figure, province) if applies(one.effect, tags)]


def applies(effect: Effect, tags: Collection[str]) -> bool:
    if effect.against is not None and effect.against not in tags:
        return False
    return not effect.on or not set(effect.on).isdisjoint(tags)


def held(view: View, figure: Figure, province: Province | None = None, reach: Reach = Reach.OWN) -> Sequence[Held]:
    """Every effect on a figure whose conditions the realm meets, whatever its tags."""
    return _held(view, figure, reach, province) if province else _held_anywhere(view, figure, reach, None)


def _held(view: View, figure: Figure, reach: Reach, province: Province | None) -> Sequence[Held]:
    found = []
    for source in _sources(view, figure):
        row, giver, resource = source.row, source.province, source.resource
        # An imported resource lies in no one province, so it serves wherever it is wanted.
        if resource and province and (resource in province.resources or resource in view.realm.imported):
            giver = province
        for effect in row.by_figure[figure]:
            if effect.reach is reach and _holds(view, effect, giver, province):
                label = f"{row.name} ({giver.name})" if giver else row.name
                found.append(Held(label, effect, effect.amount * _times(view, effect) * source.percent // 100))
    for modifier in view.realm.modifiers:
        for effect in modifier.effects:
            if effect.figure is figure and effect.reach is reach and _holds(view, effect, None, province):
                found.append(Held(modifier.name, effect, effect.amount * _times(view, effect)))
    return found


_held_anywhere = remembered(_held)


def reaching_abroad(view: View) -> list[Held]:
    """The effects that the realm's civics, provinces and Constructions have on other realms."""
    rules = view.rules
    rows = (
        *_realm_rows(view, _bearing(rules, None)),
        *(rules.province_types[province.type] for province in view.provinces),
        *(rules.constructions[key] for key in view.realm.constructions),
    )
    wanted = {(effect.figure, effect.reach) for row in rows for effect in row.effects if effect.reach is not Reach.OWN}
    return [one for figure, reach in sorted(wanted) for one in held(view, figure, reach=reach)]


def lay(realm: Realm, name: str, effects: Iterable[Effect], until: Date, source: str | None = None) -> None:
    """Give a realm effects that hold until the Chapter of the seasonal turn `until` ends."""
    realm.modifiers.append(Modifier(name=name, effects=tuple(effects), until=until, source=source))


def discounted(view: View, figure: Figure, base: Part, tags: Collection[str], here: Province | None = None) -> Total:
    """A price after each discount, none of which takes it below its own floor."""
    parts, price = [base], base.amount
    for one in sorted(applying(view, figure, tags, here), key=lambda one: -one.effect.floor):
        cut = max(one.amount, min(0, one.effect.floor - price))
        parts.append(Part(one.label, cut))
        price += cut
    return Total.of(*parts)


@remembered
def size(view: View) -> Total:
    """The realm's Size, in halves."""
    return Total.of(
        *(Part(province.name, province.halves) for province in view.provinces), *total(view, Figure.SIZE).parts
    )


@remembered
def halves(view: View) -> int:
    """Its `size`, without the parts."""
    return sum([province.halves for province in view.provinces]) + total(view, Figure.SIZE).value


def active_constructions(view: View) -> list[str]:
    """A realm supports one for each point of Size; the newest beyond that lie dormant."""
    return view.realm.constructions[: halves(view) // 2]


def resources(view: View) -> list[str]:
    """Each resource that the realm has, once."""
    owned = [resource for province in view.provinces for resource in province.resources]
    return list(dict.fromkeys(owned + view.realm.imported))


def is_fallen(view: View) -> bool:
    return view.rules.governments[view.realm.government].fallen


@lru_cache(maxsize=256)
def _bearing(rules: Rules, figure: Figure | None) -> _Bearing:
    """With no figure, every row."""

    def bears(row: EffectRow) -> bool:
        return figure is None or figure in row.by_figure

    def among(table: Mapping[str, R]) -> dict[str, R]:
        return {key: row for key, row in table.items() if bears(row)}

    return _Bearing(
        among(rules.civics),
        among(rules.factions),
        {key: line.steps for key, line in rules.research.items() if any(map(bears, line.steps))},
        among(rules.province_types),
        among(rules.holdings),
        among(rules.resources),
        among(rules.figures),
        among(rules.constructions),
    )


@remembered
def _sources(view: View, figure: Figure) -> Sequence[_Source]:
    """The rows that the realm has and that bear on a figure."""
    realm, bearing = view.realm, _bearing(view.rules, figure)
    rows = _realm_rows(view, bearing)
    found = [_Source(row) for row in rows if figure in row.by_figure] if rows else []
    for province in view.provinces if bearing.province_types or bearing.holdings else ():
        if kind := bearing.province_types.get(province.type):
            boost = total(view, Figure.PROVINCE_BONUS_PERCENT, [province.type]).value if figure is Figure.TEST else 0
            found.append(_Source(kind, province, 100 + boost))
        for holding in province.holdings:
            if holding in bearing.holdings and holding not in province.idle:
                found.append(_Source(bearing.holdings[holding], province))
    if bearing.resources:
        found += [_Source(bearing.resources[key], resource=key) for key in resources(view) if key in bearing.resources]
    if bearing.figures:
        found += [source for source in _own_figures(view) if figure in source.row.by_figure]
    # Size decides which Constructions work, so they cannot add to it.
    if (
        realm.constructions
        and not bearing.constructions.keys().isdisjoint(realm.constructions)
        and figure is not Figure.SIZE
    ):
        working = active_constructions(view)
        found += [_Source(bearing.constructions[key]) for key in working if key in bearing.constructions]
    return found


def _own_figures(view: View) -> Iterator[_Source]:
    places = {province.id: province for province in view.provinces}
    for bearer in (view.realm.id, *places, *view.realm.officers):
        for key, value in view.own_figures(bearer).items():
            if isinstance(value, int) and value > 0:
                row = view.rules.figures[key]
                yield _Source(row, places.get(bearer), 100 * (min(value, MOST_POINTS) if row.per_point else 1))


def _realm_rows(view: View, among: _Bearing) -> list[EffectRow]:
    realm = view.realm
    rows = list(filter(None, map(among.civics.get, realm.civics)))
    for key, faction in among.factions.items():
        if realm.factions.get(key, 0) >= faction.boon_at:
            rows.append(faction)
    for line, done in realm.research.items() if among.research else ():
        if line in among.research:
            rows += among.research[line][:done]
    if realm.estate and view.settings.estates:
        rows += realm.estate.ties(view.rules)
    return rows


def _holds(view: View, effect: Effect, giver: Province | None, here: Province | None) -> bool:
    if effect.local and (giver is None or giver is not here):
        return False
    if effect.faith is not None and fold(effect.faith) != fold(view.realm.religion):
        return False
    place = giver or here
    match effect.only:
        case None:
            return True
        case Condition.FALLEN:
            return is_fallen(view)
        case Condition.NOT_FALLEN:
            return not is_fallen(view)
        case Condition.CAPITAL:
            return place is not None and place.id == view.realm.capital
        case Condition.SHARES_CULTURE:
            return place is not None and place.culture == view.realm.culture
        case Condition.SHARES_RELIGION:
            return place is not None and place.religion == view.realm.religion


def _times(view: View, effect: Effect) -> int:
    match effect.per:
        case None:
            return 1
        case Count.PROVINCES:
            count = len(view.provinces)
        case Count.FAITHFUL_PROVINCES:
            count = sum(province.religion == view.realm.religion for province in view.provinces)
        case Count.FORTRESSES:
            count = sum(view.rules.province_types[province.type].fortress > 0 for province in view.provinces)
        case Count.RESOURCES:
            count = sum(len(province.resources) for province in view.provinces) + len(view.realm.imported)
        case Count.POORER_REALMS:
            count = view.realm.poorer_realms
    return count // effect.every
