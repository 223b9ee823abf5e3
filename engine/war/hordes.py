"""What Military buys for one battle."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from engine.base.names import clean
from engine.base.refusal import Refusal
from engine.core.effects import Part, Total, held, is_fallen, total
from engine.core.known import KnownProvince
from engine.core.view import View, remembered
from engine.rules import Rules
from engine.rules.effects import Figure
from engine.rules.row import find
from engine.rules.war import Arm
from engine.state.forces import Veteran
from engine.state.province import Province

Roster = dict[str, int]  # how many of each Horde

# "2 Heavy Foot", "2x Heavy Foot", "Heavy Foot x2" or just "Heavy Foot".
_ENTRY = re.compile(r"(?:(\d{1,4})\s*(?:[x×*]\s|[×*])?\s*)?(.+?)(?:\s+[x×*]?\s*(\d{1,4}))?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Quote:
    """A Horde as one realm can buy it."""

    name: str
    cost: int
    hundredths: int  # of Strength, so that bonuses are rounded only once
    keywords: tuple[str, ...]
    arm: Arm | None

    def strength(self, count: int = 1) -> int:
        return count * self.hundredths // 100


def market_at(view: View, land: KnownProvince) -> dict[str, Quote]:
    """The Hordes that the reader can field in this province."""
    view = view.still()
    return {key: _quote(view, key, ()) for key in view.rules.hordes if not barred(view, key, land)}


def barred(view: View, key: str, land: KnownProvince) -> str | None:
    row = view.rules.hordes[key]
    if row.coastal and not land.coastal:
        return f"{row.name} fight only on a coast, and {land.name} has none."
    if row.fallen and not is_fallen(view):
        return f"{row.name} serve only a Fallen realm."
    if row.locked and not total(view, Figure.HORDE_UNLOCK, row.keywords).value:
        return f"You cannot field {row.name} yet. {row.about}"
    return None


def cost(market: dict[str, Quote], roster: Roster) -> int:
    return sum(market[key].cost * count for key, count in roster.items())


def best_buy(market: dict[str, Quote], budget: int) -> Roster:
    """The most Strength that the budget can buy."""
    best: list[tuple[int, str | None]] = [(0, None)]  # for each budget, its Strength and the last Horde bought
    offers = [(quote.cost, quote.hundredths, key) for key, quote in market.items()]
    for points in range(1, budget + 1):
        tries = [(best[points - price][0] + strength, key) for price, strength, key in offers if price <= points]
        best.append(max(tries) if tries else (0, None))
    roster: Roster = {}
    while budget > 0 and (key := best[budget][1]):
        roster[key] = roster.get(key, 0) + 1
        budget -= market[key].cost
    return roster


def mixed_buy(market: dict[str, Quote], budget: int, weights: Mapping[Arm, int]) -> Roster:
    """The most Strength for each arm's share. What one cannot spend passes to a greater, and the last of it to any."""
    roster, left, shares = Counter[str](), budget, 0
    for arm in sorted(weights, key=weights.__getitem__):
        shares += weights[arm]
        of_it = {key: quote for key, quote in market.items() if quote.arm in (arm, None)}
        roster.update(best_buy(of_it, budget * shares // sum(weights.values()) - (budget - left)))
        left = budget - cost(market, roster)
    roster.update(best_buy(market, left))
    return dict(roster)


def free_hordes(view: View, market: dict[str, Quote]) -> list[tuple[str, Roster]]:
    """What civics add to every battle, and which civic adds it."""
    return [
        (label, best_buy({k: o for k, o in market.items() if not effect.on or set(effect.on) & set(o.keywords)}, worth))
        for label, effect, worth in held(view, Figure.FREE_HORDES)
    ]


def free_military(view: View, land: KnownProvince) -> Total:
    here = home_ground(view, land)
    tags = ["fortress"] if here and view.rules.province_types[here.type].fortress else []
    return Total.of(*total(view, Figure.FREE_MILITARY, tags, here).parts, *(garrisons(view, here) if here else ()))


def garrisons(view: View, province: Province) -> list[Part]:
    """The free Military of each stronghold that the reader's House has finished there."""
    sites = view.realm.house.strongholds if view.realm.house and view.settings.houses else []
    return [Part(site.name, site.cost) for site in sites if site.finished and site.province == province.id]


def home_ground(view: View, land: KnownProvince) -> Province | None:
    """A province's defences serve its owner, until an enemy occupies them."""
    return view.province(land.id) if land.owner == view.reader and not land.occupier else None


def veteran_strength(view: View, veteran: Veteran) -> int:
    return _quote(view, veteran.horde, ("veteran",)).strength()


def read(rules: Rules, typed: str) -> Roster:
    """`2 Heavy Foot, 1 Levy Spears`."""
    roster: Roster = {}
    for entry in filter(None, (part.strip() for part in re.split(r"[,;+\n]|\band\b", typed))):
        found = _ENTRY.fullmatch(clean(entry))
        if (
            not found
            or entry.startswith(("-", "−"))
            or (found[1] and found[3])
            or not (count := int(found[1] or found[3] or 1))
        ):
            raise Refusal("Count Hordes from 1 up, as in “2 Heavy Foot, 1 Levy Spears”.")
        key = find(found[2], rules.hordes, "Horde")
        roster[key] = roster.get(key, 0) + count
    return roster


@remembered
def _quote(view: View, key: str, more_tags: tuple[str, ...]) -> Quote:
    row, rule = view.rules.hordes[key], view.rules.deployment
    tags = (*row.keywords, *more_tags)
    # High Quality is a grade of equipment, so having it twice over adds nothing.
    quality = rule.high_quality if total(view, Figure.HIGH_QUALITY, tags).value else 0
    percent = 100 + quality + total(view, Figure.STRENGTH_PERCENT, tags).value
    price = max(rule.least_cost, row.cost + total(view, Figure.HORDE_COST, tags).value)
    return Quote(row.name, price, row.strength * max(0, percent), row.keywords, row.arm)
