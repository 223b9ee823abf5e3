"""The steward chooses ambitions and gives the orders that lead toward them."""

import pytest

from engine.base.calendar import Span
from engine.state.game import Wars
from engine.steward import regency
from engine.steward.advice import advise
from engine.steward.plan import Charge
from tests.support.ambitions import fates, offer, take
from tests.support.worlds import world


def advice(game, **charge):
    return [counsel.what for counsel in advise(game.view(game.realm), Charge("r1", **charge))]


def test_it_sees_an_ambition_through():
    game = world(rivals=0)
    game.realm.coin = 500
    take(game, "academy")
    for _ in range(5):
        regency.advance(game, Span.SEASON, regency.everywhere(game.game))
    assert ("academy", "met", 4) in fates(game.realm)


def test_it_picks_no_quarrel_for_a_player():
    game = world()
    name = offer(game, "wreck").aim
    assert [any(name in what for what in advice(game, bold=bold)) for bold in (False, True)] == [False, True]


@pytest.mark.parametrize(
    ("bold", "wars", "declares"), [(True, Wars.RIVALS, True), (True, Wars.ASK, False), (False, Wars.OPEN, False)]
)
def test_it_declares_war_only_where_nobody_plays_and_no_leave_is_needed(bold, wars, declares):
    game = world()
    game.game.settings.wars, game.realm.enthusiasm = wars, 100
    game.realm.religion = "Other"
    take(game, "holy-war")
    assert any(what.startswith("Declare war") for what in advice(game, bold=bold)) == declares
