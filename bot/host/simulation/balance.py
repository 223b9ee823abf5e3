"""`seneschal simulate --games`: each balance target beside what was measured."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf
from statistics import median

from rich.console import Console

from bot.host.simulation import aims, playout, repeats, stories, trials
from bot.host.simulation.running import Finding, every_core, percent, print_findings, wait_for
from bot.host.simulation.trials import CENTURY, HOLIDAY_YEARS, Peaks, RealmRecord, Trial
from engine.rivals.acting import RivalMoved
from engine.rules import load_rules
from engine.rules.row import Row
from engine.story.events import RealmEvent, SettlementEvent

GAMES_TO_A_KEEP, GAMES_TO_A_CENTURY = 4, 100  # these are slow, so they take only some of the seeds
MOST_TABLES, REALMS = 50, 3  # games of several realms, for the chronicle and the repeats
MOST_GROWTH = 20  # percent; a stock that grew steadily would gain 33 from its 75th year to its 100th


def print_balance(first_seed: int, games: int, years: int) -> bool:
    """Returns whether every target holds."""
    seeds, console = range(first_seed, first_seed + games), Console(highlight=False)
    with every_core() as pool:
        long_seeds = seeds[::GAMES_TO_A_CENTURY] if games >= GAMES_TO_A_CENTURY else ()
        long = [pool.submit(trials.century, seed, ruled) for seed in long_seeds for ruled in (True, False)]
        short = [pool.submit(trials.trial, seed, years) for seed in seeds]
        keeps = [pool.submit(trials.years_to_a_keep, seed, years) for seed in seeds[::GAMES_TO_A_KEEP]]
        tables = [pool.submit(_table, seed, years) for seed in seeds[:MOST_TABLES]]
        aimed = [pool.submit(aims.ends, seed, years) for seed in seeds]
        wait_for([*tables, *long, *short, *keeps, *aimed])
    played = [each.result() for each in short]
    found = [*findings(played), keep([each.result() for each in keeps]), *bounds([each.result() for each in long])]
    sentences, decisions = zip(*(each.result() for each in tables), strict=True)
    found += [storytelling(sentences), *variety(decisions)]
    ends = sum((each.result() for each in aimed), Counter[aims.End]())
    found += [*ambitions(ends), both_ways("design", "designs", ends), both_ways("crisis", "crises", ends)]
    print_findings(console, found)
    console.print(*_besides(played, years), sep="\n")
    console.print(f"These games again: --games {games} --years {years} --seed {first_seed}", style="dim")
    return all(finding.holds for finding in found)


def findings(played: Sequence[Trial]) -> Iterator[Finding]:
    rules, idle, ruled = load_rules(), [one.idle for one in played], [one.stewarded for one in played]
    both = idle + ruled

    survived = percent(one.survived_holiday for one in idle)
    yield Finding(f"An idle realm survives {HOLIDAY_YEARS} years in 95% of games", f"{survived:.1f}%", survived >= 95)
    kept = percent(one.estate_survived for one in played)
    yield Finding("So does its estate", f"{kept:.1f}%", kept >= 95)
    ahead = percent(one.stewarded.standing > one.idle.standing for one in played)
    yield Finding("The steward's realm ends ahead of the idle one in 90% of games", f"{ahead:.1f}%", ahead >= 90)

    asked, most = [_a_season(each, "decisions") for each in (idle, ruled)], max(one.most_decisions for one in both)
    yield Finding(
        "Decisions average 1 to 3 a season, with at most 5 waiting",
        f"{_pair(asked, '')}; at most {most}",
        all(1 <= each <= 3 for each in asked) and most <= 5,
    )
    courted = [100 * _a_season(each, "courted") for each in (idle, ruled)]
    yield Finding(
        "At least 90% of seasons bring a realm a rival's move that it can see aimed at itself",
        _pair(courted),
        min(courted) >= 90,
    )
    wars = [percent(one.saw_war for one in each) for each in (idle, ruled)]
    yield Finding("War comes to a realm in 40 to 80% of games", _pair(wars), all(40 <= each <= 80 for each in wars))

    yield _all_seen("rival move", {RivalMoved.kind: rules.moves}, both)
    events: dict[str, Mapping[str, Row]] = {
        kind: {key: row for key, row in table.items() if not (row.special or row.when)}
        for kind, table in ((RealmEvent.kind, rules.events), (SettlementEvent.kind, rules.troubles))
    }
    yield _all_seen("event that any realm can meet", events, both)


def ambitions(ends: Counter[aims.End]) -> Iterator[Finding]:
    met = aims.share_met("ambitions", ends)
    yield Finding("The steward meets 40 to 75% of its ambitions", f"{met:.1f}%", 40 <= met <= 75)
    yield both_ways("ambition", "ambitions", ends)


def both_ways(what: str, table: str, ends: Iterable[aims.End]) -> Finding:
    rows = {key: row for key, row in getattr(load_rules(), table).items() if getattr(row, "drawn", True)}
    lacking = aims.one_sided(table, rows, ends)
    whole = len(rows) - len({name for names in lacking.values() for name in names})
    never = "".join(f"; never {word}: {', '.join(names)}" for word, names in lacking.items())
    return Finding(f"Every kind of {what} both succeeds and fails", f"{whole} of {len(rows)}{never}", not lacking)


def keep(years: Sequence[float]) -> Finding:
    in_time, middle = percent(5 <= each <= 10 for each in years), median(years)
    usual = f"Median {middle:g} years" if middle < inf else "Mostly unbuilt"
    measured = f"{usual}; in that time in {in_time:.0f}% of {len(years)} games"
    return Finding("The Keep takes a well-run estate 5 to 10 years", measured, 5 <= middle <= 10)


def storytelling(games: Sequence[stories.Sentences]) -> Finding:
    spanning, posted = (sum(counts) for counts in zip(*games, strict=True))
    return Finding(
        "At least 60% of the chronicle's sentences belong to a storyline that spans seasons",
        f"{100 * spanning / posted:.1f}% of {posted:,}, in {len(games)} games of {REALMS} realms",
        spanning >= 0.6 * posted,
    )


def variety(games: Sequence[repeats.Repeats]) -> Iterator[Finding]:
    repeated, asked = (sum(counts) for counts in zip(*games, strict=True))
    if asked:
        yield Finding(
            f"At most 20% of a realm's decisions in years {repeats.FIRST_YEAR} to {repeats.LAST_YEAR} are repeats",
            f"{100 * repeated / asked:.1f}% of {asked:,}, in {len(games)} games of {REALMS} realms",
            repeated <= 0.2 * asked,
        )


def bounds(centuries: Sequence[Peaks]) -> Iterator[Finding]:
    if not centuries:
        return
    earlier, later = (sum(quarters, Counter[str]()) for quarters in zip(*centuries, strict=True))
    growth = {stock: 100 * (later[stock] - peak) // peak for stock, peak in earlier.items()}
    worst = max(growth, key=growth.__getitem__)
    yield Finding(
        f"No stock grows without bound over {CENTURY} years",
        f"In {len(centuries)} games, the most that a peak rose from the third quarter-century to the last: "
        f"{worst}, {growth[worst]:+}%",
        growth[worst] <= MOST_GROWTH,
    )


def _table(seed: int, years: int) -> tuple[stories.Sentences, repeats.Repeats]:
    seasons = list(playout.seasons_of(seed, years, REALMS))
    return stories.count(playout.chronicle_of(seasons)), repeats.count(events for _, events in seasons)


def _besides(played: Sequence[Trial], years: int) -> Iterator[str]:
    kept = percent(one.idle.kept_its_land for one in played)
    yield f"An idle realm still has all its provinces after {HOLIDAY_YEARS} years in {kept:.1f}% of games."
    for label, figure in (("Prosperity", "prosperity"), ("Wealth + Military", "standing")):
        middles = [median(getattr(getattr(one, reign), figure) for one in played) for reign in ("idle", "stewarded")]
        yield f"Median {label} after {years} years: {middles[0]:.0f} idle, {middles[1]:.0f} with the steward."


def _a_season(records: Sequence[RealmRecord], counted: str) -> float:
    return sum(int(getattr(one, counted)) for one in records) / max(1, sum(one.seasons for one in records))


def _pair(figures: Sequence[float], unit: str = "%") -> str:
    return f"{figures[0]:.1f}{unit} idle, {figures[1]:.1f}{unit} with the steward"


def _all_seen(what: str, tables: Mapping[str, Mapping[str, Row]], records: Iterable[RealmRecord]) -> Finding:
    """`tables` are by the kind of fact that tells of their rows."""
    wanted = {(kind, key): row.name for kind, table in tables.items() for key, row in table.items()}
    seen = {row for record in records for row in record.rows}
    missing = sorted(name for row, name in wanted.items() if row not in seen)
    never = f"; never {', '.join(missing)}" if missing else ""
    return Finding(f"Every {what} occurs", f"{len(wanted) - len(missing)} of {len(wanted)}{never}", not missing)
