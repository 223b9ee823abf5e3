"""A game with no Discord, database or clock: the same turn and the same chronicle, printed in a terminal."""

import gc
from collections import deque
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from bot import chronicle
from bot.model.passage import Passage
from bot.text.markup import plain
from engine.base.calendar import Span
from engine.base.names import fold
from engine.core.play import Play
from engine.core.view import View
from engine.realms.founding import found, new_game
from engine.rules import load_rules
from engine.state.events import Event
from engine.state.game import Game
from engine.steward import regency

_PASSAGES_REMEMBERED = 24


def tune_for_simulation() -> None:
    """Spares a process that does nothing else from walking the rules, and its many short-lived objects, for garbage."""
    load_rules()
    gc.freeze()
    gc.set_threshold(20_000)


def seasons_of(seed: int, years: int, realms: int) -> Iterator[tuple[Game, list[Event]]]:
    """A new game in which the steward runs every realm, after each season, and all that happened in it."""
    rules = load_rules()
    play = Play(new_game(seed, rules), rules)
    for number in range(1, realms + 1):
        taken = {fold(polity.name) for polity in play.game.polities()}
        found(play, next((name for name in rules.names.realms if fold(name) not in taken), f"Realm {number}"))
    game, earlier = play.game, play.events
    for _ in range(4 * years):
        game, events = regency.tick(game, rules, Span.SEASON, regency.everywhere(game))
        yield game, [*earlier, *events]
        earlier = []


def chronicle_of(seasons: Iterable[tuple[Game, list[Event]]]) -> Iterator[Passage]:
    rules = load_rules()
    recent: deque[Passage] = deque(maxlen=_PASSAGES_REMEMBERED)
    for game, events in seasons:
        public = [event for event in events if event.audience.includes(None)]
        passages = chronicle.write(public, View(game, rules, None), list(recent))
        recent += passages
        yield from passages


def print_chronicle(seed: int, years: int, realms: int) -> None:
    tune_for_simulation()
    console = Console(highlight=False)
    for passage in chronicle_of(seasons_of(seed, years, realms)):
        season = Text.assemble((passage.full_title, "bold"), "\n", plain(passage.text), "\n")
        console.print(season, width=min(console.width, 100))
    console.print(Text(f"This game again: --seed {seed} --years {years} --realms {realms}", "dim"))
