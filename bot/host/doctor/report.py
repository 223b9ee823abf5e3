"""What the doctor prints: a finding at a time, each with what to do about it."""

import asyncio
import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import aiohttp
import discord
import typer

from bot.text.markup import count, listed

PATIENCE = 30  # Seconds.
_COLOURS = {"ok": "green", "warning": "yellow", "FAULT": "red", "skipped": None}
_MARGIN = 22
_MOST_NAMED = 5


class Report:
    def __init__(self) -> None:
        self._found: Counter[str] = Counter()

    def topic(self, name: str) -> "Topic":
        return Topic(self, name)

    @asynccontextmanager
    async def on(self, name: str, patience: float | None = PATIENCE) -> AsyncIterator["Topic"]:
        """A check that fails or hangs is itself a fault, and the others go on."""
        topic = self.topic(name)
        try:
            async with asyncio.timeout(patience):
                yield topic
        except Exception as error:
            topic.fault(f"This could not be checked. {explained(error)}")

    def add(self, verdict: str, topic: str, finding: str, mend: str = "") -> None:
        self._found[verdict] += 1
        first, *rest = (*_wrapped(finding), *_wrapped(mend))
        typer.echo(f"{typer.style(f'{verdict:9}', fg=_COLOURS[verdict])}{topic:13}{first}")
        for line in rest:
            typer.echo(" " * _MARGIN + line)

    def conclude(self, *, hint: str = "") -> bool:
        """Whether there was no fault."""
        faults, warnings = self._found["FAULT"], self._found["warning"]
        found = [count(faults, "fault") if faults else "No faults", *([count(warnings, "warning")] if warnings else [])]
        typer.echo(f"\n{listed(found)}.")
        if hint and not faults:
            typer.echo(hint)
        return not faults


class Topic:
    def __init__(self, report: Report, name: str) -> None:
        self._report, self._name = report, name
        self.faults = 0

    @property
    def is_clean(self) -> bool:
        return not self.faults

    def ok(self, finding: str) -> None:
        self._report.add("ok", self._name, finding)

    def warning(self, finding: str, mend: str = "") -> None:
        """The bot works, but perhaps not as the host means it to."""
        self._report.add("warning", self._name, finding, mend)

    def fault(self, finding: str, mend: str = "") -> None:
        self.faults += 1
        self._report.add("FAULT", self._name, finding, mend)

    def skipped(self, finding: str, mend: str = "") -> None:
        self._report.add("skipped", self._name, finding, mend)


def explained(error: BaseException) -> str:
    match error:
        case TimeoutError():
            return "There was no answer in time: try again in a few minutes."
        case discord.RateLimited():
            return f"Discord asks the bot to wait {count(round(error.retry_after / 60), 'minute')}: try again then."
        case discord.HTTPException(status=429):
            return "Discord has blocked this machine's address for making too many requests: try again in an hour."
        case discord.DiscordServerError():
            return f"Discord has a fault of its own ({error.status}): see discordstatus.com, and try again later."
        case discord.HTTPException():
            return f"Discord answered {error.status}, code {error.code}: {error.text[:200]}"
        case PermissionError():
            return f"This user may not open {error.filename}: run the doctor as the bot's user."
        case aiohttp.ClientError():
            return "The connection to Discord failed: check this machine's network and firewall, and try again."
    return f"{type(error).__name__}: {error}"


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], *([f"{more:,} more"] if more > 0 else [])])


def size(in_bytes: float) -> str:
    return f"{in_bytes / 1e9:,.1f} GB" if in_bytes >= 1e9 else f"{in_bytes / 1e6:.1f} MB"


def _wrapped(text: str) -> list[str]:
    # Other people name servers and campaigns, and a name must neither steer the terminal nor be more than it can show.
    encoding = sys.stdout.encoding or "ascii"
    text = "".join(mark if mark.isprintable() else " " for mark in text).encode(encoding, "replace").decode(encoding)
    width = max(40, min(120, shutil.get_terminal_size().columns) - _MARGIN)
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
