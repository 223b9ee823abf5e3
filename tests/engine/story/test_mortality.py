import pytest

from engine import handlers
from engine.base.calendar import Date
from engine.story import family, mortality
from tests.support.story import at_the_year_tick, wed


@pytest.fixture
def game():
    return at_the_year_tick()


def turns(game, post, age, *rolls):
    """The officer has a birthday, and these dice."""
    officer = game.officer(post)
    officer.age = age - 1
    game.load("aging", *rolls)
    mortality.age_a_year(game)
    return officer


@pytest.mark.parametrize(("age", "target"), [(40, None), (41, 10), (44, 10), (45, 11), (60, 14), (72, 16)])
def test_anyone_over_40_rolls_against_10_and_a_fifth_of_the_years_past_it(game, age, target):
    turns(game, "steward", age, 20)
    assert [fact["target"] for fact in game.facts("aging-checked")] == ([target] if target else [])


@pytest.mark.parametrize(
    ("roll", "ailing", "alive"), [(14, False, True), (13, True, True), (3, True, True), (2, True, False)]
)
def test_a_miss_ails_and_a_miss_by_12_kills(game, roll, ailing, alive):
    steward = turns(game, "steward", 60, roll)
    assert (steward.ailing, steward.id in game.realm.officers) == (ailing, alive)


def test_ailing_lasts_one_year(game):
    assert turns(game, "steward", 50, 1).ailing
    assert not turns(game, "steward", 51, 20).ailing


@pytest.mark.parametrize(
    ("post", "age", "ailing"), [("adventurer", 60, False), ("adventurer", 61, True), ("steward", 61, False)]
)
def test_only_a_ruler_over_60_rolls_with_disadvantage(game, post, age, ailing):
    assert turns(game, post, age, 20, 5).ailing == ailing


def test_a_dead_steward_is_replaced_at_the_next_year_tick(game):
    dead = turns(game, "steward", 60, 1)
    assert len(game.realm.officers) == 3
    mortality.age_a_year(game)
    assert game.officer("steward").id != dead.id and not game.realm.vacancies


def test_a_players_character_is_spared_unless_the_gm_confirms(game):
    ruler = turns(game, "adventurer", 60, 1)
    assert not game.view(game.realm).decisions and not any(event.audience.everyone for event in game.events)
    game.game.date = Date(1542, 5)
    handlers.settle_due(game)
    assert game.realm.ruler == ruler.id and ruler.ailing and not game.game.decisions


def test_an_heir_succeeds_at_minus_10_and_becomes_the_players_character(game):
    heir = game.officer("marshal")
    game.realm.heir = heir.id
    turns(game, "adventurer", 60, 1)
    handlers.answer_as_gm(game, "gm.d1", "confirm")
    assert (game.realm.ruler, game.realm.heir, game.realm.legitimacy) == (heir.id, None, 40)
    assert heir.adventurer and game.realm.vacancies == ["marshal"] and not game.game.threads


def test_an_heir_who_is_taken_up_has_free_time_at_once_as_a_newcomer_does(game):
    game.realm.heir = game.officer("marshal").id
    mortality.die(game, game.realm, game.officer("adventurer"))
    assert game.order("downtime", "rest").order.officer == game.realm.ruler


def test_with_no_heir_it_is_minus_25_and_a_thread(game):
    late = turns(game, "adventurer", 60, 1)
    handlers.answer_as_gm(game, "gm.d1", "confirm")
    assert game.realm.ruler == game.officer("adventurer").id != late.id
    assert game.realm.legitimacy == 25
    assert [thread.kind for thread in game.game.threads.values()] == ["disputed-succession"]


def test_a_spouse_ages_and_dies_like_anyone(game):
    wed(game).spouse_born = Date(1482, 2)
    game.load("aging", 2)
    mortality.age_a_year(game)
    assert game.facts("spouse-died") and family.unwed(game.realm)


def test_a_crown_handed_over_on_the_deathbed_still_costs_a_succession(game):
    turns(game, "adventurer", 60, 1)
    named = game.officer("marshal")
    game.realm.ruler = named.id
    handlers.answer_as_gm(game, "gm.d1", "confirm")
    assert (game.realm.ruler, game.realm.legitimacy) == (named.id, 40)
