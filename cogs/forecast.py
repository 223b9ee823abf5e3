"""/forecast: where the realm is heading on its present orders."""

import secrets
import time

from discord import app_commands

from bot.text.card import Button, Card
from bot.text.markup import bold, count, small
from bot.ui import Caller, Cog
from bot.ui.pages import page
from engine.refusal import Refusal
from engine.steward import forecast
from engine.steward.forecast import Forecast, Range, Run
from engine.view import View

cog = Cog("Forecast")

SECONDS = 1.5
FEWEST_RUNS, MOST_RUNS = 10, 100
USUAL_SEASONS = 4
CHIEF_RISKS = 6


@cog.command("forecast", seasons=f"How many seasons ahead; {USUAL_SEASONS} if you leave it out")
async def ahead(caller: Caller, seasons: app_commands.Range[int, 1, forecast.MOST_SEASONS] = USUAL_SEASONS) -> Card:
    """See where your realm is heading on its present orders."""
    view = caller.view
    if not view.realm.standing:
        raise Refusal(f"{view.realm.name} has fallen, and has no future to tell.")
    caller.bot.forecast_throttle.admit(caller.id)
    return _card(view, await caller.bot.games.compute(lambda: _in_time(view, seasons)))


@page("Forecast", on="orders")
async def next_year(caller: Caller) -> Card:
    return await ahead(caller)


def _in_time(view: View, seasons: int) -> Forecast:
    runs: list[Run] = []
    deadline = time.perf_counter() + SECONDS
    while len(runs) < FEWEST_RUNS or (len(runs) < MOST_RUNS and time.perf_counter() < deadline):
        runs.append(forecast.run(view, seasons, secrets.randbits(64)))
    return forecast.sum_up(view, seasons, runs)


def _card(view: View, told: Forecast) -> Card:
    card = Card(
        f"{view.realm.name} by {told.until.season_name}",
        "If your present orders run their course, you give no more, and every decision takes its default.",
        footer=f"{told.runs} runs, with fresh dice and guesses for all that is hidden from you.",
        buttons=[Button("Ask the steward", "steward", style="primary"), Button("Orders", "orders")],
    )
    risks = [
        f"{bold(risk.what)} by {risk.by.season_name} in {count(risk.in_ten, 'run')} of 10."
        for risk in told.risks[:CHIEF_RISKS]
    ]
    card.add("The chief risks", *risks or ["Nothing goes badly wrong in as many as 1 run of 10."])
    return card.add("The figures", *map(_range, told.ranges), small("Eight runs of ten end within each range."))


def _range(one: Range) -> str:
    spread = f" ({one.low} to {one.high})" if one.low < one.high else ""
    return f"{one.label} {one.now} → {bold(one.middle)}{spread}"


setup = cog.setup
