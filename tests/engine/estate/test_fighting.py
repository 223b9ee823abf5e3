import pytest

from engine.estate import fighting
from tests.support.estates import manor


@pytest.mark.parametrize(
    ("losses", "men", "knights", "dead"),
    [
        (20, 30, 5, (2, 4)),
        (22, 30, 5, (2, 6)),
        (22, 6, 5, (2, 6)),
        (22, 5, 5, (3, 0)),
        (22, 0, 5, (3, 0)),
        (22, 5, 2, (2, 5)),
        (22, 30, 1, (1, 14)),
        (7, 30, 5, (0, 7)),
        (16, 0, 5, (2, 0)),
    ],
)
def test_a_knight_falls_for_each_eight_men(losses, men, knights, dead):
    assert fighting.casualties(losses, men, knights, 8) == dead
    home = manor(men_at_arms=men, knights=knights)
    home.play.load("estate-losses", *(losses // 4 + (die < losses % 4) for die in range(4)))
    fighting.fight(home, 4, "A fight")
    assert (knights - home.estate.knights, men - home.estate.men_at_arms) == dead
