import pytest

from engine.base.refusal import Refusal
from engine.core import decisions
from engine.court import subterfuge
from engine.rivals.designs import meddling
from engine.state.design import Phase, Way
from tests.support.designs import Designed


def ways(a):
    return {option.key: option for option in meddling.options(a.play.view(a.realm), a.rival.id)}


def meddle(a, way, roll=None):
    if roll:
        a.play.load("decision", roll)
    meddling.meddle(a.play, a.realm, a.rival.id, way)


def test_nothing_can_be_done_about_a_design_that_has_given_no_sign():
    a = Designed("convert")
    assert not ways(a)
    with pytest.raises(Refusal, match="nothing more that you can do"):
        meddle(a, Way.FOIL)


def test_foiling_is_easier_as_more_is_known_and_is_rolled_at_the_odds_shown():
    a = Designed("convert").until(Phase.SIGNS)
    assert a.play.view(a.realm).design_of(a.rival.id).aim is None
    modifiers = [ways(a)["foil"].stakes.modifier, ways(a.until(Phase.ASKED))["foil"].stakes.modifier]
    subterfuge.spy(a.play, a.realm, a.rival, "")
    assert [*modifiers, ways(a)["foil"].stakes.modifier] == [-20, -10, 20]
    shown = decisions.best_odds(a.play.view(a.realm), ways(a)["foil"].stakes).target
    meddle(a, Way.FOIL, roll=1)
    assert a.play.facts("tested")[-1]["target"] == shown
    assert (a.ended, a.realm.coin, a.feeling, a.play.game.decisions) == ([("foiled", False)], 485, -1, {})
    assert a.play.game.memories[-1].wrong and a.play.game.memories[-1].to == a.rival.id


def test_a_failed_foil_forewarns_and_cannot_be_tried_again_even_from_the_inbox():
    a = Designed("convert").until(Phase.ASKED)
    meddle(a, Way.FOIL, roll=100)
    assert a.design.chance == 50 + 15 + 15 and list(ways(a)) == ["buy-off"]
    assert [option.key for option in a.decision.options] == ["grant", "buy-off", "refuse"]


@pytest.mark.parametrize(("roll", "coin", "ended"), [(1, 438, [("bought off", False)]), (100, 469, [])])
def test_a_grasping_ruler_costs_a_quarter_more_and_half_comes_back_if_refused(roll, coin, ended):
    a = Designed("convert")
    a.has(character="grasping")
    a.until(Phase.ASKED).play.load("decision", roll)
    a.answer("buy-off")
    assert (a.realm.coin, a.ended) == (coin, ended)


def test_help_raises_the_chance_angers_the_target_and_is_repaid():
    a = Designed("corner-the-market", toward="strong")
    a.play.load("design answer", 100)
    a.until(Phase.ASKED)
    meddle(a, Way.HELP)
    assert (a.design.chance, a.realm.coin, a.feeling, a.realm.relations[a.strong.id]) == (95, 480, 1, 2)
    assert not ways(a)
    a.deed(95)
    assert a.realm.coin == 515 and a.play.facts("design-ended")[0]["helpers"] == ["Aldmark"]


def test_a_realm_that_cannot_pay_loses_nothing():
    a = Designed("convert").until(Phase.SIGNS)
    a.realm.coin = 14
    before = a.play.game.copied()
    with pytest.raises(Refusal, match="needs Coin 15; you have 14"):
        meddle(a, Way.FOIL)
    assert a.play.game == before


def test_only_spies_know_a_secret_design_until_it_is_foiled():
    a = Designed("false-coin").until(Phase.SIGNS)
    assert not ways(a)
    subterfuge.spy(a.play, a.realm, a.rival, "")
    assert ("Design", f"to flood Aldmark with false coin, {a.design.reason}") in a.play.facts("spied")[0]["found"]
    assert a.design.story in a.play.view(a.realm).storylines and not a.play.onlooker().design_of(a.rival.id)
    heard = len(a.heard())
    meddle(a, Way.BUY_OFF, roll=100)
    assert len(a.heard()) == heard
    meddle(a, Way.FOIL, roll=1)
    assert a.design.story in a.play.onlooker().storylines and not a.play.facts("design-ended")[0]["hidden"]
