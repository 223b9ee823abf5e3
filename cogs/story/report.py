"""`/report`: the private account of a tick."""

from bot.chronicle.report import Account, catching_up, concerning, outcome, report
from bot.chronicle.report.screen import Block, Item, fit
from bot.text import shared_routes
from bot.text.buttons import GIVE_AN_ORDER, MAP, MY_REALM
from bot.text.card import Card, Choice
from bot.text.markup import code
from bot.ui import Autocomplete, Caller, Cog
from engine.base.refusal import Refusal
from engine.core.view import View

cog = Cog("Report")

_SEASONS_OFFERED = 400
_SEASONS_RETOLD, _TICKS_A_SEASON = 8, 3


def _past_seasons(view: View) -> list[Choice]:
    first = view.realm.founded
    count = view.date.seasons - first.seasons + 1
    turns = (first.next_turn(number) for number in range(count, max(0, count - _SEASONS_OFFERED), -1))
    return [Choice(f"{turn} {turn.season_name}", str(turn)) for turn in turns if turn <= view.date]


@cog.command(
    "report", date=Autocomplete("A game date or season, such as 1541-05-4 (default: the last tick)", _past_seasons)
)
async def report_command(caller: Caller, date: str | None = None) -> Card:
    """What a tick did to your realm, with all its dice and changes."""
    return await show_report(caller, date)


@cog.action(shared_routes.report)
async def show_report(caller: Caller, date: str | None = None, page: shared_routes.ReportPage | None = None) -> Card:
    history, campaign, view = caller.bot.games.history, caller.campaign, caller.view
    day = view.setting.read_date(date, end=True) if date else None
    if day and day.seasons == view.date.seasons:
        day = min(day, view.date)  # A season that is under way has a report as far as it has gone.
    tick = await history.tick_at(campaign, day)
    lately = [] if tick and tick.ended < view.date else await history.events(campaign, campaign.turn, view.reader)
    if tick and tick.ended > view.realm.founded:
        events = await history.events(campaign, tick.turn, view.reader)
        return report(Account.of(view, events, tick.ended, lately), page)
    if day:
        raise Refusal(
            f"{view.realm.name} has no report for {day}. Reports run from {view.realm.founded} to {view.date}."
        )
    lead = f"Your first report comes with the next tick. See {code('/status')} for when."
    news = [Item(line, weight=number) for number, line in enumerate(outcome(concerning(lately, view), view))]
    card = fit(view.realm.name, [Block("Since the last tick" if tick else "So far", news, "that report")], lead=lead)
    card.buttons = [GIVE_AN_ORDER, MY_REALM]
    return card


@cog.action(shared_routes.missed)
async def missed(caller: Caller, seasons: int | None = None) -> Card:
    """All since the player last gave orders, what came of those included."""
    history, campaign, view = caller.bot.games.history, caller.campaign, caller.view
    retold = min((seasons or caller.seat.missed) + 1, _SEASONS_RETOLD)
    first, most = view.date.seasons - retold + 1, retold * _TICKS_A_SEASON
    ticks = [tick for tick in reversed(await history.ticks(campaign, most)) if tick.ended.seasons >= first]
    events = [event for tick in ticks for event in await history.events(campaign, tick.turn, view.reader)]
    passages = await history.passages(campaign, limit=most, newest_first=True)
    card = catching_up(Account.of(view, events), [one for one in reversed(passages) if one.date.seasons >= first])
    card.buttons = [
        shared_routes.my_turn(0).button("On to my turn", style="primary"),
        shared_routes.chronicle(None, view.realm.id).button("Our story"),
        MAP,
        MY_REALM,
    ]
    return card
