import pytest

from engine.base.calendar import Date
from engine.core.effects import total
from engine.economy import authority
from engine.rules import load_rules
from tests.support.economy import act, months
from tests.support.worlds import world

RULES = load_rules()


@pytest.mark.parametrize(("start", "steps", "studied", "due"), [(5, 1, 0, "1542-02-4"), (8, 0, 3, "1543-02-4")])
def test_a_line_gains_a_step_at_the_years_end_with_six_months_of_study(start, steps, studied, due):
    game = world()
    game.game.date = Date(1541, start)
    assert due in game.order("research", "research", target="commerce").preview.lines[0]
    act(game)
    months(game, 11 - start)
    assert (game.realm.research.get("commerce", 0), game.realm.studied["commerce"]) == (steps, studied)


def test_a_line_ends_after_three_steps_and_an_unpaid_one_stands_still():
    game = world()
    game.realm.studying = game.realm.unfunded = ["statecraft"]
    months(game, 12)
    assert game.realm.studied == {}
    game.realm.unfunded = []
    months(game, 36)
    assert (game.realm.research, game.realm.studying) == ({"statecraft": 3}, [])
    assert authority.allowance(game.view(game.realm)).value == 6


@pytest.mark.parametrize(("line", "step"), [(line, step) for line in RULES.research for step in range(3)])
def test_each_step_of_research_changes_its_figure(line, step):
    game = world()
    for effect in RULES.research[line].steps[step].effects:
        values = []
        for game.realm.research[line] in (step, step + 1):
            values.append(total(game.view(game.realm), effect.figure, effect.on).value)
        assert values[1] - values[0] == effect.amount != 0


@pytest.mark.parametrize(("built", "studying"), [([], ["theology"]), (["academy"], ["commerce", "theology"])])
def test_a_new_line_takes_the_place_of_the_oldest_unless_an_academy_makes_room(built, studying):
    game = world()
    game.realm.studying, game.lands()[1].holdings = ["commerce"], built
    game.order("research", "research", target="theology")
    act(game)
    assert game.realm.studying == studying
    game.order("halt-research", "halt-research", target="theology")
    unspent = act(game)
    assert (game.realm.studying, unspent) == (studying[:-1], 5)
