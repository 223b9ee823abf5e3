import pytest

from engine.base.colours import read_colour
from engine.base.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "colour"),
    [
        *((typed, "#cc3333") for typed in ("#cc3333", " CC3333 ", "#C33", "c33", "0xCC3333", "rgb(204, 51, 51)")),
        *((typed, "#006400") for typed in ("Dark Green", "dark-green", "darkgreen")),
        *(("Crimson", "#dc143c"), ("grey", "#808080"), ("Tenné", "#c96a1b"), ("pale red", "#ff6666")),
        *(("None", None), ("", None)),
    ],
)
def test_a_colour_is_read_as_people_type_it(typed, colour):
    assert read_colour(typed) == colour


@pytest.mark.parametrize("typed", ["blurple", "#12345", "256, 0, 0", "red; x: y", "dark"])
def test_what_is_no_colour_is_refused(typed):
    with pytest.raises(Refusal, match="such as crimson"):
        read_colour(typed)
