from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.schedule import Schedule
from bot.service.deadlines import SHORTEST_TURN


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
