import pytest

from engine.rules import load_rules
from engine.state.rival import POOR, RICH
from engine.war import claims, judgement
from engine.war.terms import Offer
from tests.support.wars import border, declare, plain

RULES = load_rules()


@pytest.fixture
def game():
    return plain(realms=2)


def test_a_rival_answers_from_temperament_relationship_and_interest(game):
    rival = game.rivals()[0]
    rival.field_power = 500

    def verdict(temperament, feeling):
        rival.temperament, rival.relations["r1"] = temperament, feeling
        said = judgement.weigh(game, rival, Offer("non-aggression", "r1", rival.id))
        return said.accepts, said.why

    assert verdict("cautious", 0) == (True, "It suits our purposes.")
    assert verdict("expansionist", 0) == (False, "It does not suit our purposes at present.")
    assert verdict("expansionist", 3) == (True, "We count you a friend.")
    assert verdict("cautious", -3) == (False, "We have too little cause to trust you.")
    claims.grant(game, rival, game.realm, "a slight")
    assert verdict("cautious", 0) == (False, "We have a grievance against you that is not settled.")


def test_no_answer_names_a_temperament_or_a_treasury(game):
    rival, said = game.rivals()[0], set()
    for kind in RULES.deals:
        for rival.temperament in RULES.temperaments:
            for rival.treasury in (POOR, RICH):
                said.add(judgement.weigh(game, rival, Offer(kind, "r1", rival.id)).why.lower())
    assert not [words for words in said for secret in (*RULES.temperaments, "poor", "rich") if secret in words]


@pytest.mark.parametrize(("defeated", "accepts"), [("realm", False), ("rival", True)])
def test_a_weary_rival_gives_up_land_for_peace_only_if_it_is_losing(game, defeated, accepts):
    rival, _, prize = border(game)
    rival.temperament = "cautious"
    war = declare(game, rival, game.realm)
    war.conquerors, war.defeats = [rival.id], {"r1" if defeated == "realm" else rival.id: 2}
    assert judgement.weigh(game, rival, Offer("peace", "r1", rival.id)).accepts
    assert judgement.weigh(game, rival, Offer("peace", "r1", rival.id, 100, prize.id)).accepts is accepts
