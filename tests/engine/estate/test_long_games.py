"""Whole lives of estates, and what must hold in all of them."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.estate import advice, building, dealings, grid, land, people
from engine.estate.manor import manage_estate
from engine.state.estate import Estate, Job
from engine.state.holder import figures_of
from tests.support.estates import fresh, pass_season
from tests.support.worlds import world

PEOPLE = {"townsfolk", "farmers", "miners", "workers", "men_at_arms", "rebels"}
# What moves people from one count to another, and so must add up to nothing.
MOVES = ("The reeve shares", "Raising", "Joining the revolt", "Men-At-Arms sent home", *(job.title() for job in Job))


def dabble(play, chance):
    """Anything that a lord can do at once, legal or not."""
    manor, amount, place = manage_estate(play, play.realm), chance.choice([1, 3, 10, 40]), chance.choice(grid.PLACES)
    with_amounts = (dealings.buy_food, dealings.sell_food, dealings.ferment, people.muster, people.dismiss_men)
    deeds = [
        lambda: chance.choice(with_amounts)(manor, amount),
        lambda: chance.choice((dealings.send_to_treasury, dealings.draw_from_treasury))(manor, amount),
        lambda: building.build(manor, chance.choice(building.plans(play.rules)).id),
        lambda: chance.choice((land.buy, land.clear))(manor, chance.choice([None, place])),
        lambda: people.assign(manor, chance.choice(list(Job)), chance.choice([None, amount])),
        lambda: dealings.set_tax(manor, chance.choice(list(play.rules.estate_taxes))),
        lambda: dealings.give(manor, chance.choice(["faith", "favour"]), amount),
        lambda: play.order("estate-invade", "invade"),
        lambda: play.order("estate-quell", "quell"),
        lambda: advice.follow(play, play.realm),
    ]
    with suppress(Refusal):
        chance.choice(deeds)()


@pytest.mark.parametrize("seed", range(8))
def test_people_revenue_and_food_are_never_made_or_lost_without_a_recorded_cause(seed):
    play, chance = fresh(seed), Random(seed)
    estate = play.realm.estate
    estate.revenue = 600
    books = {figure: getattr(estate, figure) for figure in figures_of(Estate)}
    while play.realm.estate and estate.turns < 30:
        for _ in range(8):
            dabble(play, chance)
        pass_season(play)
        moved = Counter()
        for change in (change for change in play.facts("changed") if change["holder"] == estate.id):
            assert change["reason"] and change["before"] == books[change["figure"]]
            books[change["figure"]] = change["after"]
            if change["figure"] in PEOPLE:
                moved[change["reason"]] += change["after"] - change["before"]
        assert books == {figure: getattr(estate, figure) for figure in books}
        assert all(by == 0 if why.startswith(MOVES) else by < 0 or why == "Newcomers" for why, by in moved.items())
        assert estate.squares.keys().isdisjoint(estate.infested) and set(estate.captured) <= set(estate.infested)
        play.events.clear()
    assert Estate.from_json(estate.to_json()) == estate


def test_no_round_trip_makes_something_from_nothing():
    play = fresh(1)
    manor, estate = manage_estate(play, play.realm), play.realm.estate
    people.muster(manor, 10)
    people.dismiss_men(manor, 10)
    dealings.send_to_treasury(manor, 5)
    dealings.draw_from_treasury(manor, 5)
    assert (estate.revenue, estate.people, play.realm.coin) == (90, 60, 100)
    dealings.buy_food(manor, 30)
    dealings.sell_food(manor, estate.food_due)
    assert estate.revenue_due == 20


def follow_all_advice(play):
    for _ in range(20):
        if not advice.follow(play, play.realm):
            break


def test_an_advised_estate_is_played_to_its_keep_and_that_is_news():
    play = world(estates=True)
    while not play.realm.estate.keep:
        assert play.realm.estate.turns <= 40
        play.tick()
        follow_all_advice(play)
    (news,) = (event for event in play.events if event.kind == "keep-raised")
    assert news.audience.everyone and news.weight >= 6


def test_most_advised_estates_build_the_keep_in_5_to_10_years():
    in_time = 0
    for play in map(fresh, range(10)):
        while (estate := play.realm.estate) and not estate.keep and estate.turns <= 40:
            pass_season(play)
            follow_all_advice(play)
        in_time += bool(estate) and 20 <= estate.turns <= 40
    assert in_time >= 8


def test_idle_estates_survive_three_years():
    for play in map(fresh, range(20)):
        for _ in range(12):
            pass_season(play)
        assert play.realm.estate


def test_nothing_runs_away_in_a_hundred_advised_years():
    play = fresh(3)
    for _ in range(400):
        follow_all_advice(play)
        pass_season(play)
        play.events.clear()
        assert max(getattr(play.realm.estate, figure) for figure in figures_of(Estate)) < 3000
