import pytest

from engine import handlers
from engine.state.war import Truce
from engine.war import allies, pacts
from tests.support.wars import border, declare, fight, other_than, plain, season, waiting


@pytest.fixture
def game():
    return plain()


@pytest.mark.parametrize(("roll", "comes"), [(3, True), (2, False)])
def test_an_allied_rival_comes_on_a_d6_plus_relationship_and_lends_a_quarter(game, roll, comes):
    rival, home, _ = border(game)
    ally = other_than(game, rival)
    ally.relations["r1"] = 3
    pacts.sign(game, "defensive", ally, game.realm)
    game.load("muster", roll)
    war = declare(game, rival, game.realm, home)
    assert (ally.id in war.defenders) == comes
    game.game.affairs.attacks = game.game.affairs.attacks[:1]
    assert ((ally.name, 25) in fight(game, game.realm, rival)["ours"]) == comes


def test_a_coalition_shares_its_wars_and_tests_ten_better(game):
    rival, home, _ = border(game)
    other = other_than(game, rival)
    game.game.provinces[other.capital].terrain = "heath"
    for member in (rival, other):
        allies.join_coalition(game, member, game.realm)
    war = declare(game, rival, game.realm, home)
    assert war.attackers == [rival.id, other.id]
    report = fight(game, game.realm, rival)
    assert (report["enemy_strength"], report["rounds"][0][1].target) == (125, 60)
    season(game, 7)
    assert game.game.affairs.coalitions == {}


@pytest.mark.parametrize(("answer", "legitimacy"), [("join", 50), ("stay", 40)])
def test_players_are_called_to_arms(answer, legitimacy):
    game = plain(realms=2)
    rival, *_ = border(game)
    pacts.sign(game, "defensive", game.realm, game.second)
    war = declare(game, rival, game.realm)
    [call] = waiting(game, "call-to-arms", "r2")
    handlers.answer(game, game.second, call.id, answer)
    assert ("r2" in war.defenders, game.second.legitimacy) == (answer == "join", legitimacy)


def test_nobody_joins_a_war_against_a_realm_with_which_it_has_a_truce():
    game = plain(realms=2)
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    assert allies.can_join(game, war, game.second, "r1")
    game.game.affairs.truces.append(Truce(parties=("r2", rival.id), until=game.date.next_turn(4)))
    assert not allies.can_join(game, war, game.second, "r1")
