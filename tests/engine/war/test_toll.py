"""What a war costs the winner. A new realm has Military 120 and Enthusiasm 40."""

import pytest

from engine.base.calendar import Span
from engine.steward.plan import Charge, Plan
from engine.war import fronts, toll
from tests.support.wars import border, declare, fight, plain


def at_war(*, attacking, **figures):
    game = plain()
    rival, home, prize = border(game)
    declare(game, *((game.realm, rival, prize) if attacking else (rival, game.realm, home)))
    for figure, value in figures.items():
        setattr(game.realm, figure, value)
    return game, rival


@pytest.mark.parametrize(
    ("attacking", "coin", "left", "hunger"),
    [(True, 100, 76, None), (True, 24, 0, None), (True, 12, 0, -10), (True, 0, 0, -20), (False, 0, 0, None)],
)
def test_an_attack_pays_for_supplies_or_goes_hungry(attacking, coin, left, hunger):
    game, rival = at_war(attacking=attacking, coin=coin)
    report = fight(game, game.realm, rival)
    assert (game.realm.coin, dict(report["skill"]).get("Hunger")) == (left, hunger)


def test_the_steward_keeps_coin_back_for_supplies():
    games = (at_war(attacking=attacking)[0] for attacking in (True, False))
    attack, defence = (Plan(game.view(game.realm), Charge("r1")).reserve for game in games)
    assert attack - defence == 24


@pytest.mark.parametrize(
    ("attacking", "wins", "weariness", "enthusiasm"),
    [(True, True, 0, 42), (True, True, 5, 37), (True, False, 5, 32), (False, True, 5, 40), (False, False, 5, 37)],
)
def test_weariness_costs_an_attacker_and_only_dulls_a_defenders_victory(attacking, wins, weariness, enthusiasm):
    game, rival = at_war(attacking=attacking, weariness=weariness)
    fight(game, *((game.realm, rival) if wins else (rival, game.realm)))
    assert (game.realm.enthusiasm, game.realm.weariness) == (enthusiasm, weariness + 1)


def test_one_seasons_battles_do_not_make_each_other_dearer():
    game = plain()
    rival, home, prize = border(game)
    declare(game, rival, game.realm, home)
    fronts.announce(game, game.realm, game.view(game.realm).land(prize.id))
    fight(game, game.realm, rival)
    assert (game.realm.enthusiasm, game.realm.weariness) == (44, 2)


@pytest.mark.parametrize(("span", "left"), [(Span.SEASON, 7), (Span.YEAR, 3)])
def test_weariness_halves_at_the_years_end(span, left):
    game = plain()
    game.realm.weariness, game.game.date = 7, game.date.end_of(span)
    toll.rest(game)
    assert game.realm.weariness == left
