from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.schedule import Schedule
from bot.schedule.deadlines import SHORTEST_TURN
from bot.schedule.words import read_days, read_time
from bot.schedule.zones import read_zone, zones_like
from engine.refusal import Refusal


def test_days_as_people_write_them():
    for words, wanted in {
        ("daily", " Every Day ", "every 1 day"): ((), 1),
        ("every 3 days", "3 days", "Every 3days"): ((), 3),
        ("every other day",): ((), 2),
        ("every 2 weeks", "fortnightly"): ((), 14),
        ("Mon, Thu", "thursdays and mondays", "thurs/mon", "every Mon. & Thu.", "MON THU"): ((0, 3), 1),
        ("weekdays", "Mon – Fri", "monday to friday"): ((0, 1, 2, 3, 4), 1),
        ("Sat-Mon",): ((0, 5, 6), 1),
        ("Tues, Weds",): ((1, 2), 1),
    }.items():
        assert [read_days(each) for each in words] == [wanted] * len(words)


def test_times_as_people_write_them():
    for words, wanted in {
        ("18:00", "6pm", "6 PM", "6:00 p.m.", "18", "1800", "18h", "18.00", "18:00:00"): time(18),
        ("12am", "midnight", "0:00", "24:00"): time(0),
        ("12pm", "noon", "12:00"): time(12),
        ("6:30am", "06:30", "6h30"): time(6, 30),
    }.items():
        assert [read_time(each) for each in words] == [wanted] * len(words)


def test_zones_as_people_write_them():
    for words, wanted in {
        ("America/New_York", "america/new york", " New York", "EST", "edt"): "America/New_York",
        ("utc", "Z"): "UTC",
        ("UTC+2", "gmt +02:00"): "Etc/GMT-2",
        ("São Paulo",): "America/Sao_Paulo",
    }.items():
        assert [read_zone(each) for each in words] == [wanted] * len(words)
    assert zones_like("lond")[0] == "Europe/London"


@pytest.mark.parametrize(
    ("read", "typed", "why"),
    [
        (read_days, "every 0 days", "from 1 to 90"),
        (read_days, "Mon, Thor", "cannot read"),
        (read_days, "T", "cannot read"),
        (read_days, ",", "names no days"),
        (read_time, "6", "6am or 6pm"),
        (read_time, "25:00", "cannot read"),
        (read_time, "13pm", "cannot read"),
        (read_time, "18:60", "cannot read"),
        (read_zone, "Europe/Lodnon", "Did you mean Europe/London"),
        (read_zone, "CST", "Chicago or Asia/Shanghai"),
        (read_zone, "../UTC", "no time zone"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_reason(read, typed, why):
    with pytest.raises(Refusal, match=why):
        read(typed)


@pytest.mark.parametrize("at", [time(0), time(1, 30), time(2, 30)])
@pytest.mark.parametrize("first", [date(2026, 3, 6), date(2026, 10, 30)])
def test_each_local_date_has_one_deadline_when_the_clocks_change(at, first):
    zone = ZoneInfo("America/Los_Angeles")
    schedule, deadline = Schedule(at=at, zone=zone.key), datetime.combine(first, at, zone).astimezone(UTC)
    for days in range(1, 6):
        deadline = schedule.first_from(deadline + SHORTEST_TURN)
        assert deadline.astimezone(zone).date() == first + timedelta(days)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(
    st.datetimes(datetime(2026, 1, 1), datetime(2040, 1, 1), timezones=st.just(UTC)),  # noqa: DTZ001
    st.integers(1, 10),
    st.sampled_from(["UTC", "Pacific/Kiritimati", "America/Santiago", "Australia/Lord_Howe"]),
)
def test_a_gap_in_days_keeps_its_hour_and_its_step(now, every, zone):
    schedule = Schedule(every=every, zone=zone).starting(now)
    first = schedule.first_from(now)
    second = schedule.first_from(first + SHORTEST_TURN).astimezone(ZoneInfo(zone))
    assert timedelta(0) <= first - now <= timedelta(hours=25)
    assert (second.date() - first.astimezone(ZoneInfo(zone)).date(), second.time()) == (timedelta(every), time(18))
