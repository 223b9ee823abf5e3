import pytest

from engine.base.refusal import Refusal
from engine.state.rival import RICH, STEADY
from engine.war import occupation
from tests.support.wars import border, declare, fight, plain


@pytest.fixture
def game():
    return plain()


def test_an_open_province_is_occupied_and_changes_hands_after_two_seasons(game):
    rival, _, prize = border(game)
    declare(game, game.realm, rival, prize)
    for _ in range(2):
        fight(game, game.realm, rival)
        assert (prize.owner, prize.occupier) == (rival.id, "r1")
    fight(game, game.realm, rival)
    assert (prize.owner, prize.occupier, game.game.affairs.holds) == ("r1", None, {})


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_fortress_is_first_besieged_for_a_season_a_level(game, level):
    rival, _, prize = border(game)
    prize.type = f"fortress-{level}"
    declare(game, game.realm, rival, prize)
    for _ in range(level):
        fight(game, game.realm, rival)
        assert (prize.besieger, prize.occupier) == ("r1", None)
    fight(game, game.realm, rival)
    assert (prize.besieger, prize.occupier) == (None, "r1")


def test_an_occupied_province_is_fought_for_only_on_an_order_and_just_in_time(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    assert home.occupier == rival.id and not game.facts("relief-announced")
    game.order("attack", "attack", target=home.id)
    for _ in range(2):
        fight(game, game.realm, rival)
    assert (home.owner, home.occupier) == ("r1", None)
    assert game.facts("province-relieved")[0]["province"] == home.name


def test_a_realm_with_no_province_left_falls_and_its_war_ends(game):
    rival, _, prize = border(game)
    for land in game.lands(rival):
        if land is not prize:
            land.owner = None
    rival.provinces, rival.capital, rival.scripted = [prize.id], prize.id, True
    declare(game, game.realm, rival, prize)
    for _ in range(3):
        fight(game, game.realm, rival)
    assert not rival.standing and game.facts("realm-fell")
    assert (game.game.affairs.wars, game.game.affairs.attacks) == ({}, [])


@pytest.mark.parametrize("small", [0, 1])
def test_a_conquest_keeps_a_realm_standing_that_loses_its_last_province_in_the_same_season(small):
    game = plain(realms=2)
    realm, foe = game.realms()[small], game.realms()[1 - small]
    declare(game, realm, foe)
    game.game.affairs.attacks = []
    prize = game.lands(foe)[1]
    prize.occupier = realm.id
    for province in game.lands(realm):
        province.occupier = foe.id
    for _ in range(3):
        game.game.date = game.date.next_turn()
        occupation.press(game)
    assert realm.provinces == [prize.id]


def test_a_siege_cannot_be_drawn_out_by_upgrading_the_fortress(game):
    game.lands()[0].besieger = game.rivals()[0].id
    with pytest.raises(Refusal, match="under siege"):
        game.order("upgrade", "fortress-2", target=game.realm.capital)


def test_an_outlay_that_war_brings_on_a_rival_can_cost_it_a_treasury_band():
    game = plain(overrides={"rival_fortunes": {"province_lost": {"outlay": 5000}}})
    rival, _, prize = border(game)
    rival.treasury = RICH
    occupation.cede(game, prize, game.realm, "Conquest", "")
    assert (rival.treasury, rival.outlay) == (STEADY, 0)
