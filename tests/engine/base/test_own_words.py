import pytest

from bot.text.card import Card
from bot.text.markup import italic, markdown, plain
from engine.base import own_words
from engine.base.names import fold
from engine.base.own_words import STRUCK, marked, without, written
from engine.base.refusal import Refusal


def test_only_the_marked_words_are_struck():
    text = f"War came. Ann: {marked('War')} Bob: {marked('War and peace')}"
    assert plain(without(text, {"war": STRUCK})) == f"War came. Ann: {STRUCK} Bob: War and peace"


def test_words_are_struck_however_they_were_set():
    words = "\n".join(f"Line {number} of a long speech." for number in range(400))
    pages = [page.text for page in Card(text=f"{'x' * 3000}\n{marked(words[:3000])}").pages()]
    assert len(pages) == 2 and not any("speech" in without(page, {fold(words[:3000]): STRUCK}) for page in pages)
    for shown in (italic(marked(words)), own_words.shortened(marked(words), 50)):
        assert plain(without(shown, {fold(words): STRUCK})) == STRUCK


def test_the_marks_cannot_be_typed_and_hide_no_markup():
    assert own_words.found_in(written(f"a{own_words.CLOSE}b{own_words.OPEN}c", 10)) == ["abc"]
    assert markdown(marked("# x")) == "\\# x"
    with pytest.raises(Refusal, match="at most 10"):
        written("x" * 11, 10)
