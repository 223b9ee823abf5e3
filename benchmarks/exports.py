"""The export of a long game, against release 0.1's."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks import exporter
from benchmarks.measuring import Row

RELEASE = "a3af83f"
REALMS, YEARS = 30, 33
TIMES = 3

_ROOT = Path(__file__).parents[1]


def _unpack_the_release(folder: Path) -> None:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=_ROOT, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"`export` needs commit {RELEASE}, which this copy lacks. Run it in a clone with the whole history.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def _side(code: Path, database: Path) -> subprocess.Popen[str]:
    command = [sys.executable, exporter.__file__, database, str(REALMS), str(YEARS)]
    environment, pipe = os.environ | {"PYTHONPATH": str(code)}, subprocess.PIPE
    return subprocess.Popen(command, cwd=code, env=environment, stdin=pipe, stdout=pipe, text=True)


def _export(side: subprocess.Popen[str]) -> dict:
    print(file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def _file(export: dict) -> str:
    parts = f" in {export['files']} parts" if export["files"] > 1 else ""
    return f"{export['size'] / 2**20:.1f} MB{parts}{'' if export['is_whole'] else ', cut short'}"


async def against_the_release(folder: Path) -> list[Row]:
    _unpack_the_release(folder)
    with _side(_ROOT, folder / "today.db") as today, _side(folder, folder / "released.db") as released:
        for side in (today, released):
            side.stdout.readline()
        pairs = [(_export(today), _export(released)) for _ in range(TIMES)]
    ours, theirs = (statistics.median(one["seconds"] for one in side) for side in zip(*pairs, strict=True))
    figures = f"{ours:.1f} s ({_file(pairs[0][0])}) against {theirs:.1f} s ({_file(pairs[0][1])})"
    return [Row(f"An export of {REALMS} realms and {YEARS} years against release 0.1's", figures, ours / theirs, 0.1)]
