"""The tournament's targets, each worked out from the games that were played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, inf
from statistics import mean, median

from bot.host.simulation import latecomer
from bot.host.simulation.groups import EARLY, MIDDLE
from bot.host.simulation.matches import Match, Position
from bot.host.simulation.running import Finding, percent

Years = Sequence[int]  # Wealth + Military at each year's end


def of_contests(games: Sequence[Match]) -> Iterator[Finding]:
    yield from (first_places(games), early_leader(games), strongest(games), rivals(games))
    yield from (undeployed_attacks(games), favourite_horde(games), treasuries(games))


def first_places(games: Sequence[Match]) -> Finding:
    """Those who are level share the place."""
    won = dict.fromkeys(sorted(games[0].names), 0.0)
    for game in games:
        for seat in (first := _leaders(game.years[-1])):
            won[game.names[seat]] += 100 / len(first)
    shares = {name: total / len(games) for name, total in won.items()}
    return Finding(
        "Each style's share of first places in Renown is 15 to 35%",
        ", ".join(f"{name} {share:.1f}%" for name, share in shares.items()),
        all(15 <= share <= 35 for share in shares.values()),
    )


def early_leader(games: Sequence[Match]) -> Finding:
    """A tie counts as if it were broken by lot."""
    pairs = [(_leaders(game.years[EARLY - 1]), _leaders(game.years[-1])) for game in games]
    share = mean(100 * len(early & last) / (len(early) * len(last)) for early, last in pairs)
    return Finding(f"The leader after year {EARLY} finishes first in 35 to 60%", f"{share:.1f}%", 35 <= share <= 60)


def strongest(games: Sequence[Match]) -> Finding:
    standings = ([seat.standing for seat in game.years[MIDDLE - 1]] for game in games)
    times = [ratio(max(each), median(each)) for each in standings]
    target = (
        f"The strongest realm's Wealth + Military at year {MIDDLE} is at most 2.5 times the median, in 90% of games"
    )
    return Finding(target, _spread(times, 2.5), _within(times, 2.5) >= 90)


def against_the_steward(name: str, line: Sequence[Years], steward: Sequence[Years]) -> Iterator[Finding]:
    for year in sorted({MIDDLE, len(line[0])}):
        times = [ratio(own[year - 1], other[year - 1]) for own, other in zip(line, steward, strict=True)]
        yield Finding(
            f"At year {year} the line “{name}” has at most 2 times the steward's at the median, and 3 in 90%",
            _spread(times, 3),
            median(times) <= 2 and _within(times, 3) >= 90,
        )


def seats(games: Sequence[Match]) -> Finding:
    times: dict[str, list[float]] = {}
    for game in games:
        standings = [seat.standing for seat in game.years[-1]]
        times.setdefault(game.names[0], []).append(ratio(max(standings), min(standings)))
    every = [each for own in times.values() for each in own]
    each_style = ", ".join(f"{name} {_within(own, 2):.0f}%" for name, own in sorted(times.items()))
    return Finding(
        "With one style in all four seats, the best seat has at most 2 times the worst, in 90%",
        f"{_spread(every, 2)}; {each_style}",
        _within(every, 2) >= 90,
    )


def rivals(games: Sequence[Match]) -> Finding:
    shares = [ratio(game.rival_power, max(seat.power for seat in game.years[-1])) for game in games]
    keeping_up = percent(share >= 0.75 for share in shares)
    return Finding(
        f"At year {len(games[0].years)} some rival has three quarters of the strongest player's Field Power, in 80%",
        f"{keeping_up:.1f}%; at the median the strongest has {median(shares):.0%} of it",
        keeping_up >= 80,
    )


def undeployed_attacks(games: Sequence[Match]) -> Finding:
    target = f"Of attacks on rivals after year {EARLY} with no deployment, 40 to 65% are won"
    return _share(target, [won for game in games for won in game.attacks], "attacks", 40, 65)


def deployments(duels: Sequence[bool]) -> Finding:
    target = "A considered deployment wins 60 to 75% against the marshal's, at equal Military"
    return _share(target, duels, "battles", 60, 75)


def favourite_horde(games: Sequence[Match]) -> Finding:
    target, spent = "No Horde is bought for more than 40% of all Military spent", Counter[str]()
    for game in games:
        spent += game.spent
    shares = {name: 100 * points / spent.total() for name, points in spent.most_common(3)}
    measured = ", ".join(f"{name} {share:.1f}%" for name, share in shares.items()) or "None was bought"
    return Finding(target, measured, max(shares.values(), default=100) <= 40)


def treasuries(games: Sequence[Match]) -> Finding:
    """What the court has used up was not spent, so it counts as still there."""
    target = f"The median treasury at year {len(games[0].years)} is under 3 Collects, by spending"
    if not (standing := [seat for game in games for seat in game.years[-1] if seat.provinces]):
        return Finding(target, "No realm stood", False)
    held = median(ratio(seat.coin, seat.collect) for seat in standing)
    unspent = median(ratio(seat.coin + seat.wasted, seat.collect) for seat in standing)
    return Finding(target, f"{unspent:.1f} Collects, or {held:.1f} without what the court used up", unspent < 3)


def latecomers(games: Sequence[Match]) -> Finding:
    target = f"A realm founded in year {EARLY + 1} beside the conqueror lasts {latecomer.YEARS} years, in 90%"
    return _share(target, [game.latecomer for game in games if game.latecomer is not None], "games", 90, 100)


def ratio(one: float, other: float) -> float:
    """Anything is infinitely more than nothing."""
    if other:
        return one / other
    return inf if one else 1


def _leaders(year: Sequence[Position]) -> set[int]:
    most = max(seat.renown for seat in year)
    return {number for number, seat in enumerate(year) if seat.renown == most}


def _share(target: str, results: Sequence[bool], of: str, least: int, most: int) -> Finding:
    if not results:
        return Finding(target, f"No {of}", False)
    share = percent(results)
    return Finding(target, f"{share:.1f}% of {len(results):,} {of}", least <= share <= most)


def _within(times: Sequence[float], most: float) -> float:
    return percent(each <= most for each in times)


def _spread(times: Sequence[float], most: float) -> str:
    ninth = sorted(times)[ceil(0.9 * len(times)) - 1]
    return f"{_within(times, most):.1f}% within {most}; median {median(times):.2f}, 90th percentile {ninth:.2f}"
