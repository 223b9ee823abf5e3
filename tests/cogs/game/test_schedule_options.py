from datetime import time

import pytest

from cogs.game.schedule_options import read_days, read_time
from cogs.game.zone_options import read_zone, zones_like
from engine.base.refusal import Refusal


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
        ("eastern", "ET", "Eastern Time", "Eastern Standard Time", "America/New_York (est)"): "America/New_York",
        ("ct", "cdt", "Central Time"): "America/Chicago",
        ("mt", "mdt", "mountain"): "America/Denver",
        ("pt", "pst", "pdt", "pacific"): "America/Los_Angeles",
        ("uk", "bst", "United Kingdom", "British Summer Time"): "Europe/London",
        ("cest", "Central European Time", "central european summer time", "France"): "Europe/Paris",
        ("India", "india standard time"): "Asia/Kolkata",
        ("aedt",): "Australia/Sydney",
        ("jst",): "Asia/Tokyo",
        ("Germany",): "Europe/Berlin",
        ("UTC+2", "utc +02:00", "+2", "+0200"): "UTC+2",
        ("GMT+5:30", "gmt +0530", "GMT+5.30"): "GMT+5:30",
        ("UTC−3", "utc–3"): "UTC-3",
        ("São Paulo",): "America/Sao_Paulo",
    }.items():
        assert [read_zone(each) for each in words] == [wanted] * len(words)
    assert zones_like("lond")[0].value == "Europe/London"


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
        (read_zone, "CST", "could be America/Chicago, .* or Asia/Shanghai"),
        (read_zone, "MST", "could be America/Denver or America/"),
        (read_zone, "IST", "could be Asia/Jerusalem, Asia/Kolkata or Europe/Dublin"),
        (read_zone, "Australia", "could be Australia/Adelaide"),
        (read_zone, "UTC+25", "from UTC-12 to UTC.14"),
        (read_zone, "UTC+5.5", "such as UTC.5:30"),
        (read_zone, "../UTC", "no time zone"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_reason(read, typed, why):
    with pytest.raises(Refusal, match=why):
        read(typed)
