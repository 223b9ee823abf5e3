from engine.core import ledger
from tests.support.worlds import world


def test_a_figure_stops_at_its_range_and_the_record_says_how_far_it_went():
    game = world(realms=2)
    assert ledger.change(game, game.realm, "prosperity", 75, "A boom") == 60
    assert ledger.change(game, game.realm, "prosperity", 1, "More") == 0
    assert ledger.change(game, game.realm, "coin", -150, "A fine") == -100
    told = [(fact["label"], fact["before"], fact["after"]) for fact in game.facts("changed", game.realm)]
    assert told == [("Prosperity", 40, 100), ("Coin", 100, 0)]
    assert game.facts("changed", game.second) == []


def test_a_rivals_figures_change_for_the_gm_alone():
    game = world()
    ledger.change(game, game.rivals()[0], "treasury", 1, "Hoarded")
    assert [fact["shown_after"] for fact in game.facts("changed")] == ["Rich"]
    assert game.facts("changed", game.realm) == []


def test_a_figure_under_zero_is_shown_with_a_true_minus_sign():
    game = world()
    ledger.change(game, game.realm, "factions", -2, "A slight", key="clergy")
    assert game.events[-1].fact.now == "−2"


def test_a_change_is_shown_in_its_figures_own_terms():
    game = world()
    land = game.lands()[0]
    land.halves, land.unrest = 2, 0
    ledger.change(game, land, "halves", 1, "Drained")
    ledger.change(game, land, "unrest", 7, "A toll")
    assert [(event.fact.was, event.fact.now) for event in game.events[-2:]] == [("1", "1.5"), ("0", "7")]
