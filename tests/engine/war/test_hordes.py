import pytest

from engine.base.refusal import Refusal
from engine.war import hordes
from tests.support.wars import plain


@pytest.mark.parametrize(
    "typed",
    [
        "2 Heavy Foot, 1 Levy Spears",
        "2x heavy foot and levy",
        " FOOT x2 ; Levies,",
        "2 × Heavy Foot + spears",
        "foot,foot,levy 1",
    ],
)
def test_hordes_are_read_as_people_type_them(typed):
    assert hordes.read(plain().rules, typed) == {"heavy-foot": 2, "levy-spears": 1}


@pytest.mark.parametrize("typed", ["0 Heavy Foot", "-2 Heavy Foot", "2 dragons", "7", "2 foot 3"])
def test_hordes_that_make_no_sense_are_refused(typed):
    with pytest.raises(Refusal):
        hordes.read(plain().rules, typed)
