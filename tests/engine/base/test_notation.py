import pytest

from engine.base import notation
from engine.base.dice import Dice
from engine.base.refusal import Refusal


class Loaded(Dice):
    def __init__(self):
        self.faces = iter([3, 6, 1, 4])

    def d(self, sides):
        return next(self.faces)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        *(("2d6+3", 12), (" 2D6 − 3 ", 6), ("２d６", 9), ("d%", 3), ("-d6+10", 7), ("d20-1d6", -3)),  # noqa: RUF001
        *(("4d6kh3", 13), ("4d6k3", 13), ("4d6 kh", 6), ("4d6kl2", 4), ("4d6dl1", 13), ("4d6dh1", 8)),
    ],
)
def test_a_roll_is_read_as_people_write_it(typed, total):
    assert notation.total(notation.roll(typed, Loaded())) == total


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *(("", "no dice"), ("7", "no dice"), ("2d6 fire", "“fire”"), ("2d6 3", "“3”"), ("2d6+", "“+”")),
        *(("0d6", "one die or more"), ("d1", "2 to 1,000"), ("d1001", "2 to 1,000"), ("2d6kh3", "no more than")),
        *(("2d6dl2", "at least one"), ("60d6+41d6", "100 dice"), ("d6" + "+1" * 10, "10 parts")),
        ("9" * 5000 + "d6", "100 characters"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_cause(typed, why):
    with pytest.raises(Refusal) as refusal:
        notation.roll(typed, Dice())
    assert why in str(refusal.value)
