import pytest

from engine import handlers
from engine.calendar import Date
from engine.orders.crew import Giver
from engine.refusal import Refusal
from engine.story import dragons, family, mortality
from engine.war import deals
from tests.worlds import world

GM = Giver(is_gm=True)


@pytest.fixture
def game():
    game = world()
    game.game.date, game.step = Date(1542, 2), "Aging"
    game.realm.last_collect = 48
    for officer in game.realm.officers.values():
        officer.age = 25
    return game


def turns(game, post, age, *rolls):
    """The officer has a birthday, and these dice."""
    officer = game.officer(post)
    officer.age = age - 1
    game.load("aging", *rolls)
    mortality.age_a_year(game)
    return officer


def wed(game):
    return family.marry_at_home(game, game.realm, game.officer("adventurer"), "clergy", GM, "Ysolde")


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
    handlers.answer(game, None, "gm.d1", "confirm")
    assert (game.realm.ruler, game.realm.heir, game.realm.legitimacy) == (heir.id, None, 40)
    assert heir.adventurer and game.realm.vacancies == ["marshal"] and not game.game.threads


def test_an_heir_who_is_taken_up_has_free_time_at_once_as_a_newcomer_does(game):
    game.realm.heir = game.officer("marshal").id
    mortality.die(game, game.realm, game.officer("adventurer"))
    assert game.order("downtime", "rest").order.officer == game.realm.ruler


def test_with_no_heir_it_is_minus_25_and_a_thread(game):
    late = turns(game, "adventurer", 60, 1)
    handlers.answer(game, None, "gm.d1", "confirm")
    assert game.realm.ruler == game.officer("adventurer").id != late.id
    assert game.realm.legitimacy == 25
    assert [thread.kind for thread in game.game.threads.values()] == ["disputed-succession"]


def test_a_wedding_at_home_costs_half_a_collect_and_pleases_a_faction(game):
    assert wed(game).spouse == "Ysolde"
    assert (game.realm.coin, game.realm.factions["clergy"]) == (76, 1)
    with pytest.raises(Refusal, match="already married to Ysolde"):
        wed(game)


def test_only_its_player_marries_off_an_adventurer(game):
    with pytest.raises(Refusal, match="another player's"):
        family.marry_at_home(game, game.realm, game.officer("adventurer"), "clergy", Giver("someone else"))


def test_a_match_abroad_takes_the_ruler_and_then_the_heir(game):
    game.realm.heir, other = game.officer("marshal").id, game.rivals()[0]
    wedded = [family.marry_abroad(game, game.realm, other).officer for _ in range(2)]
    assert wedded == [game.realm.ruler, game.realm.heir]
    with pytest.raises(Refusal, match="free to marry"):
        family.marry_abroad(game, game.realm, other)


def test_a_marriage_pact_between_players_weds_one_of_each_house():
    game = world(realms=2)
    deals.offer(game, game.realm, game.second, "marriage")
    [offer] = game.game.decisions.values()
    handlers.answer(game, game.second.id, offer.id, "accept")
    assert [[(wed.officer, wed.house) for wed in realm.marriages] for realm in game.realms()] == [
        [(game.realm.ruler, "the house of Brightwater")],
        [(game.second.ruler, "the house of Aldmark")],
    ]


def test_a_spouse_ages_and_dies_like_anyone(game):
    wed(game).spouse_born = Date(1482, 2)
    game.load("aging", 2)
    mortality.age_a_year(game)
    assert game.facts("spouse-died") and family.unwed(game.realm)


def test_a_6_starts_a_pregnancy_and_the_child_is_born_on_the_ninth_tick(game):
    wed(game)
    game.load("marriage", 5, 6, 6)
    for expected in (0, 1, 1):
        family.roll_marriages(game)
        assert len(game.realm.children) == expected
    assert len(game.facts("rolled")) == 2
    for month in range(1, 11):
        game.game.date = game.date.next_month()
        family.bear_children(game)
        assert len(game.facts("child-born")) == (month >= 9)


def test_a_child_is_an_officer_and_the_heir_at_16(game):
    wed(game)
    game.load("marriage", 6)
    family.roll_marriages(game)
    for date, officers in ((Date(1542, 11), 4), (Date(1558, 2), 4), (Date(1559, 2), 5), (Date(1560, 2), 5)):
        game.game.date = date
        family.bear_children(game)
        family.come_of_age(game)
        assert len(game.realm.officers) == officers
    heir = game.realm.officers[game.realm.heir]
    assert (heir.name, heir.age) == (game.realm.children[0].name, 16)


def test_a_dragon_counts_from_25_and_may_lay_in_every_fifth_year(game):
    dragon = dragons.add_dragon(game, game.realm, "Ember", 19)
    game.load("clutch", 5, 3, 4, 6, 1)
    eggs, power = {}, {}
    for _ in range(16):
        dragons.age_dragons(game)
        eggs[dragon.age] = dragon.eggs
        power[dragon.age] = sum(part.amount for part in dragons.dragon_power(game.view(game.realm)))
    assert [eggs[age] for age in (24, 25, 30, 34, 35)] == [0, 3, 3, 3, 4]
    assert (power[24], power[25]) == (0, 30)


def test_a_crown_handed_over_on_the_deathbed_still_costs_a_succession(game):
    turns(game, "adventurer", 60, 1)
    named = game.officer("marshal")
    game.realm.ruler = named.id
    handlers.answer(game, None, "gm.d1", "confirm")
    assert (game.realm.ruler, game.realm.legitimacy) == (named.id, 40)
