import asyncio
import os
import platform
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


def main(names: list[str]) -> None:
    if not set(names) <= set(PARTS):
        sys.exit(f"Name any of {', '.join(PARTS)}, or nothing for all.")
    print(f"Python {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores\n")
    print("| Measure | Figures | Result | Target | |\n|---|---|---|---|---|")
    for name in names or PARTS:
        module, part = PARTS[name]
        with tempfile.TemporaryDirectory() as folder:
            for row in asyncio.run(getattr(import_module(f"benchmarks.{module}"), part)(Path(folder))):
                print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
