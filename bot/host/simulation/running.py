"""Playing many games on every core, and printing what they showed."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from multiprocessing import get_context
from statistics import mean
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.host.simulation.playout import tune_for_simulation


class Finding(NamedTuple):
    target: str
    measured: str
    holds: bool


def percent(results: Iterable[bool]) -> float:
    return 100 * mean(map(int, results))


@contextmanager
def every_core() -> Iterator[ProcessPoolExecutor]:
    # A fork can deadlock beside a thread.
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=tune_for_simulation)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def wait_for(games: Sequence[Future[Any]]) -> None:
    for game in track(as_completed(games), "Playing", len(games), console=Console(stderr=True)):
        game.result()  # A game that fails stops the run at once.


def print_findings(console: Console, found: Sequence[Finding]) -> None:
    table = Table("Target", "Measured", "Holds", show_lines=True)
    for finding in found:
        table.add_row(finding.target, finding.measured, "yes" if finding.holds else "[bold red]no")
    console.print(table)
