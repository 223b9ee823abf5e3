"""`seneschal simulate --tournament --search`: the strongest line against the steward, by successive halving."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from math import exp, log
from statistics import mean

from rich.console import Console

from bot.host.simulation import matches
from bot.host.simulation.groups import MIDDLE
from bot.host.simulation.running import every_core, wait_for
from engine.base.dice import Dice
from engine.rules import load_rules
from engine.styles.kept import CONTESTANTS, LINES
from engine.styles.style import CHOICES, Style, settings, varied

Scores = dict[Style, list[float]]  # for each world that it has played, the logarithm of its lead over the steward
Judge = Callable[[Sequence[Style], range], Scores]

_STRANGERS = 4  # one line in so many has most of its settings drawn afresh
_MOST_CHANGES = 4
_SHOWN = 4


def print_search(first_seed: int, budget: int, years: int) -> None:
    lines = candidates(field_for(budget), first_seed)
    with every_core() as pool:
        ranked = halve(lines, first_seed, lambda styles, seeds: _judge(pool, styles, seeds, years))
    console = Console(highlight=False, markup=False)
    console.print(f"{len(lines)} lines in {cost(len(lines))} games. Wealth + Military against the steward's:")
    for style, scores in list(ranked.items())[:_SHOWN]:
        console.print(f"\n{exp(mean(scores)):.2f} times, over {len(scores)} worlds")
        console.print(", ".join(f"{name}={value}" for name, value in settings(style).items()))
    again = f"--tournament --search --games {budget} --years {years} --seed {first_seed}"
    console.print(f"\nThis search again: {again}", style="dim")


def rounds(field: int) -> Iterator[tuple[int, int]]:
    """How many lines play each round, and in how many new worlds."""
    worlds = 1
    while field > 1:
        yield field, worlds
        field, worlds = (field + 1) // 2, 2 * worlds


def cost(field: int) -> int:
    """In games, with the steward's one in each world."""
    return sum((lines + 1) * worlds for lines, worlds in rounds(field))


def field_for(budget: int) -> int:
    """The most lines that so many games can decide among, and at least two."""
    return max((field for field in range(2, budget) if cost(field) <= budget), default=2)


def candidates(field: int, seed: int) -> list[Style]:
    """The kept styles come first, so that a line must beat them to win.

    Each of the rest has the settings of one, the government and civics of another, and some changes.
    """
    rules, dice, kept = load_rules(), Dice(seed, "search"), list(dict.fromkeys((LINES | CONTESTANTS).values()))
    lines = dict.fromkeys(kept[:field])
    while len(lines) < field:
        manner, constitution = dice.pick(kept), dice.pick(kept)
        crossed = replace(manner, government=constitution.government, civics=constitution.civics)
        changes = len(CHOICES) if dice.d(_STRANGERS) == 1 else dice.d(_MOST_CHANGES + 1) - 1
        lines[varied(crossed, rules, dice, changes)] = None
    return list(lines)


def halve(lines: Sequence[Style], first_seed: int, judge: Judge) -> Scores:
    """Every line, the best first. Each round the better half go on, to twice as many worlds."""
    scores: Scores = {style: [] for style in lines}
    ranked = list(lines)
    for field, worlds in rounds(len(lines)):
        for style, more in judge(ranked[:field], range(first_seed, first_seed + worlds)).items():
            scores[style] += more
        ranked[:field] = sorted(ranked[:field], key=lambda style: -mean(scores[style]))
        first_seed += worlds
    return {style: scores[style] for style in ranked}


def lead(line: Sequence[int], steward: Sequence[int]) -> float:
    """As a logarithm, so that one world of great luck does not outweigh the rest."""
    return mean(log(max(1, line[year]) / max(1, steward[year])) for year in (MIDDLE - 1, -1))


def _judge(pool: Executor, styles: Sequence[Style], seeds: range, years: int) -> Scores:
    games = {style: [pool.submit(matches.alone, seed, years, style) for seed in seeds] for style in (None, *styles)}
    wait_for([game for own in games.values() for game in own])
    return {
        style: [lead(own.result(), other.result()) for own, other in zip(games[style], games[None], strict=True)]
        for style in styles
    }
