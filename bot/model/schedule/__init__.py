"""When a game ticks by itself."""

from datetime import UTC, date, datetime, time, timedelta

from pydantic import BaseModel

from bot.model.schedule.zones import clock_of, spoken
from bot.text.markup import listed
from engine.base.calendar import Span

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Schedule(BaseModel):
    weekdays: tuple[int, ...] = ()  # Monday is 0. With none, it is every `every` days from `first`.
    every: int = 1
    first: date = date.min
    at: time = time(18)
    zone: str = "UTC"
    span: Span = Span("season")
    early: bool = False

    def first_from(self, moment: datetime) -> datetime:
        """The first scheduled time at or after `moment`.

        It walks local dates, so each has one deadline even when its clocks skip or repeat the hour.
        """
        zone = clock_of(self.zone)
        day = moment.astimezone(zone).date() - timedelta(days=1)
        while (deadline := datetime.combine(day, self.at, zone).astimezone(UTC)) < moment or not self._falls_on(day):
            day += timedelta(days=1)
        return deadline

    def starting(self, moment: datetime) -> "Schedule":
        """This schedule, counting its days from the first time that its hour comes round."""
        soonest = Schedule(at=self.at, zone=self.zone).first_from(moment)
        return self.model_copy(update={"first": soonest.astimezone(clock_of(self.zone)).date()})

    def has_times_of(self, other: "Schedule") -> bool:
        same_clock = clock_of(self.zone) == clock_of(other.zone)
        return same_clock and (self.weekdays, self.every, self.at) == (other.weekdays, other.every, other.at)

    def _falls_on(self, day: date) -> bool:
        return day.weekday() in self.weekdays if self.weekdays else (day - self.first).days % self.every == 0

    def __str__(self) -> str:
        days = listed(WEEKDAYS[day] for day in self.weekdays) or ("day" if self.every == 1 else f"{self.every} days")
        return f"one {self.span.value} every {days} at {self.at:%H:%M} ({spoken(self.zone)})"
