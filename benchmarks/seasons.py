"""The engine alone, against another engine for play by post."""

import time
from functools import partial
from pathlib import Path
from random import Random

import diplomacy
from diplomacy.utils.export import to_saved_game_format

from benchmarks import games
from benchmarks.measuring import Row, compared
from bot.host.serve import tune_interpreter
from bot.model.journal import Page
from engine import turn
from engine.core.play import Play
from engine.rules import load_rules
from engine.state.game import Game

TARGETS = {10: 12.0, 100: None}  # by turn


async def _ours(game: Game) -> float:
    play = Play(game.copied(), load_rules())
    began = time.perf_counter()
    turn.advance(play)
    play.game.to_json()
    Page.of(play.events)
    return time.perf_counter() - began


async def _theirs(movement: int) -> float:
    board = _board_at(movement)  # Playing it again is quicker than copying it.
    began = time.perf_counter()
    board.process()
    to_saved_game_format(board)
    return time.perf_counter() - began


def _board_at(movement: int) -> diplomacy.Game:
    """A game played at random, with its orders given for this movement phase."""
    board, chance = diplomacy.Game(), Random(3)  # With this seed nobody wins early.
    while not board.is_game_done:
        possible = board.get_all_possible_orders()
        for power in board.powers:
            places = sorted(board.get_orderable_locations(power))
            board.set_orders(power, [chance.choice(sorted(possible[place])) for place in places if possible[place]])
        movement -= board.phase_type == "M"
        if not movement:
            return board
        board.process()
    raise AssertionError("somebody has won")


async def against_diplomacy(_: Path) -> list[Row]:
    rows = []
    for number, most in TARGETS.items():
        game = games.with_orders(games.kept_by_the_steward(games.founded(7), number - 1))
        tune_interpreter()
        measure = f"A season ({games.described(game)}) against `diplomacy`, turn {number}"
        rows.append(await compared(measure, partial(_ours, game), partial(_theirs, number), most))
    return rows
