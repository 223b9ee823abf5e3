from bot.model.journal import Page, unpack
from engine import turn
from tests.support.worlds import world


def test_a_page_gives_back_its_events_in_their_order():
    play = world(realms=2)
    turn.advance(play)
    assert unpack(Page.of(play.events).packed) == play.events
