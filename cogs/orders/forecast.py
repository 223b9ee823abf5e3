"""`/forecast`: where the realm is heading on its present orders."""

import secrets
import time
from functools import partial

from discord import app_commands

from bot.text.card import Card
from bot.ui import Caller, Cog
from cogs.orders.steward_cards import forecast_card
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.rules import load_rules
from engine.state.game import Game
from engine.steward import forecast
from engine.steward.forecast import Forecast, Run

cog = Cog("Forecast")

SECONDS = 1.5
FEWEST_RUNS, MOST_RUNS = 10, 100
USUAL_SEASONS = 4


@cog.command("forecast", seasons=f"How many seasons ahead; {USUAL_SEASONS} if you leave it out")
async def ahead(caller: Caller, seasons: app_commands.Range[int, 1, forecast.MOST_SEASONS] = USUAL_SEASONS) -> Card:
    """See where your realm is heading on its present orders."""
    view = caller.view
    if not view.realm.standing:
        raise Refusal(f"{view.realm.name} has fallen, and has no future to tell.")
    caller.bot.forecast_throttle.admit(caller.id)
    job = partial(_card, caller.campaign.game, view.realm.id, seasons)
    return await caller.bot.games.luxuries.apart(caller.guild_id, job)


async def next_year(caller: Caller) -> Card:
    return await ahead(caller)


def _card(game: Game, realm: str, seasons: int) -> Card:
    view = View(game, load_rules(game.overrides), realm)
    return forecast_card(view, _in_time(view, seasons))


def _in_time(view: View, seasons: int) -> Forecast:
    runs: list[Run] = []
    deadline = time.perf_counter() + SECONDS
    while len(runs) < FEWEST_RUNS or (len(runs) < MOST_RUNS and time.perf_counter() < deadline):
        runs.append(forecast.run(view, seasons, secrets.randbits(64)))
    return forecast.sum_up(view, seasons, runs)
