"""The `seneschal` command. Each subcommand imports what it needs, so that `--help` and `simulate` start quickly."""

import asyncio
import contextlib
import importlib.util
import re
import secrets
import signal
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from bot.host import maintenance
from bot.host.simulation.groups import GAMES, MIDDLE, Group

_INTERRUPTED = 130
T = TypeVar("T")

# A traceback with its local variables could show the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(maintenance.app)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Seneschal runs realm-management campaigns in Discord. With no command, it opens the practice table."""
    if context.invoked_subcommand is None:
        practice()


@app.command()
def practice(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on this machine; 0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open it in your browser.")] = True,
    fresh: Annotated[bool, typer.Option("--fresh", help="Set the kept game aside, and begin a new one.")] = False,
    folder: Annotated[Path | None, typer.Option(help="Where the game is kept, if not in your data folder.")] = None,
) -> None:
    """Try the real bot in your browser, with no Discord and no token."""
    if importlib.util.find_spec("simcord") is None:
        sys.exit("The practice table needs the `practice` extra: install Seneschal again, as seneschal-bot[practice].")
    from bot.host.practice.running import run_table
    from bot.settings import data_folder

    path = folder.expanduser().absolute() if folder else data_folder() / "practice"
    _until_stopped(run_table(path, port, browser=browser, fresh=fresh))


@app.command()
def serve() -> None:
    """Join Discord, with DISCORD_TOKEN from the environment or .env."""
    from bot.host.serve import join_discord

    _until_stopped(join_discord())


@app.command()
def doctor(
    channel: Annotated[
        str | None,
        typer.Argument(help="Its link, id or mention. Each kind of message is posted, edited and deleted there."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Check every campaign and backup, however long that takes.")
    ] = False,
) -> None:
    """Check the set-up, and say how to mend each fault. The bot may be running."""
    channel_id = None if channel is None else _channel_id(channel)
    from bot.host.doctor import examine

    healthy = _until_stopped(examine(channel_id, everything=everything))
    raise typer.Exit(_INTERRUPTED if healthy is None else 0 if healthy else 1)


@app.command()
def simulate(
    years: Annotated[int, typer.Option(min=1, max=1000, help="How long the game runs.")] = 10,
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same game.")] = None,
    realms: Annotated[int, typer.Option(min=1, max=30, help="How many player realms there are.")] = 2,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, help="Measure the balance targets over so many games of one realm instead."),
    ] = None,
    tournament: Annotated[
        bool,
        typer.Option("--tournament", help=f"Measure styles that play to win, over {GAMES} games or --games."),
    ] = False,
    only: Annotated[list[Group] | None, typer.Option(help="Play only this kind of the tournament's games.")] = None,
    search: Annotated[
        bool, typer.Option("--search", help="Spend the tournament's games looking for the strongest line instead.")
    ] = False,
) -> None:
    """Play a game with no Discord, the steward running each realm, and print its chronicle."""
    if (only or search) and not tournament:
        raise typer.BadParameter("--only and --search go with --tournament.")
    if tournament:
        raise typer.Exit(0 if _tournament(seed or 0, games or GAMES, years, only, search=search) else 1)
    if games:
        from bot.host.simulation.balance import print_balance

        raise typer.Exit(0 if print_balance(seed or 0, games, years) else 1)
    from bot.host.simulation.playout import print_chronicle

    print_chronicle(secrets.randbelow(1_000_000) if seed is None else seed, years, realms)


def _channel_id(named: str) -> int:
    """What was typed is not repeated in the error, since it could be the token."""
    link = r"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:\d+|@me)/"
    if found := re.fullmatch(rf"(?:{link}|#)?(\d{{1,19}})(?:/\d*)*(?:\?.*)?", named.strip(" \r\n\\<>'\""), re.I):
        return int(found[1])
    raise typer.BadParameter("Give the channel's link or id: right-click it in Discord, and choose Copy Link.")


def _tournament(seed: int, games: int, years: int, only: list[Group] | None, *, search: bool) -> bool:
    if years < MIDDLE:
        raise typer.BadParameter(f"A tournament takes stock at year {MIDDLE}.", param_hint="--years")
    if only and search:
        raise typer.BadParameter("A search plays games of its own, so leave out --only.")
    from bot.host.simulation.search import print_search
    from bot.host.simulation.tournament import print_tournament

    if search:
        print_search(seed, games, years)
        return True
    return print_tournament(seed, games, years, only or list(Group))


def _until_stopped(work: Coroutine[Any, Any, T]) -> T | None:
    """Ctrl-C and SIGTERM alike cancel the work, which then tidies up after itself."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell starts its background jobs ignoring it.
    with contextlib.suppress(KeyboardInterrupt):
        return asyncio.run(work)
    return None
