"""Short ways to run the steps of armies and of dealings by themselves."""

from engine import handlers
from engine.economy import authority
from engine.state.steps import Step
from engine.war import marches, pay, recruiting


def month(game, count=1):
    """Only the armies' own part of each month, and of each Upkeep."""
    for _ in range(count):
        game.game.date, game.step = game.date.next_month(), Step.ARMIES
        for step in (recruiting.muster, pay.pay_fielded, marches.move, pay.tick_contracts):
            step(game)
        if game.date.ends_season:
            pay.pay_upkeep(game)


def recruit(game, *args, **fields):
    month(game, 3)
    game.realm.coin = 100
    game.order(*args, **fields)
    authority.refill(game)
    handlers.do_acts(game)


def first(game):
    return next(iter(game.realm.armies.values()))


def only_decision(game):
    [decision] = game.game.decisions.values()
    return decision


def answer(game, key):
    decision = only_decision(game)
    if decision.realm:
        handlers.answer(game, game.game.realms[decision.realm], decision.id, key)
    else:
        handlers.answer_as_gm(game, decision.id, key)


def unspent(game):
    """The Authority that the first realm's acts left, which then lapses."""
    return [fact["before"] for fact in game.facts("changed", game.realm) if fact["figure"] == "authority"][-1]


def act(game):
    game.step = Step.ACT
    authority.refill(game)
    handlers.do_acts(game)
