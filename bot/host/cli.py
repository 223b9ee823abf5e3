"""The `seneschal` command. Each subcommand imports what it needs, so that `--help` and `simulate` start quickly."""

import asyncio
import contextlib
import importlib.util
import secrets
import signal
import sys
from collections.abc import Coroutine
from typing import Annotated, Any

import typer

from bot.host import maintenance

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
) -> None:
    """Try the real bot in your browser, with no Discord and no token."""
    if importlib.util.find_spec("simcord") is None:
        sys.exit("The practice table needs the `practice` extra: install Seneschal again, as seneschal-bot[practice].")
    from bot.host.practice import run_table

    _until_stopped(run_table(port, browser=browser))


@app.command()
def serve() -> None:
    """Join Discord, with DISCORD_TOKEN from the environment or .env."""
    from bot.host.serve import join_discord

    _until_stopped(join_discord())


@app.command()
def simulate(
    years: Annotated[int, typer.Option(min=1, max=1000, help="How long the game runs.")] = 10,
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same game.")] = None,
    realms: Annotated[int, typer.Option(min=1, max=30, help="How many player realms there are.")] = 2,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, help="Measure the balance targets over so many games of one realm instead."),
    ] = None,
) -> None:
    """Play a game with no Discord, the steward running each realm, and print its chronicle."""
    if games:
        from bot.host.simulation.balance import print_balance

        raise typer.Exit(0 if print_balance(seed or 0, games, years) else 1)
    from bot.host.simulation.playout import print_chronicle

    print_chronicle(secrets.randbelow(1_000_000) if seed is None else seed, years, realms)


def _until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM alike cancel the work, which then tidies up after itself."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell starts its background jobs ignoring it.
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(work)
