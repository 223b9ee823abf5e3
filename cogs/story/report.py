"""`/report`: the private account of a tick."""

from bot.chronicle.report import concerning, outcome, report
from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import code
from bot.ui import Autocomplete, Caller, Cog
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.view import View

cog = Cog("Report")

_SEASONS_OFFERED = 400


def _past_seasons(view: View) -> list[Choice]:
    first = view.realm.founded
    count = view.date.seasons - first.seasons + 1
    turns = (first.next_turn(number) for number in range(count, max(0, count - _SEASONS_OFFERED), -1))
    return [Choice(f"{turn} {turn.season_name}", str(turn)) for turn in turns if turn <= view.date]


@cog.command(
    "report", date=Autocomplete("A game date or season, such as 1541-05-4 (default: the last tick)", _past_seasons)
)
@cog.action(shared_routes.report)
async def show_report(caller: Caller, date: str | None = None) -> Card:
    """All the dice and changes of a tick, for your realm's eyes."""
    history, campaign, view = caller.bot.games.history, caller.campaign, caller.view
    day = Date.parse(date, end=True) if date else None
    if day and day.seasons == view.date.seasons:
        day = min(day, view.date)  # A season that is under way has a report as far as it has gone.
    tick = await history.tick_at(campaign, day)
    if tick and tick.ended > view.realm.founded:
        card = report(view, await history.events(campaign, tick.turn, view.reader), tick.ended)
    elif day:
        raise Refusal(
            f"{view.realm.name} has no report for {day}. Reports run from {view.realm.founded} to {view.date}."
        )
    else:
        card = Card(view.realm.name, f"Your first report comes with the next tick. See {code('/status')} for when.")
        card.buttons = [GIVE_AN_ORDER, MY_REALM]
    if not day:
        lately = await history.events(campaign, campaign.turn, view.reader)
        card.add("Since the last tick" if tick else "So far", *outcome(concerning(lately, view), view))
    return card
