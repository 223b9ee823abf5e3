import pytest

from engine.state.forces import Veteran
from engine.war import armies, fronts
from tests.support.wars import border, declare, fight, plain


@pytest.fixture
def game():
    return plain()


@pytest.mark.parametrize(("winning", "chance", "made"), [(21, 25, 1), (21, 26, 0), (51, 1, 0)])
def test_four_dos_in_the_last_round_may_make_a_veteran_unit(game, winning, chance, made):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    game.load("veterans", chance)
    fight(game, game.realm, rival, winning=winning)
    assert game.realm.veterans == [Veteran(name=f"Chocobo Knights of {home.name}", horde="chocobo-knights")] * made


@pytest.mark.parametrize(("power", "left"), [(200, 1), (5000, 0)])
def test_veterans_are_lost_only_when_their_side_is_wiped_out(game, power, left):
    rival, home, _ = border(game)
    rival.field_power, game.realm.veterans = power, [Veteran(name="Old Guard", horde="heavy-foot")]
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    assert len(game.realm.veterans) == left


def test_an_army_that_falls_back_on_another_battle_takes_no_losses_there(game):
    rival, home, prize = border(game)
    first, second = sorted((home, prize), key=lambda province: province.id)
    army = armies.form(game, game.realm, second.id)
    army.province, army.companies = first.id, 10
    declare(game, rival, game.realm, home)
    fronts.announce(game, game.realm, game.view(game.realm).land(prize.id))
    fight(game, rival, game.realm)
    assert len(game.facts("battle-reported", game.realm)) == 2
    assert (army.province, army.companies) == (second.id, 9)


def test_a_realm_keeps_six_veteran_units_at_most(game):
    rival, home, _ = border(game)
    game.realm.veterans = [Veteran(name=f"Guard {n}", horde="levy-spears") for n in range(6)]
    declare(game, rival, game.realm, home)
    game.load("veterans", 1)
    fight(game, game.realm, rival, winning=1)
    assert len(game.realm.veterans) == 6
