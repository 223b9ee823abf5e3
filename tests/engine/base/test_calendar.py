from itertools import product
from operator import eq, ge, gt, le, lt, ne

import pytest

from engine.base.calendar import START, Date, Span
from engine.base.refusal import Refusal


def test_a_monthly_tick_goes_to_the_next_week_four_and_the_year_changes_with_month_one():
    assert [str(START.next_month(count)) for count in (1, 2, 3, 10, 11)] == [
        "1541-03-4",
        "1541-04-4",
        "1541-05-4",
        "1541-12-4",
        "1542-01-4",
    ]


@pytest.mark.parametrize(
    ("today", "season", "year"),
    [
        ("1541-03-1", "1541-05-4", "1542-02-4"),
        ("1541-05-3", "1541-05-4", "1542-02-4"),
        ("1541-05-4", "1541-08-4", "1542-02-4"),
        ("1541-11-4", "1542-02-4", "1542-02-4"),
        ("1542-02-1", "1542-02-4", "1542-02-4"),
        ("1542-02-4", "1542-05-4", "1543-02-4"),
    ],
)
def test_where_a_span_ends(today, season, year):
    date = Date.parse(today)
    assert (str(date.end_of(Span.SEASON)), str(date.end_of(Span.YEAR))) == (season, year)


def test_the_seasons_are_as_printed_and_winter_spans_two_years():
    seasons = "".join(Date(1542, month).season[:2] for month in range(1, 13))
    assert seasons == "wi" * 2 + "sp" * 3 + "su" * 3 + "au" * 3 + "wi"
    assert Date(1541, 12).season_name == Date(1542, 2).season_name == "Winter 1541–42"


@pytest.mark.parametrize("typed", ["1541-08-4", " 1541-8-4 ", "1541/08/4", "1541.8.4", "1541–08–4", "1541 8 4"])
def test_a_date_is_read_however_it_is_spelt(typed):
    assert Date.parse(typed) == Date(1541, 8, 4)


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        ("1541", "1541-03-1", "1542-02-4"),
        ("1541-08", "1541-08-1", "1541-08-4"),
        ("FALL 1541", "1541-09-1", "1541-11-4"),
        ("Winter 1541–42", "1541-12-1", "1542-02-4"),
    ],
)
def test_a_stretch_of_time_has_a_first_and_a_last_week(typed, first, last):
    assert (str(Date.parse(typed)), str(Date.parse(typed, end=True))) == (first, last)


@pytest.mark.parametrize("typed", ["", "soon", "1541-13-1", "1541-08-5", "1541-00-1", "4/8/1541"])
def test_what_is_no_date_is_refused_with_the_pattern(typed):
    with pytest.raises(Refusal, match="year-month-week"):
        Date.parse(typed)


def test_the_months_to_the_turn_count_the_turns_own():
    assert [date.months_to_turn for date in (Date(1541, 3, 1), Date(1541, 3), Date(1541, 4), Date(1541, 5))] == [
        3,
        2,
        1,
        3,
    ]


def test_a_date_is_recalled_with_its_year_once_its_season_has_come_again():
    recalled = [Date(1541, 5).recalled(today) for today in (Date(1542, 2), Date(1542, 3))]
    assert recalled == ["in spring", "in the spring of 1541"]


def test_dates_compare_as_their_year_month_and_week_do():
    parts = list(product((0, 1541, 1542), (1, 2, 12), (1, 4)))
    for one, other in product(parts, repeat=2):
        assert all(compare(Date(*one), Date(*other)) == compare(one, other) for compare in (eq, ne, lt, le, gt, ge))
    assert len({Date(*each) for each in parts * 2}) == len(parts)
