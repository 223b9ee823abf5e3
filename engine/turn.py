"""The turn, as the rule book prints it. Each part of a step runs for every realm before the next part starts."""

from collections.abc import Callable

from engine import handlers
from engine.base.calendar import Span
from engine.core.orders import steps as orders
from engine.core.play import Play
from engine.court import agitation, chapter, constructions, free_time, health, projects, propositions, review, upgrades
from engine.court.cultists import hear_from_cultists
from engine.economy import authority, growth, holdings, ledgers, needs, payments, rank, research, unrest, upkeep
from engine.economy.collect import collect
from engine.economy.feed import feed
from engine.estate import events as estate_events
from engine.estate import infestation, revolt
from engine.estate import season as estate
from engine.house import fortunes
from engine.house import month as house
from engine.rivals import acting, rulers
from engine.rivals import growth as rival_growth
from engine.rules import Rules
from engine.state.events import Event
from engine.state.game import Game
from engine.story import dragons, events, factions, family, matters, mortality, service, threads
from engine.war import campaigns, marches, pay, peace, recruiting

Steps = dict[str, list[Callable[[Play], None]]]


def advance_date(play: Play) -> None:
    play.game.date = play.date.next_month()


# fmt: off
MONTHLY: Steps = {
    "Date":         [advance_date, handlers.settle_due],
    "Clocks":       [holdings.move_clocks, research.count_month, family.bear_children, recruiting.muster],
    "Threads":      [threads.advance_threads],
    "Armies":       [peace.tidy, pay.pay_fielded, marches.move],
    "Contracts":    [pay.tick_contracts],
    "House":        [house.run],
}

SEASONAL: Steps = {
    "Collect":      [orders.remember, collect, payments.exchange, authority.refill, estate.collect],
    "Feed":         [feed, estate.feed],
    "Needs":        [needs.set_needs, estate.weigh_hearts],
    "Upkeep":       [upkeep.pay_holdings, pay.pay_upkeep, upkeep.pay_aides, upkeep.pay_research, upkeep.pay_interest,
                     estate.pay_upkeep],
    "Act":          [authority.spend,
                     projects.run, constructions.run, upgrades.run,
                     health.test_permanent_effects, health.nurse_aides,
                     propositions.run, campaigns.wage, infestation.invade,
                     free_time.run,
                     health.test_disorders, agitation.stir, chapter.end, chapter.start],
    "Rivals":       [acting.take_moves, infestation.suffer_raids],
    "Events":       [events.roll_realm_events, events.roll_settlement_events, events.fulfil_omens,
                     estate_events.roll, fortunes.roll],
    "Domain":       [unrest.drift, factions.stir_factions, factions.make_demands,
                     matters.delegate_matters, matters.announce_matters, service.lose_disloyal_aides, revolt.rage],
    "Growth":       [growth.grow, estate.grow],
    "Ledgers":      [revolt.overthrow, estate.send_reeve, review.take_stock, ledgers.close],
}

YEARLY: Steps = {
    "Stipends":     [upkeep.pay_stipends, service.lose_disloyal_aides],
    "Aging":        [mortality.age_a_year, family.come_of_age, rulers.age_a_year],
    "Marriages":    [family.roll_marriages],
    "Research":     [research.grant_steps],
    "Loyalty":      [factions.decay_loyalty, hear_from_cultists],
    "Rival growth": [rival_growth.grow],
    "Ranks":        [rank.recheck],
    "Dragons":      [dragons.age_dragons],
}
# fmt: on


def tick(game: Game, rules: Rules, span: Span = Span.SEASON) -> tuple[Game, list[Event]]:
    """The game at the end of the span, and all that happened on the way. The game that was given is left as it was."""
    play = Play(game.copied(), rules)
    advance(play, span)
    return play.game, play.events


def advance(play: Play, span: Span = Span.SEASON) -> None:
    end = play.date.end_of(span)
    while play.date < end:
        _run(play, MONTHLY)
        if play.date.ends_season:
            _run(play, SEASONAL)
        if play.date.ends_year:
            _run(play, YEARLY)
    play.step = ""
    play.game.renew_lock()


def _run(play: Play, steps: Steps) -> None:
    for play.step, parts in steps.items():
        for part in parts:
            part(play)
