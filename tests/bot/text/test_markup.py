from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text import markup
from bot.text.markup import bold, code, italic, markdown, plain, small, split, width


@pytest.mark.parametrize("text", ["1541-05-4", "Lore (Tactics)", "Prosperity 40", "-5 Wealth", "18:00", "a < b, #1"])
def test_what_would_not_format_is_left_alone(text):
    assert markdown(text) == text


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("**x", r"\*\*x"),
        ("@everyone", r"\@everyone"),
        ("<@123>", r"\<@123>"),
        ("[a](http://b)", r"\[a]\(http\://b)"),
        ("discord.gg/abc", r"discord\.gg/abc"),
        (":crown:", r"\:crown:"),
        ("# Big\n> quote\n- item\n-# small\n1. first", "\\# Big\n\\> quote\n\\- item\n\\-# small\n1\\. first"),
        ("||a|| ~~b~~ `c` _d_ \\", r"\|\|a\|\| \~\~b\~\~ \`c\` \_d\_ \\"),
    ],
)
def test_typed_markup_is_escaped(typed, sent):
    assert markdown(typed) == sent


def test_marks_become_markup():
    assert markdown(f"{bold('*a* ')}{italic('b')} {code('/x_y')}") == r"**\*a\*** *b* `/x_y`"
    assert markdown(small("# a\nb")) == "*# a*\n*b*"
    assert markdown(bold(f"a {bold('b')}\nc")) == "**a b**\n**c**"
    assert markdown(markup.when(datetime(2026, 1, 1, tzinfo=UTC), "R")) == "<t:1767225600:R>"
    assert markdown(markup.mention(1) + markup.role(2) + markup.channel(3)) == "<@1><@&2><#3>"
    assert plain(bold("a") + small("b")) == "ab"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([str, bold, italic]), st.text("ab*_🏰 \n", max_size=300)), max_size=8))
def test_splitting_keeps_every_letter_and_closes_its_formatting(spans):
    text = " ".join(style(words) for style, words in spans)
    parts = split(text, 120)
    assert all(width(part) <= 120 for part in parts)
    assert "".join(plain("".join(parts)).split()) == "".join(plain(text).split())
    assert all(part.count(bold("a")[0]) % 2 == 0 for part in parts)


def test_a_bar_is_full_only_when_the_work_is_done():
    assert [markup.bar(n, 200, 4) for n in (-1, 100, 199, 300)] == ["▱▱▱▱", "▰▰▱▱", "▰▰▰▱", "▰▰▰▰"]
