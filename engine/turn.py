"""The turn, as the rule book prints it. Each part of a step runs for every realm before the next part starts."""

from collections.abc import Callable

from engine import handlers, replay, sifting
from engine.ambitions import review as ambitions
from engine.base.calendar import Span
from engine.core import memory, own_figures, storylines
from engine.core.orders import steps as orders
from engine.core.play import Play
from engine.court import agitation, chapter, constructions, free_time, health, projects, propositions, review, upgrades
from engine.court.cultists import hear_from_cultists
from engine.crises import seasons as crises
from engine.economy import (
    authority,
    governing,
    growth,
    holdings,
    ledgers,
    needs,
    payments,
    rank,
    research,
    unrest,
    upkeep,
)
from engine.economy.collect import collect
from engine.economy.feed import feed
from engine.estate import events as estate_events
from engine.estate import infestation, revolt
from engine.estate import season as estate
from engine.house import fortunes
from engine.house import month as house
from engine.people import lives, pretenders
from engine.rivals import acting, arming, grievances, leagues, rising, rulers
from engine.rivals import growth as rival_growth
from engine.rivals.designs.forming import form_designs
from engine.rivals.designs.steps import pursue_designs
from engine.rules import Rules
from engine.state.events import Event
from engine.state.game import Game
from engine.state.steps import Step
from engine.story import dragons, events, factions, family, matters, mortality, service, threads
from engine.treaties import keeping as treaties
from engine.war import campaigns, marches, pay, recruiting, submission, tidying
from engine.world import homeland

Steps = dict[Step, list[Callable[[Play], None]]]


def advance_date(play: Play) -> None:
    play.game.date, play.game.done = play.date.next_month(), []


# fmt: off
MONTHLY: Steps = {
    Step.DATE:         [advance_date, handlers.settle_due],
    Step.CLOCKS:       [holdings.move_clocks, research.count_month, family.bear_children, recruiting.muster],
    Step.THREADS:      [threads.advance_threads, form_designs],
    Step.ARMIES:       [tidying.tidy, pay.pay_fielded, marches.move],
    Step.CONTRACTS:    [pay.tick_contracts],
    Step.HOUSE:        [house.run],
}

SEASONAL: Steps = {
    Step.COLLECT:      [orders.remember, collect, payments.exchange, treaties.enforce, authority.refill,
                        estate.collect],
    Step.FEED:         [feed, estate.feed],
    Step.NEEDS:        [needs.set_needs, estate.shift_standings],
    Step.UPKEEP:       [upkeep.pay_holdings, pay.pay_upkeep, upkeep.pay_aides, upkeep.pay_research,
                        upkeep.pay_interest, estate.pay_upkeep],
    Step.ACT:          [handlers.do_acts,
                        projects.run, constructions.run, upgrades.run,
                        health.test_permanent_effects, health.nurse_aides,
                        propositions.run, campaigns.wage, submission.offer, treaties.review, infestation.invade,
                        free_time.run,
                        health.test_disorders, agitation.stir, chapter.end, chapter.start],
    Step.RIVALS:       [arming.raise_levies, pursue_designs, acting.take_moves, leagues.march,
                        grievances.raise_grievances, infestation.suffer_raids],
    Step.EVENTS:       [crises.run, events.roll_realm_events, events.roll_settlement_events, events.fulfil_omens,
                        estate_events.roll, fortunes.roll],
    Step.DOMAIN:       [governing.slip, unrest.drift, factions.stir_factions, factions.make_demands,
                        matters.delegate_matters, matters.announce_matters, service.lose_disloyal_aides, revolt.rage],
    Step.GROWTH:       [growth.grow, estate.grow, own_figures.pass_a_season],
    Step.LEDGERS:      [revolt.overthrow, estate.send_reeve, review.take_stock, ledgers.close],
}

YEARLY: Steps = {
    Step.STIPENDS:     [upkeep.pay_stipends, service.lose_disloyal_aides],
    Step.AGING:        [mortality.age_a_year, family.come_of_age, rulers.age_a_year],
    Step.MARRIAGES:    [family.roll_marriages],
    Step.RESEARCH:     [research.grant_steps],
    Step.LOYALTY:      [factions.decay_loyalty, hear_from_cultists, memory.fade],
    Step.RIVAL_GROWTH: [homeland.release_spare_land, rival_growth.grow, rising.pass_a_year, leagues.form],
    Step.RANKS:        [rank.recheck],
    Step.DRAGONS:      [dragons.age_dragons, storylines.forget_the_old],
}

# Not printed. It ends every month, so that it sees what the turn and the year's end have done.
CLOSING: Steps = {
    Step.RENOWN:       [ambitions.run],
    Step.PEOPLE:       [lives.run, sifting.sift, pretenders.introduce],
}
# fmt: on


def tick(game: Game, rules: Rules, span: Span = Span.SEASON) -> tuple[Game, list[Event]]:
    """The game at the end of the span, and all that happened on the way. The game that was given is left as it was."""
    play = Play(game.copied(), rules)
    advance(play, span)
    return play.game, play.events


def advance(play: Play, span: Span = Span.SEASON) -> None:
    end = play.date.end_of(span)
    sifting.sift(play)
    while play.date < end:
        replay.give_again(play)
        _run(play, MONTHLY)
        if play.date.ends_season:
            _run(play, SEASONAL)
        if play.date.ends_year:
            _run(play, YEARLY)
        _run(play, CLOSING)
    play.step = None
    play.game.renew_lock()


def _run(play: Play, steps: Steps) -> None:
    for play.step, parts in steps.items():
        for part in parts:
            part(play)
