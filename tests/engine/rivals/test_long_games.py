"""A small sample of whole games, in which realms answer everything at random."""

from contextlib import suppress

import pytest

from engine import handlers
from engine.base.dice import Dice
from engine.base.refusal import Refusal
from tests.support.worlds import world

SEASONS = 32


def answer_at_random(game, dice):
    for key, decision in list(game.game.decisions.items()):
        if decision.realm and key in game.game.decisions:
            with suppress(Refusal):
                handlers.answer(game, game.game.realms[decision.realm], key, dice.pick(decision.options).key)


@pytest.fixture(scope="module")
def histories():
    games = []
    for seed in range(4):
        game, dice, longest = world(seed=seed, realms=2, rivals=6), Dice("answers", seed), 0
        for _ in range(SEASONS):
            answer_at_random(game, dice)
            game.tick()
            longest = max(
                [longest, *(game.date.seasons - war.began.seasons for war in game.game.affairs.wars.values())]
            )
        games.append((game, longest))
    return games


def test_most_moves_occur_even_in_a_few_games(histories):
    assert len({move["move"] for game, _ in histories for move in game.facts("rival-moved")} - {""}) >= 32


def test_wars_happen_and_end(histories):
    assert any(game.facts("war-declared") for game, _ in histories)
    assert all(longest < game.rules.peace.longest for game, longest in histories)


def test_no_rival_moves_twice_in_a_season_and_only_the_gm_sees_the_roll(histories):
    for game, _ in histories:
        moves = [event for event in game.events if event.kind == "rival-moved"]
        assert len({(event.date, event.about[0]) for event in moves}) == len(moves)
        assert not any(event.audience.everyone or event.audience.realms for event in moves)


def test_the_saved_game_comes_back_whole(histories):
    for game, _ in histories:
        assert game.game.copied() == game.game
