from collections import Counter
from math import log

import pytest
from typer.testing import CliRunner

from bot.host.cli import app
from bot.host.simulation import duels, latecomer, matches, search
from engine.base.calendar import Span
from engine.core.orders.crew import Giver
from engine.handlers import ORDERS
from engine.state.orders import Order
from engine.state.steps import Step
from engine.war import orders, wars
from tests.support.worlds import world


def sends_nobody(view):
    return [Order(kind="deploy", name="deploy", target=key, amount=0) for key in orders.battles(view)]


def test_seats_rotate():
    assert len({tuple(matches.seating(seed)) for seed in range(5000, 5024)}) == 24
    held = Counter(place for seed in range(200) for place in enumerate(matches.seating(seed)))
    assert len(held) == 16 and set(held.values()) == {50}


def test_a_duel_is_even_unless_the_deployment_makes_a_difference():
    as_the_marshal, empty_handed = duels.duels(1, lambda view: []), duels.duels(1, sends_nobody)
    assert 2 * sum(as_the_marshal) == len(as_the_marshal) > 0
    assert empty_handed == [False] * len(as_the_marshal)


def test_an_attack_counts_as_the_marshal_would_have_fought_it_and_the_game_goes_on_as_ordered():
    table = matches.Table(1, [None])
    play, (realm,) = table.play, table.realms
    foe = play.game.rivals[play.game.neighbours(realm)[0]]
    realm.enthusiasm, realm.armies, foe.field_power, play.step = 100, {}, 5, Step.ACT
    wars.declare(play, realm, foe)
    play.step = None
    ORDERS.place(play, realm, sends_nobody(play.view(realm))[0], Giver(None))
    table.play_until(play.date.end_of(Span.SEASON), watch_attacks=True)
    assert table.match.attacks == [True] and play.game.affairs.last_defeat[realm.id] == play.date
    assert not table.match.spent


def test_the_military_spent_and_the_coin_wasted_are_counted():
    table = matches.Table(1, [None])
    play, (realm,) = table.play, table.realms
    realm.coin, play.step = 10_000, Step.ACT
    wars.declare(play, realm, play.game.rivals[play.game.neighbours(realm)[0]])
    table.play_until(play.date.end_of(Span.SEASON))
    assert 100 <= table.match.spent.total() <= 135  # Military 120, and what a season's Rouse Populace adds
    ((end,),) = table.play_years(1).years
    assert end.wasted == pytest.approx((end.coin + end.wasted - 4 * end.collect) / 4, abs=1)


@pytest.mark.parametrize("room", [True, False])
def test_a_latecomer_is_always_founded_beside_its_neighbour(room, monkeypatch):
    game = world(realms=2)
    if not room:
        monkeypatch.setattr(latecomer, "_site_beside", lambda play, held: None)
    assert "r2" in game.game.neighbours(latecomer.found_beside(game, game.second))


def test_a_search_keeps_to_its_budget():
    assert list(search.rounds(5)) == [(5, 1), (3, 2), (2, 4)] and search.cost(5) == 6 + 8 + 12
    assert search.cost(search.field_for(200)) <= 200 < search.cost(search.field_for(200) + 1)
    assert len(set(search.candidates(20, 0))) == 20


def test_halving_drops_the_weak_early_and_sees_through_one_lucky_world():
    played = []

    def judge(lines, seeds):
        played.append((list(lines), list(seeds)))
        worth = {"weak": 0, "poor": 1, "lucky": 0, "sound": 3}
        return {line: [5 if (line, seed) == ("lucky", 7) else worth[line] for seed in seeds] for line in lines}

    assert list(search.halve(["weak", "lucky", "poor", "sound"], 7, judge)) == ["sound", "lucky", "poor", "weak"]
    assert played[1] == (["lucky", "sound"], [8, 9])
    assert search.lead([0, 0, 0, 0, 200, 800], [0, 0, 0, 0, 100, 100]) == pytest.approx(log(4))


def test_the_command_prints_only_what_was_asked_and_exits_by_the_result():
    result = CliRunner().invoke(app, ["simulate", "--tournament", "--games", "1", "--only", "duels"])
    assert "of 24 battles" in result.output and "Renown" not in result.output
    assert result.exit_code == ("│ no" in result.output)


@pytest.mark.parametrize(
    "words", ["--search", "--only duels", "--tournament --years 4", "--tournament --search --only duels"]
)
def test_options_that_do_not_go_together_are_refused(words):
    assert CliRunner().invoke(app, ["simulate", *words.split()]).exit_code == 2
