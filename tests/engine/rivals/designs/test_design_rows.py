"""Every design, unaided: its steps, and each way that it can end."""

import pytest

from bot.text.decisions import option_lines
from bot.text.markup import plain
from engine.rivals.designs import forming
from engine.rules import load_rules
from engine.rules.designs import Manner
from engine.state.design import Phase, Way
from tests.support.designs import Designed

RULES = load_rules()
SECRET = [key for key, row in RULES.designs.items() if row.manner is Manner.SECRET]
OPEN = [key for key in RULES.designs if key not in SECRET]


def material(a):
    """All that a design may be after, leaving out feelings and the design's own record."""
    game = a.play.game.to_data(include={"provinces", "affairs", "threads", "realms", "rivals"})
    for polity in (*game["realms"].values(), *game["rivals"].values()):
        for field in ("design", "signs", "reasons", "rests_until", "slights"):
            polity.pop(field, None)
    return game


def assert_all_words_are_filled(a):
    assert "$" not in repr([event.fact for event in a.play.events]) + repr(a.play.game.storylines)


def test_every_temperament_has_at_least_six_designs_of_its_own():
    for temperament in RULES.temperaments:
        assert sum(temperament in row.temperaments for row in RULES.designs.values()) >= 6


@pytest.mark.parametrize("kind", RULES.designs)
def test_a_design_shows_its_signs_and_asks_before_its_deed_within_three_years(kind):
    a = Designed(kind)
    began = a.play.date
    a.until(Phase.ASKED)
    assert len(a.play.facts("sign-seen")) == 2 and "$" not in a.decision.to_json()
    assert a.rival.ruler in a.decision.text and a.decision.row == f"designs.{kind}"
    view = a.play.view(a.play.realm)
    assert len(plain(option_lines(view, view.decisions[a.decision.id]))) <= 480  # for a phone
    prices = {option.key: option.price.get("coin") for option in a.decision.options}
    assert not (prices["grant"] and Way.BUY_OFF in prices) or prices[Way.BUY_OFF] < prices["grant"]
    a.answer("refuse")
    before = material(a)
    a.deed(1)
    assert 4 <= a.play.date.seasons - began.seasons <= 12
    assert a.ended == ([] if a.scheme.warlike else [("done", True)])
    assert a.enemies == (["r1"] if a.scheme.warlike else []) and material(a) != before
    assert_all_words_are_filled(a)


@pytest.mark.parametrize("kind", RULES.designs)
def test_a_deed_that_fails_changes_nothing(kind):
    a = Designed(kind).defied()
    before = material(a)
    a.deed(100)
    assert a.ended == [("failed", False)] and material(a) == before and a.rival.design is None
    assert_all_words_are_filled(a)


@pytest.mark.parametrize("kind", OPEN)
def test_granting_it_ends_it_and_all_of_it_is_one_storyline(kind):
    a = Designed(kind).until(Phase.ASKED)
    before = material(a)
    a.answer("grant")
    story = a.play.onlooker().storylines[a.design.story]
    assert a.ended == [("granted", True)] and material(a) != before
    assert story.ended and story.aim and story.cause and story.stake and a.rival.ruler in story.people
    told = [event for event in a.heard() if event.kind in ("sign-seen", "design-declared", "design-granted")]
    assert [event.story for event in told] == [story.id] * 4
    assert_all_words_are_filled(a)


@pytest.mark.parametrize("kind", sorted(RULES.designs.keys() - {"suborn", "sow-discord"}))
def test_a_design_runs_its_course_against_a_rival_too(kind):
    a = Designed(kind, toward="strong")
    a.play.load("design answer", 100)
    a.until(Phase.ASKED).deed(1)
    assert not a.play.game.decisions and (a.ended == [("done", True)] or a.enemies == [a.target.id])


@pytest.mark.parametrize("kind", SECRET)
def test_a_secret_design_never_names_its_author_and_its_target_together(kind):
    a = Designed(kind).until(Phase.ASKED)
    chance = a.design.chance
    assert a.design.name not in a.decision.to_json() and a.play.view(a.realm).design_of(a.rival.id) is None
    a.answer("grant")
    assert a.design.chance == min(99, chance + 30)
    a.deed(1)
    for event in a.heard():
        assert not (a.rival.name in repr(event.fact) and "Aldmark" in repr(event.fact))
        assert not {a.rival.id, "r1"} <= set(event.about)
    assert not any(event.story == a.design.story for event in a.heard("r1"))
    assert a.design.story not in a.play.view(a.realm).storylines and not a.play.onlooker().memories
    assert [(secret.author, secret.victim) for secret in a.play.game.covert.secrets] == [(a.rival.id, "r1")]
    assert a.play.facts("design-ended")[0]["hidden"]


def test_a_rival_takes_up_only_what_suits_its_temperament():
    a = Designed("convert", take_up=False)
    for _ in range(12):
        a.play.game.date = a.play.date.next_turn(2)
        forming.form_designs(a.play)
        row = RULES.designs[a.rival.design.kind]
        assert not row.temperaments or "cautious" in row.temperaments
        a.rival.design = None
