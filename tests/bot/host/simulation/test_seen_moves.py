import pytest

from bot.host.simulation.trials import sees_a_move
from engine.rivals import acting, borders
from engine.state.rival import SetMove
from tests.support.arena import Arena


def after_move(does, toward="realm"):
    arena = Arena("expansionist")
    arena.weak.scripted = arena.strong.scripted = True
    move = next(key for key, row in arena.play.rules.moves.items() if row.does == does)
    arena.rival.plan = SetMove(move=move, toward=getattr(arena, toward).id)
    acting.take_moves(arena.play)
    assert [fact["row"] for fact in arena.play.facts("rival-moved")] == [move]
    return arena


@pytest.mark.parametrize(
    ("does", "toward", "seen"), [("raid", "realm", True), ("raid", "weak", False), ("train", "realm", False)]
)
def test_a_move_counts_only_when_the_realm_sees_it_aimed_at_itself(does, toward, seen):
    assert sees_a_move("r1", after_move(does, toward).play.events) is seen


def test_a_quarrel_on_the_border_is_not_a_move():
    arena = after_move("train")
    arena.rival.relations["r1"] = 0
    borders.stir(arena.play, arena.realm)
    assert arena.play.facts("border-quarrel") and not sees_a_move("r1", arena.play.events)
