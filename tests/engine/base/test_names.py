import pytest

from engine.base import names
from engine.base.refusal import Refusal

REALMS = {"k": "King’s Reach", "l": "Łódź", "c": ("Counter-Spy", "Watch"), "s": "Straße"}


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("king's  reach ", "k"),
        ("KINGS REACH", "k"),
        ("lodz", "l"),
        ("counter spy", "c"),
        ("watch", "c"),
        ("strasse", "s"),
    ],
)
def test_case_accents_quotes_and_spaces_make_no_difference(typed, key):
    assert names.match(typed, REALMS, "realm") == key


def test_a_near_miss_gets_a_question_and_never_a_guess():
    with pytest.raises(Refusal, match="Did you mean King’s Reach"):
        names.match("Kings Raech", REALMS, "realm")


def test_a_name_that_two_things_share_is_refused():
    with pytest.raises(Refusal, match="could mean Maud or Ivo"):
        names.match("steward", {1: ("Maud", "Steward"), 2: ("Ivo", "Steward")}, "officer")


def test_a_new_name_loses_what_cannot_be_seen():
    assert names.new_name("\ufeff Ald\x01mark\u202e\n on  Sea ") == "Aldmark on Sea"


@pytest.mark.parametrize(("typed", "cause"), [("\u200b", "one letter"), ("x" * 61, "at most 60")])
def test_a_name_that_is_empty_or_too_long_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        names.new_name(typed)


def test_free_text_keeps_its_lines_whatever_ends_them():
    assert names.free_text("Sir,\r\n\r\nyield. ") == "Sir,\n\nyield."
