"""Whole lives of estates, and what must hold in all of them."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.dominion import rank
from engine.dominion.stability import resting_unrest
from engine.estate import advice, building, dealings, grid, land, people
from engine.estate.manor import at_hand
from engine.founding import configure, found
from engine.gm.estates import Estates, EstateUpgrades, InfestedSquares
from engine.refusal import Refusal
from engine.state.estate import Estate, Job
from engine.state.holder import figures_of
from tests.estates import fresh, pass_season
from tests.worlds import world

PEOPLE = {"townsfolk", "farmers", "miners", "workers", "men_at_arms", "rebels"}
# What moves people from one count to another, and so must add up to nothing.
MOVES = ("The reeve shares", "Raising", "Joining the revolt", "Men-At-Arms sent home", *(job.title() for job in Job))


def dabble(play, chance):
    """Anything that a lord can do at once, legal or not."""
    manor, amount, place = at_hand(play, play.realm), chance.choice([1, 3, 10, 40]), chance.choice(grid.PLACES)
    with_amounts = (dealings.buy_food, dealings.sell_food, dealings.ferment, people.muster, people.dismiss_men)
    deeds = [
        lambda: chance.choice(with_amounts)(manor, amount),
        lambda: chance.choice((dealings.send_to_treasury, dealings.draw_from_treasury))(manor, amount),
        lambda: chance.choice(building.plans(play.rules)).build(manor),
        lambda: chance.choice((land.buy, land.clear))(manor, chance.choice([None, place])),
        lambda: people.assign(manor, chance.choice(list(Job)), chance.choice([None, amount])),
        lambda: dealings.set_tax(manor, chance.choice(list(play.rules.estate_taxes))),
        lambda: dealings.give(manor, chance.choice(["faith", "favour"]), amount),
        lambda: play.order("estate-invade", "invade"),
        lambda: play.order("estate-quell", "quell"),
        lambda: advice.follow(play, play.realm, rounds=1),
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
    assert Estate.model_validate_json(estate.model_dump_json()) == estate


def test_no_round_trip_makes_something_from_nothing():
    play = fresh(1)
    manor, estate = at_hand(play, play.realm), play.realm.estate
    people.muster(manor, 10)
    people.dismiss_men(manor, 10)
    dealings.send_to_treasury(manor, 5)
    dealings.draw_from_treasury(manor, 5)
    assert (estate.revenue, estate.people, play.realm.coin) == (90, 60, 100)
    dealings.buy_food(manor, 30)
    dealings.sell_food(manor, estate.food_due)
    assert estate.revenue_due == 20


def test_an_advised_estate_is_played_to_its_keep_and_that_is_news():
    play = world(estates=True)
    while not play.realm.estate.keep:
        assert play.realm.estate.turns <= 40
        play.tick()
        advice.follow(play, play.realm)
    (news,) = (event for event in play.events if event.kind == "keep-raised")
    assert news.audience.everyone and news.weight >= 6


def test_most_advised_estates_build_the_keep_in_5_to_10_years():
    in_time = 0
    for play in map(fresh, range(10)):
        while (estate := play.realm.estate) and not estate.keep and estate.turns <= 40:
            pass_season(play)
            advice.follow(play, play.realm)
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
        advice.follow(play, play.realm)
        pass_season(play)
        play.events.clear()
        assert max(getattr(play.realm.estate, figure) for figure in figures_of(Estate)) < 3000


def test_a_grasping_lord_is_overthrown_and_only_the_gm_can_grant_another_estate():
    play = world(estates=True, rivals=0)
    manor = at_hand(play, play.realm)
    dealings.set_tax(manor, "very-high")
    people.dismiss_men(manor, 10)
    for _ in range(12):
        play.tick()
    assert play.realm.estate is None
    assert [e.kind for e in play.events if e.kind in ("peasants-rose", "lord-overthrown")] == [
        "peasants-rose",
        "lord-overthrown",
    ]
    configure(play, estates=False)
    configure(play, estates=True)
    with pytest.raises(Refusal, match="has lost its estate"):
        at_hand(play, play.realm)
    Estates().add(play, "Aldmark", None)
    assert (play.realm.estate.loyalty, play.realm.estate.id != manor.estate.id) == (60, True)


def test_the_gm_places_and_removes_upgrades_and_camps():
    play = fresh(1)
    before = play.realm.estate.model_dump()
    for kind, name in ((EstateUpgrades(), "Palisade Walls"), (EstateUpgrades(), "Barracks"), (InfestedSquares(), "A1")):
        kind.add(play, name, None)
        assert name in kind.removable(play, None)
        kind.remove(play, name, None)
    assert play.realm.estate.model_dump() == before


def test_switching_on_endows_every_realm_and_switching_off_freezes_it_ties_and_all():
    play = world(rivals=0)
    assert play.realm.estate is None

    def ties():
        view = play.view(play.realm)
        return rank.holdings(view).value, resting_unrest(view, play.lands()[0]).value

    holdings, unrest = ties()
    configure(play, estates=True)
    assert found(play, "Corrow").estate
    play.realm.estate.keep, play.realm.estate.loyalty = True, 0
    play.order("estate-quell", "quell")
    assert ties() == (holdings + 1, unrest + 20)
    configure(play, estates=False)
    assert ties() == (holdings, unrest)
    frozen = play.realm.estate.model_dump()
    play.tick()
    configure(play, estates=True)
    assert (play.realm.estate.model_dump(), len(play.realm.orders)) == (frozen, 1)
