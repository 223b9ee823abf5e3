import pytest

from engine.base.refusal import Refusal
from engine.court import secrets
from engine.court.projects import PROJECTS
from engine.court.spying import clues
from tests.support.chapters import attempt, chapter, rolls
from tests.support.court import court, run, target_of


@pytest.fixture
def game():
    return court()


@pytest.mark.parametrize(("name", "rating"), [("demoralise", "enthusiasm"), ("sabotage", "prosperity")])
@pytest.mark.parametrize(("dos", "loss"), [(0, 0), (1, 1), (5, 1), (6, 2)])
def test_harm_and_the_wariness_that_follows_any_attempt(game, name, rating, dos, loss):
    run(game, name, dos, target="r2")
    assert getattr(game.second, rating) == 40 - loss
    assert target_of(game, "espionage", "r2").target == 99 - 30
    assert target_of(game, "espionage", game.rivals()[0].id).target == 99
    chapter(game)
    assert target_of(game, "espionage", "r2").target == 99


def test_wariness_starts_at_once_and_does_not_stack(game):
    assert attempt(game, "project", "demoralise", 1, target="r2") == 99
    assert attempt(game, "project", "sabotage", 1, target="r2") == 69
    chapter(game)
    assert [test["target"] for test in rolls(game, "")] == [99, 69]
    assert target_of(game, "espionage", "r2").target == 69


def test_the_victim_learns_of_the_loss_and_nothing_of_its_author(game):
    run(game, "sabotage", 1, target="r2")
    seen = [event for event in game.events if event.audience.includes("r2")]
    assert "sabotaged" in [event.kind for event in seen]
    assert not [event for event in seen if "Aldmark" in str(event) or "r1" in repr(event)]


@pytest.mark.parametrize(
    ("watch", "attack", "loss", "told"),
    [(0, 1, 1, None), (2, 3, 1, None), (3, 3, 0, "plot-foiled"), (4, 1, 0, "plot-foiled"), (5, 1, 0, "agents-caught")],
)
def test_counter_spy_takes_ties_and_names_the_source_by_four(game, watch, attack, loss, told):
    assert attempt(game, "project", "counter-spy", watch, game.second) == 99 - 3 * 5
    run(game, "sabotage", attack, target="r2")
    assert game.second.prosperity == 40 - loss
    assert [kind for kind in ("plot-foiled", "agents-caught") if game.facts(kind, game.second)] == [told] * bool(told)
    assert secrets.watch(game, game.second) == watch
    game.game.date = game.date.next_month()
    assert secrets.watch(game, game.second) == 0


def test_a_cautious_rival_keeps_watch_at_forty(game):
    rival = game.rivals()[0]
    rival.temperament = "cautious"
    game.load("counter-spy", 30, owner=rival)
    run(game, "espionage", 2, target=rival.id)
    assert game.facts("attempt-blocked")
    assert rival.id not in game.realm.learnt


@pytest.mark.parametrize(("name", "band"), [("sabotage", "treasury"), ("demoralise", "stability")])
def test_three_points_of_harm_cost_a_rival_a_band(game, name, band):
    rival = game.rivals()[0]
    rival.temperament, rival.treasury, rival.stability = "pious", 2, 2
    run(game, name, 6, target=rival.id)
    assert getattr(rival, band) == 2
    run(game, name, 1, target=rival.id)
    assert (getattr(rival, band), rival.sabotaged, rival.demoralised) == (1, 0, 0)


def test_espionage_learns_the_sheet_and_uncovers_earlier_plots(game):
    attempt(game, "project", "sabotage", 1, game.second, target="r1")
    chapter(game)
    run(game, "espionage", 1, target="r2")
    learnt = {clue.label: clue.shown for clue in clues(game.realm.learnt["r2"])}
    assert game.officer("steward", game.second).name in learnt.pop("Officers")
    assert learnt == {"Size": "3", "Prosperity": "40", "Enthusiasm": "40", "Wealth": "120", "Military": "120"}
    assert secrets.has_spied(game, game.realm, game.second)
    assert [(told["author"], told["victim"]) for told in game.facts("plot-uncovered")] == [("Brightwater", "Aldmark")]
    assert secrets.last_uncovered(game, game.second, game.realm) == game.date


@pytest.mark.parametrize(("dos", "military"), [(0, 0), (1, 10), (2, 15), (5, 20)])
def test_incite_unrest_needs_kindred_and_is_not_opposed(game, dos, military):
    game.realm.culture = game.realm.religion = "Ours"
    with pytest.raises(Refusal, match="nobody to incite"):
        game.order("project", "incite-unrest", target="r2")
    game.lands(game.second)[1].culture = "Ours"
    attempt(game, "project", "counter-spy", 8, game.second)
    run(game, "incite-unrest", dos, target="r2")
    assert [secrets.reinforcements(game, game.realm, key) for key in game.second.provinces] == [0, military, 0]


def test_a_realm_with_kindred_is_the_first_target_for_incite_unrest_however_far_it_lies(game):
    game.realm.culture = game.realm.religion = "Ours"
    furthest = PROJECTS.targets(game.view(game.realm), "espionage")[-1].id
    game.lands(game.game.polity(furthest))[0].religion = "Ours"
    assert PROJECTS.targets(game.view(game.realm), "incite-unrest")[0].id == furthest


def test_the_record_of_secrets_stays_bounded(game):
    for _ in range(100):
        secrets.keep_secret(game, game.second, game.realm, "a deed", "all.e1")
    assert len(game.game.covert.secrets) == secrets.MOST_SECRETS_EACH
    chapter(game, 13)
    assert not game.game.covert.secrets


@pytest.mark.parametrize("trait", ["culture", "religion"])
def test_nobody_rises_for_a_culture_or_a_religion_that_their_own_ruler_shares(game, trait):
    game.realm.culture = game.realm.religion = "Ours"
    setattr(game.lands(game.second)[1], trait, "Ours")
    game.order("project", "incite-unrest", target="r2")
    setattr(game.second, trait, "Ours")
    with pytest.raises(Refusal, match="nobody to incite"):
        game.order("project", "incite-unrest", target="r2")
