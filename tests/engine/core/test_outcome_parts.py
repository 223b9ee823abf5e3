import pytest

from bot.text.outcomes import in_figures, outcome_words
from engine.core import outcomes
from engine.economy import loans
from engine.rules.outcomes import Outcome
from engine.state.decisions import Scene
from tests.support.worlds import world


@pytest.fixture
def game():
    game = world()
    game.place, game.other = game.lands()[1], game.game.rivals[game.game.neighbours(game.realm)[0]]
    game.scene = Scene(province=game.place.id, other=game.other.id, work="warbred-stables", person="Hob")
    return game


def befall(game, **parts):
    outcome = Outcome(**parts)
    assert outcome_words(outcome, game.rules)
    assert in_figures(game.view(game.realm), outcome, game.scene) != "nothing changes"
    outcomes.apply(game, game.realm, outcome, game.scene, "An answer")


def test_companies_come_and_go_but_an_army_keeps_one(game):
    counts = []
    for by in (2, -1, -9):
        befall(game, companies=by)
        counts.append(game.realm.companies)
    assert counts == [6, 5, 1]


def test_companies_that_come_to_a_realm_with_no_army_form_one(game):
    game.realm.armies.clear()
    befall(game, companies=-1)
    assert not game.realm.armies
    befall(game, companies=2)
    game.tick()
    assert [(army.companies, army.province) for army in game.realm.armies.values()] == [(2, game.realm.capital)]


def test_work_moves_a_construction_but_never_finishes_or_begins_it(game):
    befall(game, work=3)
    assert not game.realm.works
    game.realm.works["warbred-stables"], found = 2, []
    for by in (3, -9, 99):
        befall(game, work=by)
        found.append(game.realm.works["warbred-stables"])
    assert found == [5, 0, 19]


def test_a_discovery_is_the_next_step_while_there_is_one(game):
    for _ in range(9):
        befall(game, discovery="husbandry")
    assert game.realm.research == {"husbandry": len(game.rules.research["husbandry"].steps)}


def test_debt_moves_by_a_share_and_a_loan_that_is_forgiven_is_gone(game):
    loans.lend(game, game.realm)
    befall(game, debt=25)
    befall(game, debt=-50)
    assert [loan.owed for loan in game.realm.loans.values()] == [63]
    befall(game, debt=-100)
    assert not game.realm.loans


def test_a_holding_is_gained_once_and_lost(game):
    game.place.holdings = []
    befall(game, builds="walls")
    befall(game, builds="walls")
    assert game.place.holdings == ["walls"]
    befall(game, ruins="walls")
    assert game.place.holdings == [] and len(game.facts("holding-gained") + game.facts("holding-ruined")) == 2


def test_a_province_adopts_the_realms_religion_and_keeps_its_culture(game):
    game.place.religion = game.place.culture = "Another"
    befall(game, adopts="religion")
    assert (game.place.religion, game.place.culture) == (game.realm.religion, "Another")


def test_a_claim_is_a_cause_for_war_and_takes_the_place_of_the_last(game):
    befall(game, claim="an older matter")
    befall(game, claim="the arrest of $person")
    [claim] = game.game.affairs.claims
    assert (claim.holder, claim.against, claim.reason) == ("r1", game.other.id, "the arrest of Hob")


def test_the_other_realm_remembers_a_wrong_and_a_favour(game):
    befall(game, wrong="the hanging of $person")
    befall(game, favour="the corn")
    remembered = [(each.to, each.what, each.wrong, each.kindness) for each in game.game.memories[-2:]]
    assert remembered == [(game.other.id, "the hanging of Hob", True, False), (game.other.id, "the corn", False, True)]
