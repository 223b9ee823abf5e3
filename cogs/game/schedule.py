"""`/game schedule`, `pause`, `resume` and `extend`: when the clock moves by itself."""

from collections.abc import Callable
from datetime import timedelta
from typing import Literal

from discord import app_commands

from bot.model.change import Change
from bot.model.schedule import Schedule
from bot.service import deadlines
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import count, lines
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.turn import tick_if_all_ready
from cogs.game.schedule_options import read_days, read_time
from cogs.game.zone_options import read_zone, zones_like
from engine.base.calendar import Span

cog = Cog("Schedule")

_DAYS = ["daily", "Mon, Thu", "every 2 days", "every 3 days", "weekdays", "Sunday", "off"]
_OWN_CLOCK = "To go by your own clock, use the command again with a time and a timezone."
_TIMES = [f"{hour % 24:02}:00" for hour in range(7, 31)]


@cog.command(
    "game schedule",
    gm=True,
    days=Autocomplete(
        "daily, weekdays such as Mon, Thu, a gap such as every 3 days, or off", from_caller=lambda _: _DAYS
    ),
    time=Autocomplete("Time of day, such as 18:00 or 6pm (at first 18:00)", from_caller=lambda _: _TIMES),
    timezone=Autocomplete(
        "The time zone, such as Europe/London (at first UTC)",
        from_caller=lambda caller: zones_like(caller.typed("timezone")),
    ),
    span="How far each tick goes (at first a season)",
    early="Tick as soon as every player is ready (at first no)",
)
async def schedule(
    caller: Caller,
    days: str,
    time: str | None = None,
    timezone: str | None = None,
    span: Literal["month", "season", "year"] | None = None,
    early: bool | None = None,
) -> None:
    """Have the clock move by itself. What you leave out stays as it was."""
    if days.casefold() in ("off", "none", "never", "manual"):
        await _announce(caller, "turned the schedule off", lambda c: deadlines.set_schedule(c.campaign, None, c.now))
        return
    weekdays, every = read_days(days)
    given = {
        "weekdays": weekdays,
        "every": every,
        "at": read_time(time) if time else None,
        "zone": read_zone(timezone) if timezone else None,
        "span": span and Span(span),
        "early": early,
    }

    def arrange(change: Change) -> str:
        kept = change.campaign.schedule or Schedule()
        wanted = kept.model_copy(update={key: value for key, value in given.items() if value is not None})
        deadlines.set_schedule(change.campaign, wanted, change.now)
        return f"From now on: {wanted}."

    first_time = caller.campaign.schedule is None and timezone is None
    await _announce(caller, "set the schedule", arrange, _OWN_CLOCK if first_time else "")


@cog.command("game pause", gm=True)
async def pause(caller: Caller) -> None:
    """Stop the schedule, keeping the time that is left."""
    await _announce(caller, "paused the game", lambda change: deadlines.pause(change.campaign, change.now))


@cog.command("game resume", gm=True)
async def resume(caller: Caller) -> None:
    """Start a paused schedule again."""
    await _announce(caller, "resumed the game", lambda change: deadlines.resume(change.campaign, change.now))


@cog.command("game extend", gm=True, hours="How many hours to add")
async def extend(caller: Caller, hours: app_commands.Range[int, 1, deadlines.LONGEST_EXTENSION]) -> None:
    """Put the next deadline back."""
    await extend_by(caller, hours)


@cog.action(shared_routes.extend)
async def extend_by(caller: Caller, hours: int) -> None:
    did = f"extended the deadline by {count(hours, 'hour')}"
    await _announce(caller, did, lambda change: deadlines.extend(change.campaign, timedelta(hours=hours), change.now))


async def _announce(caller: Caller, did: str, fn: Callable[[Change], str | None], hint: str = "") -> None:
    def announced(change: Change) -> str:
        text = lines(fn(change), deadlines.next_tick(change.campaign))
        change.post(Card(f"The GM has {did}", text), news=False)
        change.log(caller.id, did)
        return text

    await caller.show(Card(f"You have {did}", await caller.change(announced), footer=hint, tone="good"))
    await tick_if_all_ready(caller)
