import pytest

from bot.text.forms import Field
from bot.text.routing import PICKED, Expired, route, unroute
from engine.base.calendar import Span


@route("act")
def act(words: str, count: int, again: bool, span: Span, place: str | None = None): ...
@route("write")
def write(to: str, *, words: Field): ...


@pytest.mark.parametrize("args", [["a|b%7C", 5, True, Span.YEAR, "p1"], ["", 0, False, Span.MONTH, None]])
def test_arguments_come_back_whatever_they_hold(args):
    name, *written = unroute(act(*args).button("Go").route)
    assert name == "act" and act.read(written, {}) == args


def test_a_control_is_written_as_the_release_wrote_it():
    assert act("a", 5, True, Span.YEAR, None).button("Go").route == "act|a|5|1|year|"
    assert act("a", 5, False, PICKED).menu("Go", []).route == "act|a|5|0"
    assert write("r1", words=Field("Words")).form("Write").route == "write|r1"


@pytest.mark.parametrize("written", ["a|5|1", "a|five|1|year", "a||1|year", "a|5|1|week", "a|5|1|year|p1|more"])
def test_arguments_that_no_longer_fit_have_expired(written):
    with pytest.raises(Expired):
        act.read(unroute(written), {})


@pytest.mark.parametrize("typed", [{}, {"letter": "Hail"}, {"words": "Hail", "seal": "Red"}])
def test_a_form_with_other_fields_has_expired(typed):
    with pytest.raises(Expired):
        write.read(["r1"], typed)


def test_a_control_that_could_not_work_is_not_built():
    with pytest.raises(ValueError, match="pass ids"):
        act("x" * 90, 5, True, Span.YEAR).button("Go")
    with pytest.raises(ValueError, match="PICKED"):
        act("a", 5, True, Span.YEAR).menu("Go", [])
    with pytest.raises(TypeError, match="in order"):
        write("r1", words="Hail")
