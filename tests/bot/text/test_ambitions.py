import pytest

from bot.text.ambitions import gauge, next_want, wanting
from bot.text.markup import plain
from engine.ambitions import offers
from engine.base.calendar import Date
from engine.base.dice import Dice
from engine.war import occupation, wars
from tests.support.ambitions import take, turns
from tests.support.situations import copy_of, situations
from tests.support.worlds import world


def said(game, ambition):
    return plain("\n".join(wanting(game.view(game.realm), ambition)))


def cells(game, ambition):
    return gauge(game.view(game.realm), ambition, 6).count("▰")


def test_every_offer_says_what_it_wants():
    seen = set()
    for game in (world(estates=True, houses=True), *(copy_of(each.game) for each in situations())):
        for key in set(game.rules.ambitions) - seen:
            if aim := next(offers.shapes(game, game.realm, key, Dice(0)), None):
                seen.add(key)
                assert said(game, aim).strip(), key
    assert len(seen) >= 40


def test_a_higher_title_gives_the_next_ranks_needs():
    game = world()
    title = take(game, "higher-title")
    assert "The rank of Duke needs Holdings 6 (you have 3)" in said(game, title)


def test_a_second_condition_is_named_and_keeps_the_bar_from_filling():
    game = world()
    science = take(game, "statecraft")
    game.realm.research["statecraft"], game.realm.legitimacy = 1, 50
    assert next_want(game.view(game.realm), science) == "Legitimacy: 50, and you need 55 or more."
    assert 3 <= cells(game, science) < 6


def test_a_goal_that_is_reached_says_how_long_to_hold_it():
    game = world()
    hoard = take(game, "fill-the-treasury")
    game.realm.coin = hoard.goal
    assert "Hold it for 2 more seasons." in said(game, hoard) and cells(game, hoard) < 6
    turns(game)
    assert "It is met if this holds at the seasonal turn." in said(game, hoard) and cells(game, hoard) == 5


def test_a_siege_and_an_occupation_move_the_bar():
    game = world()
    conquest = take(game, "take-province")
    land = game.game.provinces[conquest.scene.province]
    assert cells(game, conquest) == 0 and "you are not at war" in said(game, conquest)
    wars.declare(game, game.realm, game.game.polity(land.owner))
    land.besieger = game.realm.id
    assert cells(game, conquest) == 4 and f"You besiege {land.name}" in said(game, conquest)
    land.type = "undeveloped"
    occupation.take(game, game.realm, land)
    assert cells(game, conquest) == 5 and f"You occupy {land.name}" in said(game, conquest)


def test_study_shows_how_near_the_next_discovery_is():
    game = world()
    science = take(game, "statecraft")
    assert "Nobody is studying Statecraft." in said(game, science)
    game.realm.studying, game.realm.studied = ["statecraft"], {"statecraft": 4}
    assert "has 4 of its 6 months of study, and is learnt on 1542-02-4" in said(game, science) and cells(game, science)


def test_a_vassal_to_be_says_what_would_make_it_kneel_and_gives_no_secret_away():
    game = copy_of(situations()[2].game)
    homage = take(game, "overlord")
    before = said(game, homage)
    assert "6 for twice their Field Power" in before and "in which you have beaten them twice" in before
    rival = game.game.rivals[homage.scene.other]
    rival.temperament, rival.field_power, rival.treasury = "cautious", 1, 0
    assert said(game, homage) == before


@pytest.mark.parametrize("month", [3, 6, 9, 12])
@pytest.mark.parametrize("key", ["higher-title", "statecraft", "age-of-discovery"])
def test_a_term_that_turns_on_the_years_end_ends_with_a_year(key, month):
    game = world()
    game.game.date = Date(1541, month, 1)
    ambition = take(game, key)
    assert ambition.due.ends_year and abs(ambition.seasons - game.rules.ambitions[key].seasons) <= 2


@pytest.mark.parametrize("years", [1, 2])
def test_no_offer_runs_past_the_campaigns_end(years):
    game = world()
    game.game.ending.set_length(years, game.date, game.date)
    fitting = [key for key in game.rules.ambitions if next(offers.shapes(game, game.realm, key, Dice(0)), None)]
    assert fitting
    for key in fitting:
        assert take(game, key).due <= Date(1541 + years, 2)
        game.realm.ambitions.clear()
