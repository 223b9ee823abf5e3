"""The table's rhythm: setting, pausing and extending the deadline, and reminding those who are not ready."""

from datetime import datetime, timedelta

from bot.model.campaign import CampaignHeader
from bot.model.change import Change
from bot.model.schedule import Schedule
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import code, count, when
from engine.base.refusal import Refusal

SHORTEST_TURN = timedelta(hours=12)
LONGEST_REMINDER = timedelta(hours=12)
NEAR = timedelta(hours=24)
LONGEST_EXTENSION = 90 * 24  # Hours.
QUIET_TICKS = 3


def moment(deadline: datetime) -> str:
    return f"{when(deadline, 'F')} ({when(deadline, 'R')})"


def duration(left: timedelta) -> str:
    hours, minutes = divmod(round(left.total_seconds() / 60), 60)
    days, hours = divmod(hours, 24) if hours >= 48 else (0, hours)
    parts = [count(number, unit) for number, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if number]
    return " ".join(parts[:2]) or "no time"


def next_tick(campaign: CampaignHeader) -> str:
    """One sentence on when the clock will next move."""
    if campaign.time_left is not None:
        return (
            f"The schedule is paused with {duration(campaign.time_left)} left, until a GM uses {code('/game resume')}."
        )
    if campaign.deadline is None:
        return "There is no deadline: the GM moves the clock."
    early = ", or sooner if everyone is ready" if campaign.schedule and campaign.schedule.early else ""
    return f"The next deadline is {moment(campaign.deadline)}{early}."


def _set(campaign: CampaignHeader, deadline: datetime | None, now: datetime) -> None:
    """Run the clock to a deadline. The reminder comes when a quarter of the time is left."""
    campaign.deadline, campaign.time_left, campaign.remind_at = deadline, None, None
    campaign.failures, campaign.retry_at = 0, None
    if deadline and deadline - now >= timedelta(hours=1):
        campaign.remind_at = deadline - min((deadline - now) / 4, LONGEST_REMINDER)


def set_schedule(campaign: CampaignHeader, schedule: Schedule | None, now: datetime) -> None:
    """The deadline stays, extended or not, unless the days, the time or the zone change."""
    overdue = campaign.deadline and campaign.deadline <= now
    if schedule and campaign.schedule and schedule.has_times_of(campaign.schedule) and not overdue:
        campaign.schedule = schedule
        if campaign.paused:
            resume(campaign, now)
        return
    soon = now + timedelta(seconds=1)
    campaign.schedule = schedule and schedule.starting(soon)
    _set(campaign, campaign.schedule.first_from(soon) if campaign.schedule else None, now)


def begin_turn(campaign: CampaignHeader, now: datetime) -> None:
    """Give the players a whole turn's time. A paused schedule stays paused."""
    was_paused = campaign.paused
    _set(campaign, campaign.schedule.first_from(now + SHORTEST_TURN) if campaign.schedule else None, now)
    if was_paused:
        pause(campaign, now)


def _require_schedule(campaign: CampaignHeader, verb: str) -> None:
    if campaign.schedule is None:
        raise Refusal(f"There is no schedule to {verb}: the GM moves the clock. Set one with {code('/game schedule')}.")


def pause(campaign: CampaignHeader, now: datetime) -> None:
    _require_schedule(campaign, "pause")
    if campaign.deadline is None:
        raise Refusal(next_tick(campaign))
    left = max(campaign.deadline - now, timedelta(0))
    _set(campaign, None, now)
    campaign.time_left = left


def resume(campaign: CampaignHeader, now: datetime) -> None:
    _require_schedule(campaign, "resume")
    if campaign.time_left is None:
        raise Refusal(f"The schedule is not paused. {next_tick(campaign)}")
    _set(campaign, now + campaign.time_left, now)


def hold(campaign: CampaignHeader, since: datetime) -> None:
    """Pause a game that its players could not reach after `since`. It resumes with time to give orders."""
    if campaign.deadline:
        pause(campaign, since)
    if campaign.time_left is not None:
        campaign.time_left = max(campaign.time_left, SHORTEST_TURN)
    for seat in campaign.seats.values():
        seat.ready = seat.away


def come_back(campaign: CampaignHeader, now: datetime) -> Card | None:
    """The bot is on the server again. If a deadline has passed meanwhile, returns the news that the game is paused."""
    removed_at, campaign.removed_at = campaign.removed_at, None
    if removed_at is None or campaign.deadline is None or campaign.deadline > now:
        return None
    hold(campaign, removed_at)
    text = f"A deadline passed while I was off this server, so I have not ticked. {next_tick(campaign)}"
    return Card("I am back, and the game is paused", text)


def extend(campaign: CampaignHeader, by: timedelta, now: datetime) -> None:
    _require_schedule(campaign, "extend")
    if campaign.time_left is not None:
        campaign.time_left += by
    else:
        _set(campaign, max(campaign.deadline or now, now) + by, now)


def remind(change: Change) -> None:
    campaign = change.campaign
    campaign.remind_at = None
    waiting = campaign.awaited
    if waiting and campaign.deadline:
        text = f"Orders close {moment(campaign.deadline)}. Look over {code('/orders')}, then say that you are ready."
        change.post(Card(text=text, buttons=[shared_routes.ready(True).button("I am ready")]), ping=waiting, news=False)


def pause_if_abandoned(change: Change) -> str | None:
    """Count a scheduled tick, and stop the clock if nobody is playing. Returns the words that say so."""
    campaign = change.campaign
    campaign.quiet_ticks += 1
    if campaign.quiet_ticks < QUIET_TICKS:
        return None
    pause(campaign, change.now)
    return f"Nobody has acted for {QUIET_TICKS} ticks, so the game has paused itself."
