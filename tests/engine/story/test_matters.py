import pytest

from engine import handlers
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.rules import load_rules
from engine.rules.outcomes import Outcome
from engine.story import matters
from tests.support.story import at_the_domain_step, next_turn

RULES = load_rules()


@pytest.fixture
def game():
    return at_the_domain_step()


@pytest.mark.parametrize(
    ("rank", "provinces", "count"), [("baron", 3, 0), ("lord", 1, 1), ("lord", 5, 1), ("duke", 6, 2)]
)
def test_lords_and_higher_get_a_matter_for_each_domain(game, rank, provinces, count):
    game.realm.rank, game.realm.provinces = rank, (game.realm.provinces * 2)[:provinces]
    matters.announce_matters(game)
    assert len({matter.kind for matter in game.realm.matters}) == count


@pytest.mark.parametrize(("roll", "well"), [(10, False), (11, True)])
def test_each_matter_is_delegated_a_turn_later_and_goes_well_on_11(game, roll, well):
    for province in game.lands():
        province.unrest = 50
    for _ in range(12):
        matters.announce_matters(game)
        matters.delegate_matters(game)
        assert len(game.realm.matters) == 1
        next_turn(game)
        game.load("matter", roll)
        matters.delegate_matters(game)
        assert not game.realm.matters
    assert [fact["went_well"] for fact in game.facts("matter-delegated")] == [well] * 12
    assert len({fact["title"] for fact in game.facts("matter-delegated")}) == 12


def claimed(game):
    matters.announce_matters(game)
    game.realm.matters[0].kind = "assize"
    return matters.claim(game, game.realm, "r1.m1")


@pytest.mark.parametrize(("answer", "legitimacy"), [("well", 52), ("badly", 48), ("delegate", 52)])
def test_a_claimed_matter_waits_for_the_gm(game, answer, legitimacy):
    asked = claimed(game)
    with pytest.raises(Refusal, match="already"):
        matters.claim(game, game.realm, "r1.m1")
    game.game.date = Date(1545, 5)
    handlers.settle_due(game)
    matters.delegate_matters(game)
    assert game.realm.legitimacy == 50
    game.load("matter", 20)
    handlers.answer_as_gm(game, asked.id, answer)
    assert game.realm.legitimacy == legitimacy


def test_the_gm_can_rule_with_words_and_an_outcome(game):
    decisions.rule(game, claimed(game), "The heir is banished.", Outcome(realm={"coin": 7}))
    assert (game.realm.coin, game.game.decisions) == (107, {})
    assert game.facts("ruled", game.realm)[0]["told"] == "The heir is banished."
