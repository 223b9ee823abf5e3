"""/report: the private account of a tick."""

from bot.text.card import Card, Choice
from bot.text.markup import code
from bot.text.report import report
from bot.ui import Caller, Cog, Option, action
from engine.calendar import Date
from engine.refusal import Refusal
from engine.view import View

cog = Cog("Report")

_SEASONS_OFFERED = 400


def _past_seasons(view: View) -> list[Choice]:
    first = view.realm.founded
    count = view.date.seasons - first.seasons + 1
    turns = (first.next_turn(number) for number in range(count, max(0, count - _SEASONS_OFFERED), -1))
    return [Choice(f"{turn} {turn.season_name}", str(turn)) for turn in turns if turn <= view.date]


@cog.command("report", date=Option("A game date or season, such as 1541-05-4 (default: the last tick)", _past_seasons))
async def show_report(caller: Caller, date: str | None = None) -> Card:
    """Your realm's private account of a tick: each roll and each change."""
    return await _account(caller, date)


@action("report")
async def my_report(caller: Caller, date: str | None = None) -> Card:
    return await _account(caller, date)


async def _account(caller: Caller, typed: str | None) -> Card:
    history, campaign, realm = caller.bot.games.history, caller.campaign, caller.view.realm
    date = Date.parse(typed, end=True) if typed else None
    tick = await history.tick_at(campaign, min(date, campaign.game.date) if date and _under_way(date, caller) else date)
    if tick is None and date:
        raise Refusal(f"No tick has covered {date}. It is now {campaign.game.date}.")
    if tick is None or tick.ended <= realm.founded:
        raise Refusal(f"{realm.name} has no report for that yet: one comes with each tick. See {code('/status')}.")
    return report(caller.view, await history.events(campaign, tick.turn, realm.id), tick.ended)


def _under_way(date: Date, caller: Caller) -> bool:
    return date.seasons == caller.campaign.game.date.seasons


setup = cog.setup
