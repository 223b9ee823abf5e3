from dataclasses import replace

import pytest

from bot.files import handwritten
from bot.files.kinds import Kind, kind_of
from bot.store.uploads import Upload
from engine.base.refusal import Refusal
from engine.state.upgrades import UPGRADES
from engine.state.upgrades.chain import Chain
from engine.state.upgrades.step import Step

CLEAN = '[[realms]]\nname = "Côte d’Or"\ntitle = """Two\nlines"""\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notepad_file_reads_like_a_clean_one(encoding):
    saved = CLEAN.replace("\n", "\r\n").encode(encoding)
    assert handwritten.read(saved) == {"realms": [{"name": "Côte d’Or", "title": "Two\nlines"}]}
    assert kind_of(Upload("world.toml.txt", saved)) is Kind.SCENARIO
    assert kind_of(Upload("game.txt", ' {"game": 1}'.encode(encoding))) is Kind.EXPORT


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (CLEAN.encode("cp1252"), "Line 2: This is not UTF-8"),
        (CLEAN.encode()[:-8], "cut off"),
        ("a = 1\nname = “Varn”".encode(), "Line 2, column 8.*straight quotes"),
        (b"a = 1\na = 2", "line 2|At its end"),
        (b"a = " + b"9" * 5000, "far too long"),
        (b'a = ["' + b"x" * 1001 + b'"]', r"a\[0\]: Text is at most 1,000"),
        (b"#" * (handwritten.LARGEST_FILE + 1), "at most 2 MB"),
        (b"a = " + b"[" * 17 + b"]" * 17, "16 levels"),
        (b"a = " + b"[" * 100_000, "16 levels"),
        (b"a = {" + b"b." * 500_000 + b"c = 1}", "16 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, why):
    with pytest.raises(Refusal, match=why):
        handwritten.read(data)


def test_text_cannot_carry_the_marks_of_formatting():
    assert handwritten.read(rb'name = "\u0005@1\u0005 \u0001x"') == {"name": "@1 x"}


@pytest.mark.parametrize(("mark", "upgrades"), [("", 1), ("format = 1", 1), ("Format = 2", 0)])
def test_a_file_is_upgraded_from_the_format_that_it_says(mark, upgrades, monkeypatch):
    seen = []
    monkeypatch.setattr("engine.state.upgrades.UPGRADES", [replace(UPGRADES[0], steps=[Step(rules=seen.append)])])
    assert handwritten.upgraded(handwritten.read(f"{mark}\ncoin = 1".encode()), Chain.rules_file) == {"coin": 1}
    assert len(seen) == upgrades


@pytest.mark.parametrize(("mark", "words"), [(3, "newer release"), ("2", "whole number"), (0, "whole number")])
def test_a_format_that_cannot_be_read_is_refused(mark, words):
    with pytest.raises(Refusal, match=words):
        handwritten.upgraded({"format": mark}, Chain.rules_file)
