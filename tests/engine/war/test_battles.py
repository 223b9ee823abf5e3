import pytest

from engine.base.refusal import Refusal
from engine.state.covert import Subterfuge
from engine.state.officer import EDITED, SETTLED
from engine.war import allies, fronts, orders
from tests.support.wars import border, declare, fight, other_than, plain, rig, season, send


@pytest.fixture
def game():
    return plain()


def two_battles(game):
    """The realm attacks a rival's province and defends one of its own, in one season."""
    rival, home, prize = border(game)
    declare(game, rival, game.realm, home)
    fronts.announce(game, game.realm, game.view(game.realm).land(prize.id))
    return rival, home, prize


def points(game):
    return {key: host.points for key, host in orders.expected(game.view(game.realm), game.realm.orders).items()}


def test_military_is_shared_among_the_seasons_battles(game):
    _, home, prize = two_battles(game)
    assert points(game) == {home.id: 60, prize.id: 60}
    game.order("deploy", "deploy", target=prize.id, amount=100)
    assert points(game) == {home.id: 20, prize.id: 100}
    with pytest.raises(Refusal, match="needs Military 30; you have 120, and your other battles take 100"):
        game.order("deploy", "deploy", target=home.id, amount=30)
    season(game)
    assert sorted(report["enemy_strength"] for report in game.facts("battle-reported", game.realm)) == [50, 50]
    assert game.realm.orders == []


def test_an_order_that_military_no_longer_covers_is_cut_down_and_not_lost(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    game.order("deploy", "deploy", target=home.id, details={"hordes": {"heavy-foot": 6}, "arms": ["horse"]})
    game.realm.enthusiasm = 27
    assert fight(game, game.realm, rival)["ours"] == [("2 × Chocobo Knights", 92)]


def test_espionage_shows_the_enemys_deployment_and_the_marshal_answers_it(game):
    rival, home, prize = two_battles(game)
    rival.field_power = 120  # 60 against the realm's province, and 60 for its own
    game.game.covert.subterfuge = Subterfuge(date=game.date.next_turn(), spied={"r1": rival.id})
    game.realm.enthusiasm = 30
    season(game)
    reports = {report["province"]: report for report in game.facts("battle-reported", game.realm)}
    assert reports[home.name]["theirs"] == [("Field army", 60)]
    assert ("Foreknowledge", 5) in reports[home.name]["skill"]
    assert reports[home.name]["strength"] >= 75, "unspied, it would have had 45 of Military 90"
    assert reports[prize.name]["strength"] == 10


def test_without_espionage_the_report_gives_only_the_enemys_total(game):
    two_battles(game)
    season(game)
    assert [report["theirs"] for report in game.facts("battle-reported", game.realm)] == [[], []]


def test_incite_unrest_brings_reinforcements(game):
    rival, _, prize = border(game)
    declare(game, game.realm, rival, prize)
    game.game.covert.subterfuge = Subterfuge(date=game.date.next_turn(), incited={"r1": {prize.id: 40}})
    send(game, prize, "horse")
    assert fight(game, game.realm, rival)["ours"] == [("4 × Chocobo Knights", 184)]


@pytest.mark.parametrize(("rally", "left"), [(1, 0), (0, 1)])
def test_a_prestige_point_buys_a_rally_unless_the_order_forbids_it(game, rally, left):
    rival, home, _ = border(game)
    game.realm.prestige = 1
    declare(game, rival, game.realm, home)
    game.order("deploy", "deploy", target=home.id, details={"rally": rally})
    assert len(fight(game, rival, game.realm)["rounds"]) == 5 + rally
    assert game.realm.prestige == left


def test_when_two_wars_meet_in_one_province_the_worse_roll_waits_a_season(game):
    first, home, _ = border(game)
    second = other_than(game, first)
    home.neighbours.append(second.capital)
    for rival, roll in ((first, 1), (second, 2)):
        declare(game, rival, game.realm, home)
        game.load("first blow", roll, owner=rival)
    assert fight(game, game.realm, second)["enemy"] == second.name
    assert len(game.facts("battle-reported", game.realm)) == 1
    assert (first.id, home.id) in [(attack.attacker, attack.province) for attack in game.game.affairs.attacks]


@pytest.mark.parametrize(("lots", "occupier"), [((2, 1), "r1"), ((1, 2), "r2")])
def test_of_two_equal_attackers_the_better_roll_takes_the_province(lots, occupier):
    game = plain(realms=2)
    rival, _, prize = border(game)
    allies.join(game, declare(game, game.realm, rival, prize), game.second, "r1")
    fronts.announce(game, game.second, game.view(game.second).land(prize.id))
    for realm, roll in zip(game.realms(), lots, strict=True):
        game.load("command", roll, owner=realm)
        rig(game, realm, rival)
    season(game)
    assert prize.occupier == occupier


def test_commanding_in_battle_settles_an_edited_sheet(game):
    rival, home, _ = border(game)
    adventurer = game.officer("adventurer")
    adventurer.sheet, adventurer.characteristics["fellowship"] = EDITED, 45
    declare(game, rival, game.realm, home)
    assert fight(game, game.realm, rival)["commander"] == adventurer.name
    assert adventurer.sheet == SETTLED


@pytest.mark.parametrize("named", [False, True])
def test_the_best_officer_leads_one_battle_and_the_next_best_the_other(game, named):
    _, home, prize = two_battles(game)
    best, second = game.officer("marshal"), game.officer("adventurer")
    if named:
        send(game, prize, commander=best.id)
        with pytest.raises(Refusal, match=f"commands at {prize.name}, and can lead only one"):
            send(game, home, commander=best.id)
    season(game)
    led = {report["commander"]: report["province"] for report in game.facts("battle-reported", game.realm)}
    assert (led[best.styled], led[second.styled]) == ((prize.name, home.name) if named else (home.name, prize.name))
