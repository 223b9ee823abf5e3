import pytest

from engine import handlers
from engine.state.game import Wars
from engine.turn import advance
from engine.war import armies, pacts, wars
from tests.support.random_player import take_turn
from tests.support.wars import border, declare, fight, plain, rig, season, waiting
from tests.support.worlds import world


@pytest.fixture
def game():
    return plain()


def test_a_rival_sues_after_two_lost_battles_and_a_truce_follows(game):
    rival, home, _ = border(game)
    rival.field_power = 400
    declare(game, rival, game.realm, home)
    fight(game, game.realm, rival)
    assert not waiting(game, "offer")
    fight(game, game.realm, rival)
    [offer] = waiting(game, "offer")
    assert (offer.terms.deal, offer.default, game.game.affairs.attacks) == ("peace", "decline", [])
    handlers.answer(game, game.realm, offer.id, "accept")
    season(game, 3)
    assert not game.game.affairs.wars and not wars.can_declare(game, game.realm, rival)
    season(game)
    assert wars.can_declare(game, game.realm, rival)


def test_a_small_beaten_rival_submits_and_a_disloyal_vassal_breaks_away():
    game = plain(overrides={"vassals": {"submits_with": 9}})
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    for _ in range(2):
        fight(game, game.realm, rival)
    handlers.answer(game, game.realm, waiting(game, "offer")[0].id, "accept")
    assert (game.game.affairs.liege_of(rival.id), game.game.affairs.wars) == ("r1", {})
    assert [(due.payer, due.percent) for due in game.realm.payments] == [(rival.id, 10)]
    pacts.shift_loyalty(game, rival, -3, "Gold")
    assert game.view(game.realm).fealties[rival.id].loyalty == -4
    pacts.shift_loyalty(game, rival, -1, "Gold")
    assert (game.game.affairs.pacts, game.realm.payments, game.game.fealties) == ([], [], {})


def test_a_quiet_war_between_players_ends_by_itself():
    game = plain(realms=2)
    declare(game, game.realm, game.second)
    fight(game, game.second, game.realm)
    season(game, 2)
    assert game.game.affairs.wars
    season(game)
    assert not game.game.affairs.wars and game.facts("war-faded")


def test_rivals_fight_each_other_and_make_peace(game):
    one, other = next((a, b) for a in game.rivals() for b in game.rivals() if wars.can_declare(game, a, b))
    declare(game, one, other)
    rig(game, other, one, rounds=12)
    season(game)
    assert (game.facts("attack-repelled")[0]["winner"], one.field_power) == (other.name, 90)
    assert not game.facts("battle-reported", game.realm)
    season(game, 15)
    assert not game.game.affairs.wars


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_an_idle_realm_outlives_a_war_with_a_far_stronger_rival(seed):
    game = world(seed)
    rival = game.game.polity(game.game.neighbours(game.realm)[0])
    rival.field_power = 3 * armies.power_of(game, game.realm)
    war = declare(game, rival, game.realm)
    for _ in range(8):
        advance(game)
    assert game.realm.standing and war.id not in game.game.affairs.wars


@pytest.mark.parametrize("seed", [1, 2])
def test_no_war_lasts_for_ever_and_nothing_is_left_dangling(seed):
    game = world(seed, realms=3)
    game.game.settings.wars = Wars.OPEN
    for _ in range(20):
        take_turn(game, seed, tries=8)
        advance(game)
        affairs = game.game.affairs
        assert all(game.date.seasons - war.began.seasons < 16 for war in affairs.wars.values())
        held = {key: land for key, land in game.game.provinces.items() if land.occupier or land.besieger}
        assert all(affairs.at_war(land.occupier or land.besieger, land.owner) for land in held.values())
        assert not any(affairs.at_war(*pact.parties) for pact in affairs.pacts)
    assert game.facts("attack-carried") and game.facts("attack-repelled")
