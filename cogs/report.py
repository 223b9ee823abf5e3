"""/report: the private account of a tick."""

from bot.text.card import Card, Choice
from bot.text.markup import code
from bot.text.report import concerning, outcome, report
from bot.ui import Caller, Cog, Option, action
from bot.ui.turn import GIVE_AN_ORDER, MY_REALM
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
    history, campaign, view = caller.bot.games.history, caller.campaign, caller.view
    date = Date.parse(typed, end=True) if typed else None
    if date and date.seasons == view.date.seasons:
        date = min(date, view.date)  # A season that is under way has a report as far as it has gone.
    tick = await history.tick_at(campaign, date)
    if tick and tick.ended > view.realm.founded:
        card = report(view, await history.events(campaign, tick.turn, view.reader), tick.ended)
    elif date:
        raise Refusal(
            f"{view.realm.name} has no report for {date}. Reports run from {view.realm.founded} to {view.date}."
        )
    else:
        card = Card(view.realm.name, f"Your first report comes with the next tick. See {code('/status')} for when.")
        card.buttons = [GIVE_AN_ORDER, MY_REALM]
    if not date:
        lately = await history.events(campaign, campaign.turn, view.reader)
        card.add("Since the last tick" if tick else "So far", *outcome(concerning(lately, view), view))
    return card


setup = cog.setup
