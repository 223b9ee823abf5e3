import asyncio
import os
import platform
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = {
    "season": ("seasons", "against_diplomacy"),
    "project": ("commands", "against_a_bare_command"),
    "age": ("commands", "old_against_new"),
    "size": ("commands", "large_against_small"),
    "map": ("maps", "imported_and_played"),
    "neighbours": ("neighbours", "beside_a_busy_server"),
    "export": ("exports", "against_the_release"),
    "rush": ("load", "all_due_at_once"),
    "memory": ("load", "idle_memory"),
}


def take(name: str) -> None:
    module, part = PARTS[name]
    with tempfile.TemporaryDirectory() as folder:
        for row in asyncio.run(getattr(import_module(f"benchmarks.{module}"), part)(Path(folder))):
            print(row, flush=True)


def main(names: list[str]) -> None:
    if not set(names) <= set(PARTS):
        sys.exit(f"Name any of {', '.join(PARTS)}, or nothing for all.")
    print(f"Python {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores\n")
    print("| Measure | Figures | Result | Target | |\n|---|---|---|---|---|", flush=True)
    for name in names or PARTS:
        # Each in a new process, or the memory that one part leaves would be counted in the next.
        subprocess.run([sys.executable, "-c", f"from benchmarks.__main__ import take; take({name!r})"], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
