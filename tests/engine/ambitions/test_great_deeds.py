import pytest

from engine.ambitions import exploits, great_deeds
from engine.base.calendar import Span
from engine.economy.settling import Settled
from engine.gm import takeover
from engine.rules import load_rules
from engine.rules.ambitions import Exploit
from engine.state.events import EVERYONE
from engine.state.steps import Step
from engine.war import pacts
from engine.war.aftermath import AttackRepelled
from tests.support.ambitions import turns
from tests.support.worlds import world


def happens(game, fact, *about, after=0):
    game.game.date, game.step = game.date.next_turn(after) if after else game.date.next_month(), Step.ACT
    game.tell(fact, EVERYONE, about)
    great_deeds.honour_exploits(game, exploits.count(game))


def test_settling_counts_once_a_year_however_much_is_settled_and_once_for_a_place():
    game, won = world(), []
    for place, after in (("Ash", 1), ("Elm", 3), ("Oak", 1), ("Ash", 4)):
        happens(game, Settled(realm="Aldmark", province=place), "r1", after=after)
        won.append(game.realm.renown)
    assert won == [1, 1, 2, 2]
    assert game.realm.exploits == {"settlements": 4}


@pytest.mark.parametrize(("loser", "won"), [("v1", 2 * (4 + 3 + 1)), ("r2", 4 + 3 + 1)])
def test_beating_another_player_counts_only_once(loser, won):
    game = world(realms=2)
    for place in ("Ash", "Elm"):
        names = dict.fromkeys(("winner", "loser", "victor", "vanquished"), "")
        battle = AttackRepelled(**names, province=place, rounds=1, broke=True, rallied=False, outnumbered=True)
        happens(game, battle, "r1", loser, after=4)
    assert (game.realm.renown, game.realm.exploits[f"victories {loser}"]) == (won + 3 * 3, 2)  # three firsts


def test_the_first_realms_to_do_a_kind_of_deed_win_more():
    game = world(realms=3)
    game.game.date, game.step = game.date.next_turn(), Step.ACT
    for realm, place in (("r1", "Ash"), ("r2", "Elm")):
        game.tell(Settled(realm="", province=place), EVERYONE, [realm])
    great_deeds.honour_exploits(game, exploits.count(game))
    happens(game, Settled(realm="", province="Oak"), "r3", after=1)
    happens(game, Settled(realm="", province="Yew"), "r1", after=4)
    assert [realm.renown for realm in game.realms()] == [4 + 1, 4, 1]


def test_sabotage_is_honoured_in_secret():
    game = world(realms=2)
    game.load("project", 1)
    game.order("project", "sabotage", target="r2")
    game.tick(Span.SEASON)
    assert (game.realm.renown, game.realm.unsung, game.realm.exploits["sabotages r2"]) == (0, 1, 1)
    assert game.facts("great-deed-done", game.second) == [] and game.view(game.second).renowns["r1"].feats == ()


def test_a_milestone_counts_once_and_size_never():
    game = world()
    for province in game.lands():
        province.halves = 200
    turns(game, 4)
    assert game.realm.renown == 0
    game.realm.prosperity = game.realm.enthusiasm = 80
    turns(game, 8)
    assert game.realm.renown == 4


def test_a_vassal_that_comes_with_the_seat_is_no_great_deed():
    game = world()
    liege, vassal, *_ = game.rivals()
    pacts.sign(game, "vassalage", liege, vassal)
    realm = takeover.take_over(game, liege)
    great_deeds.honour_milestones(game, realm)
    assert game.game.affairs.vassals_of(realm.id) and realm.renown == 0


@pytest.mark.parametrize("key", [key for key, row in load_rules().great_deeds.items() if row.exploit])
def test_each_great_deed_is_honoured_for_its_exploit(key):
    game = world()
    row = game.rules.great_deeds[key]
    game.tell(Settled(realm="Aldmark", province="Ash"), EVERYONE)
    great_deeds.honour_exploits(game, [exploits.Done(Exploit(row.exploit), game.realm, "v1", "Ash", game.events[-1])])
    ((what, renown),) = [(feat.what, feat.renown) for feat in game.realm.feats]
    assert "$" not in what and renown == row.renown > 0
