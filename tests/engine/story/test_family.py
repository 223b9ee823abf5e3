import pytest

from engine import handlers
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.story import family
from engine.war import deals
from tests.support.story import at_the_year_tick, wed
from tests.support.worlds import world


@pytest.fixture
def game():
    return at_the_year_tick()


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
    handlers.answer(game, game.second, offer.id, "accept")
    assert [[(wed.officer, wed.house) for wed in realm.marriages] for realm in game.realms()] == [
        [(game.realm.ruler, "the house of Brightwater")],
        [(game.second.ruler, "the house of Aldmark")],
    ]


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
