"""What people call time zones, from the time zone database and from CLDR."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

Named = Iterator[tuple[str, list[str]]]

# Winter and summer, late enough that only today's rules apply.
_SEASONS = (datetime(2040, 1, 15, tzinfo=UTC), datetime(2040, 7, 15, tzinfo=UTC))
# No data says that someone who writes EST means New York's clock and not Panama's.
_USUAL = {
    "EST": "America/New_York",
    "CDT": "America/Chicago",
    "PST": "America/Los_Angeles",
    "UK": "Europe/London",
    "Z": "UTC",
}
_NOT_PLACES = {"localtime", "Factory", "MST"}  # MST is a fixed offset, which few who write it mean.


def every_name() -> Named:
    """Each name with the zones that it may mean, one for each clock. An earlier meaning prevails over a later."""
    from babel.core import Locale, get_global

    zones = sorted(available_timezones() - _NOT_PLACES)
    yield from ((name, [zone]) for name, zone in _USUAL.items())
    yield from ((zone, [zone]) for zone in zones)
    yield from ((zone.rpartition("/")[2], [zone]) for zone in _listed("zone.tab") if zone in zones)
    yield from _abbreviations()
    for code, within in get_global("territory_zones").items():
        if known := [zone for zone in within if zone in zones]:
            yield Locale("en").territories[code], _one_a_clock(known)
    for name, zone in get_global("windows_zone_mapping").items():
        yield name, [get_global("zone_aliases").get(zone, zone)]
    yield from _regions(zones)
    yield from ((zone.rpartition("/")[2], [zone]) for zone in zones)  # Older names, such as Calcutta.


def _abbreviations() -> Named:
    using = defaultdict(list)
    for zone in _listed("zonenow.tab"):
        for moment in _SEASONS:
            using[moment.astimezone(ZoneInfo(zone)).tzname() or ""].append(zone)
    return ((name, _one_a_clock(zones)) for name, zones in using.items() if name.isalpha())


def _regions(known: list[str]) -> Named:
    """Such as Central European Time. Only its standard name can also mean a part that keeps no summer time."""
    from babel.core import Locale, get_global

    within = defaultdict(list)
    meant: defaultdict[str, list[str]] = defaultdict(list)
    for zone, region in get_global("meta_zones").items():
        if zone in known:
            within[region].append(zone)
    for region, zones in within.items():
        changing = [zone for zone in zones if len(set(_clock(zone))) > 1] or zones
        ((commonest, _),) = Counter(map(_clock, changing)).most_common(1)
        usual = [zone for zone in zones if _clock(zone) == commonest]
        for names in Locale("en").meta_zones.get(region, {}).values():
            for variant, name in names.items():
                for each in (name, name.removesuffix(" Time")):
                    meant[each] += zones if variant == "standard" else usual
    return ((name, _one_a_clock(zones)) for name, zones in meant.items())


def _one_a_clock(zones: Iterable[str]) -> list[str]:
    chief: dict[tuple[object, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: _ranks().get(zone, len(_ranks()))):
        chief.setdefault(_clock(zone), zone)
    return sorted(chief.values())


@cache
def _clock(zone: str) -> tuple[object, ...]:
    return tuple(moment.astimezone(ZoneInfo(zone)).utcoffset() for moment in _SEASONS)


@cache
def _ranks() -> dict[str, int]:
    """The database lists the largest city on each clock, and then each country's with the largest first."""
    return {zone: rank for rank, zone in enumerate(dict.fromkeys([*_listed("zonenow.tab"), *_listed("zone.tab")]))}


def _listed(table: str) -> list[str]:
    rows = (files("tzdata.zoneinfo") / table).read_text("utf-8").splitlines()
    return [row.split("\t")[2] for row in rows if not row.startswith("#")]
