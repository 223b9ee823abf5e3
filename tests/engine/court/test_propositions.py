import pytest

from engine import handlers
from engine.base.refusal import Refusal
from engine.court import offers
from engine.rules import load_rules
from engine.rules.court import PropositionRow
from tests.support.chapters import attempt, chapter, plain_world, play_card, rolls

RATS = PropositionRow(name="Rats", skills=("command",), dos=3, advantages={"employ": 2}, xp=70, risk=40)


@pytest.mark.parametrize("key", load_rules().propositions)
def test_each_can_be_finished_for_its_reward_and_is_told(key):
    game = plain_world()
    row = game.rules.propositions[key]
    job = offers.offer(game, game.realm, row, key)
    job.dos = row.dos - 1
    leader = game.realm.officers[game.order("proposition", job.id).order.officer]
    game.load("proposition", 1)
    chapter(game)
    assert (game.realm.advantages, leader.xp) == (row.advantages, row.xp)
    (told,) = (done["told"] for done in game.facts("proposition-done"))
    assert "Aldmark" in told and leader.name in told and "$" not in told
    assert job.id not in game.realm.propositions and not game.realm.orders


def test_dos_carry_over_and_the_whole_party_earns_xp():
    game = plain_world()
    job, helper = offers.offer(game, game.realm, RATS), game.officer("steward")
    assert attempt(game, "proposition", job.id, 2, assistants=[helper.id]) == 60
    game.load("proposition", 60, owner=game.realm)
    chapter(game)
    assert (job.dos, game.realm.advantages) == (2, {})
    chapter(game)
    assert (game.realm.advantages, helper.xp, game.officer("marshal").xp) == ({"employ": 2}, 70, 70)


@pytest.mark.parametrize("suit", [None, *(key for key, item in load_rules().items.items() if item.protection)])
def test_failure_risks_injury_less_armour_and_a_hurt_aide_sits_out_a_chapter(suit):
    game = plain_world()
    game.realm.armory = {suit: 1} if suit else {}
    risk = 40 - (game.rules.items[suit].protection if suit else 0)
    job, leader, helper = offers.offer(game, game.realm, RATS), game.officer("marshal"), game.officer("steward")
    attempt(game, "proposition", job.id, 0, assistants=[helper.id])
    game.load("injury", risk + 1, 40, 100)
    chapter(game)
    assert (leader.injury, helper.injury, game.realm.orders[0].crew) == (0, 1, [leader.id])
    with pytest.raises(Refusal, match="injured Aide"):
        game.order("project", "foster-growth", officer=helper.id)
    chapter(game)
    assert helper.injury == 0


def test_a_twist_is_hidden_until_secret_intel_or_the_first_test():
    for scouted in (False, True):
        game = plain_world()
        game.load("twist", 1)
        job = offers.offer(game, game.realm, RATS, "missing-assessor")
        assert job.twist is None
        if scouted:
            play_card(game, "secret-intel", job.id)
        assert game.order("proposition", job.id).preview.odds.target == (40 if scouted else 50)
        chapter(game)
        assert rolls(game, "Rats")[0]["target"] == (40 if scouted else 30)


@pytest.mark.parametrize(("verdict", "won"), [("done", {"employ": 2}), ("hurt", {"employ": 2}), ("failed", {})])
def test_the_gm_may_settle_one_however_long_that_takes(verdict, won):
    game = plain_world()
    job = offers.offer(game, game.realm, RATS, gm_settles=True)
    game.order("proposition", job.id)
    chapter(game, 5)
    (decision,) = game.game.decisions.values()
    game.load("injury", 1, 100)
    handlers.answer_as_gm(game, decision.id, verdict)
    assert (game.realm.advantages, game.officer("marshal").injury) == (won, int(verdict != "done"))
    assert job.id not in game.realm.propositions
