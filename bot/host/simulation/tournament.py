"""`seneschal simulate --tournament`: styles that play to win, and each target beside what was measured."""

from collections.abc import Collection, Sequence
from statistics import median

from rich.console import Console
from rich.table import Table

from bot.host.simulation import duels, matches, targets
from bot.host.simulation.groups import EARLY, MIDDLE, Group
from bot.host.simulation.matches import Match
from bot.host.simulation.running import Finding, every_core, print_findings, wait_for
from engine.styles.kept import CONTESTANTS, LINES


def print_tournament(first_seed: int, games: int, years: int, groups: Collection[Group]) -> bool:
    """Returns whether every target holds."""

    def seeds(*wanted: Group) -> range:
        return range(first_seed, first_seed + games * any(group in groups for group in wanted))

    length, late = years if Group.CONTEST in groups else EARLY, Group.LATECOMER in groups
    with every_core() as pool:
        contests = [
            pool.submit(matches.contest, seed, length, with_latecomer=late)
            for seed in seeds(Group.CONTEST, Group.LATECOMER)
        ]
        mirrors = [pool.submit(matches.mirror, seed, years) for seed in seeds(Group.SEATS)]
        stewards, *lines = (
            [pool.submit(matches.alone, seed, years, style) for seed in seeds(Group.LINES)]
            for style in (None, *LINES.values())
        )
        battles = [pool.submit(duels.duels, seed) for seed in seeds(Group.DUELS)]
        wait_for([*contests, *mirrors, *stewards, *(game for line in lines for game in line), *battles])

    played, console = [each.result() for each in contests], Console(highlight=False)
    found: list[Finding] = []
    if Group.CONTEST in groups:
        found += targets.of_contests(played)
    if late:
        found.append(targets.latecomers(played))
    if mirrors:
        found.append(targets.seats([each.result() for each in mirrors]))
    for name, line in zip(LINES, lines, strict=True) if stewards else ():
        found += targets.against_the_steward(name, *([each.result() for each in one] for one in (line, stewards)))
    if battles:
        found.append(targets.deployments([won for each in battles for won in each.result()]))
    print_findings(console, found)
    if Group.CONTEST in groups:
        console.print(_how_each_fared(played))
    only = "".join(f" --only {group}" for group in groups) if set(groups) != set(Group) else ""
    console.print(
        f"These games again: --tournament --games {games} --years {years} --seed {first_seed}{only}", style="dim"
    )
    return all(finding.holds for finding in found)


def _how_each_fared(games: Sequence[Match]) -> Table:
    columns = ("Style", "Year", "Fallen", "Renown", "Wealth + Military", "Provinces", "Coin", "Collect")
    table = Table(*columns, title="Each style's medians")
    for name in CONTESTANTS:
        for year in sorted({EARLY, MIDDLE, len(games[0].years)}):
            own = [game.years[year - 1][game.names.index(name)] for game in games]
            figures = zip(
                *((one.renown, one.standing, one.provinces, one.coin, one.collect) for one in own), strict=True
            )
            fallen = sum(not one.provinces for one in own) / len(own)
            table.add_row(name, str(year), f"{fallen:.0%}", *(f"{median(each):.0f}" for each in figures))
        table.add_section()
    return table
