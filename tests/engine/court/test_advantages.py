import pytest

from engine.base.refusal import Refusal
from engine.core import decisions
from engine.court import advantages
from engine.rules import load_rules
from engine.rules.outcomes import Stakes
from engine.state.decisions import Decision, Option
from tests.support.chapters import chapter, plain_world, play_card
from tests.support.probes import skill, wealth


def test_every_advantage_is_tested_here():
    tests = " ".join(globals())
    assert [key for key in load_rules().advantages if key.replace("-", "_") not in tests] == []


def test_funding_and_windfall_add_up_and_expire_while_unplayed_cards_keep():
    game = plain_world()
    game.realm.advantages["funding"] = 1
    for card in ("funding", "funding", "windfall"):
        play_card(game, card, "chapter")
    assert wealth(game) == 120 + 10 + 10 + 20
    chapter(game)
    assert (wealth(game), game.realm.advantages) == (120, {"funding": 1, "windfall": 0})


@pytest.mark.parametrize("path", [key for key in load_rules().posts if key not in ("adventurer", "scion")])
def test_employ_brings_a_novice_of_the_path(path):
    game = plain_world()
    play_card(game, "employ", path)
    aide = list(game.realm.officers.values())[4]
    assert (aide.adventurer, aide.tier, aide.fate, aide.skills) == (False, 1, 1, game.rules.posts[path].skills)


def test_promote_is_ten_a_rank_as_far_as_master():
    game = plain_world()
    for target in (60, 70):
        play_card(game, "promote", game.officer("marshal").id)
        assert skill("command")(game) == target
    with pytest.raises(Refusal, match="no longer be played that way"):
        play_card(game, "promote", game.officer("marshal").id)
    assert game.realm.advantages["promote"] == 1


@pytest.mark.parametrize("phase", ["event", "proposition", "free-time"])
def test_camaraderie_is_ten_in_one_phase_and_twenty_at_most(phase):
    game = plain_world()
    for target in (60, 70):
        play_card(game, "camaraderie", phase)
        assert (skill("command", phase)(game), skill("command", "project")(game)) == (target, 50)
    with pytest.raises(Refusal):
        play_card(game, "camaraderie", phase)


def test_secret_intel_reveals_a_decision_and_is_not_wasted_on_one_that_hides_nothing():
    game = plain_world()

    def put(stakes):
        options = [Option(key="a", label="A", stakes=stakes)]
        asked = Decision(kind="event", realm="r1", title="T", text="", options=options, default="a", due=None)
        return decisions.put(game, asked).id

    hiding, bare = put(Stakes(skills=("charm",))), put(None)
    play_card(game, "secret-intel", hiding)
    assert game.view(game.realm).decisions[hiding].options[0].stakes.skills == ("charm",)
    with pytest.raises(Refusal, match="hides nothing"):
        play_card(game, "secret-intel", bare)
    assert game.realm.advantages["secret-intel"] == 1


def test_a_card_must_be_held_and_the_realm_unlocked():
    game = plain_world()
    with pytest.raises(Refusal, match="You hold no Funding"):
        advantages.play_card(game, game.realm, "funding", "chapter")
    game.realm.orders_locked = True
    with pytest.raises(Refusal, match="locked"):
        play_card(game, "funding", "chapter")
