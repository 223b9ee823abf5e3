"""No answer is best for every realm, and the d20 is fair to one that never answers."""

from collections import Counter
from itertools import permutations
from statistics import mean

from engine.rules import load_rules
from engine.story import factions
from tests.support.tastes import REALMS, gains, prospects, value, worth_of

RULES = load_rules()
QUESTIONS = {
    **{key: row.answers for table in ("events", "troubles", "sequels") for key, row in getattr(RULES, table).items()},
    **{f"demands.{key}": factions.answers_to(RULES, key) for key in RULES.demands},
}
QUESTIONS = {key: answers for key, answers in QUESTIONS.items() if answers}


def dominates(one, other):
    """However each turns out, it is no worse in any respect."""
    return all(a[kind] >= b[kind] for a in prospects(one) for b in prospects(other) for kind in {*a, *b})


def test_no_answer_is_as_good_as_another_in_every_respect():
    pairs = ((key, *pair) for key, answers in QUESTIONS.items() for pair in permutations(answers, 2))
    assert [pair for pair in pairs if dominates(*(QUESTIONS[pair[0]][each] for each in pair[1:]))] == []


def test_different_realms_do_best_by_different_answers():
    def winners(answers):
        return {max(answers, key=lambda key: value(answers[key], taste)) for taste in REALMS.values()}

    assert {key: best for key, answers in QUESTIONS.items() if len(best := winners(answers)) < 2} == {}


def left_alone(row):
    """What a row brings to a realm that takes the default, and lets any thread run to its end."""
    got, outcomes = Counter(), [row.outcome, *([row.answers[row.default].outcome] if row.answers else [])]
    for outcome in outcomes:
        got.update(gains(outcome))
        if outcome.thread:
            got.update(gains(RULES.threads[outcome.thread].consequences[0]))
        if outcome.later:
            got.update(left_alone(RULES.sequels[outcome.later.sequel]))
    return got


def faces(rows):
    return [[left_alone(row) for row in rows if row.roll == roll] for roll in range(1, 21)]


def test_over_the_twenty_faces_an_idle_realm_gains_about_what_it_loses():
    for rows in (RULES.events.values(), [row for row in RULES.events.values() if not row.special]):
        for rating, low, high in (("prosperity", 0, 4), ("enthusiasm", -1, 3), ("legitimacy", -3, 3)):
            assert low <= sum(mean(got[rating] for got in face) for face in faces(rows)) <= high, rating


def test_the_d20_runs_from_calamity_to_windfall():
    worth = [mean(worth_of(got, {}) for got in face) for face in faces(RULES.events.values())]
    fifths = [mean(worth[first : first + 4]) for first in range(0, 20, 4)]
    assert fifths == sorted(fifths) and fifths[0] < 0 < fifths[-1]
