import pytest
from pydantic_core import PydanticSerializationError

from bot.model.journal import Page, unpack
from engine import turn
from engine.core.d100 import Rolled
from engine.state.events import EVERYONE
from tests.support.worlds import world


def test_a_page_gives_back_its_events_in_their_order():
    play = world(realms=2)
    turn.advance(play)
    assert unpack(Page.of(play.events).packed) == play.events


def test_a_fact_that_could_not_be_read_back_is_not_written():
    play = world()
    play.tell(Rolled(what="Luck", dice="d6", roll="six"), EVERYONE)
    with pytest.raises(PydanticSerializationError):
        Page.of(play.events)
