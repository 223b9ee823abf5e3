import pytest

from bot.chronicle.grammar import a, after, in_words, possessive, since
from engine.base.calendar import Date


def test_articles_go_by_sound():
    assert [a(noun) for noun in ("Market", "Academy", "heir", "unit")] == [
        "a Market",
        "an Academy",
        "an heir",
        "a unit",
    ]


def test_possessives():
    assert [possessive(name) for name in ("Lys", "Iron Isles")] == ["Lys's", "Iron Isles'"]


def test_small_numbers_are_words():
    assert [in_words(n, "company") for n in (0, 1, 3, 40)] == [
        "no companies",
        "one company",
        "three companies",
        "40 companies",
    ]
    assert in_words(2) == "two"


@pytest.mark.parametrize(
    ("now", "ago", "later"),
    [
        (Date(1541, 11), "in spring", "six months after"),
        (Date(1542, 5), "a year ago", "a year after"),
        (Date(1543, 5), "two years ago", "two years after"),
    ],
)
def test_a_follow_up_says_when_it_began(now, ago, later):
    assert (since(Date(1541, 5), now), after(Date(1541, 5), now)) == (ago, later)
