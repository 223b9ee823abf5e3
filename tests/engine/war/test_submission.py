import pytest

from engine import handlers
from engine.steward import answers
from engine.steward.plan import Charge, Plan
from engine.war import occupation, pacts, submission, wars
from engine.world.land import hand_over
from tests.support.treaties import TRIBUTE, gives, sign
from tests.support.wars import declare, plain, season


@pytest.fixture
def game():
    return plain(realms=2)


def occupy(game, province):
    """The second realm holds it, and has one season more to wait."""
    declare(game, game.second, game.realm)
    game.game.affairs.attacks, province.type = [], "undeveloped"
    season(game)
    occupation.take(game, game.second, province)
    submission.offer(game)
    assert not questions(game)
    season(game)
    submission.offer(game)
    return questions(game)


def questions(game):
    return [one for one in game.game.decisions.values() if one.kind == submission.SUBMISSION]


def test_a_realm_that_kneels_keeps_its_land_and_pays_for_it(game):
    home = game.lands()[1]
    [asked] = occupy(game, home)
    handlers.answer(game, game.realm, asked.id, submission.KNEEL)
    season(game)
    assert (home.owner, home.occupier, game.game.affairs.wars) == ("r1", None, {})
    assert (game.realm.coin, game.second.coin, game.realm.legitimacy) == (50, 150, 40)
    assert game.game.affairs.liege_of("r1") == "r2"
    pacts.renounce(game, game.realm, "r2", "vassalage")
    assert wars.can_declare(game, game.second, game.realm)


@pytest.mark.parametrize(("place", "owner"), [(0, "r1"), (1, "r2")])
def test_with_no_answer_it_kneels_only_for_its_capital(game, place, owner):
    province = game.lands()[place]
    occupy(game, province)
    game.tick()
    assert province.owner == owner


def test_a_realm_with_land_to_spare_must_lose_it(game):
    for rival in game.rivals()[:3]:
        hand_over(game, game.lands(rival)[1], game.realm)
    game.realm.rank = "baron"  # which governs five of the six
    assert not occupy(game, game.lands()[1])


def test_kneeling_always_costs_renown_and_the_victor_gains_it_once(game):
    for renown in ((-8, 8), (-16, 8)):
        [asked] = occupy(game, game.lands()[1])
        handlers.answer(game, game.realm, asked.id, submission.KNEEL)
        assert (game.realm.renown, game.second.renown) == renown
        pacts.renounce(game, game.realm, "r2", "vassalage")


def test_it_serves_the_victors_liege_and_its_own_vassals_go_free(game):
    [asked] = occupy(game, game.lands()[0])
    overlord, vassal = game.rivals()[:2]
    pacts.sign(game, "vassalage", overlord, game.second)
    pacts.sign(game, "vassalage", game.realm, vassal)
    handlers.answer(game, game.realm, asked.id, submission.KNEEL)
    assert (game.game.affairs.liege_of("r1"), game.game.affairs.liege_of(vassal.id)) == (overlord.id, None)


def test_a_treaty_ends_with_the_oath_that_kneeling_undoes():
    game = plain(realms=3)
    third = game.realms()[2]
    [asked] = occupy(game, game.lands()[0])
    treaty = sign(game, third, game.realm, gives(third, "vassalage"), gives(third, TRIBUTE, 5, 8))
    handlers.answer(game, game.realm, asked.id, submission.KNEEL)
    assert not (game.game.treaties or third.payments or game.facts("treaty-broken"))
    assert game.game.storylines[treaty.story].outcome == "It ended when Aldmark knelt to Brightwater."


def test_the_steward_kneels_when_no_relief_is_coming(game):
    occupy(game, game.lands()[1])
    answers.answer_all(plan := Plan(game.view(game.realm), Charge("r1")))
    assert "Kneel to Brightwater?: “Kneel”" in [one.what for one in plan.counsel]
