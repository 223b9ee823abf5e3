"""A player's own line on an order. It is told once, with the order's result, to those who learn whose deed it was."""

from collections.abc import Sequence

from engine.base.optional import look_up
from engine.core.play import Play
from engine.state.events import EVERYONE, Event, Fact
from engine.state.orders import Order
from engine.state.realm import Realm

LINE_LIMIT = 300


class LineSpoken(Fact, weight=2):
    leads_on = False

    told: str
    speaker: str
    realm: str


def speaker(realm: Realm, officer_id: str | None = None) -> str:
    """That officer, or else whoever rules."""
    officer = look_up(realm.officers, officer_id) or look_up(realm.officers, realm.ruler)
    return officer.styled if officer else "The council"


def speak(play: Play, realm: Realm, order: Order, news: Event | None = None, to: str | None = None) -> None:
    """To everyone, with the public `news` of the order. With none, to the realm and any other that it was put `to`."""
    if order.line:
        spoken = LineSpoken(told=order.line, speaker=speaker(realm, order.officer), realm=realm.name)
        play.tell(spoken, EVERYONE if news else play.privately(realm.id, to), [realm.id], news.id if news else None)
        order.line = ""


def news_of(realm: Realm, results: Sequence[Event]) -> Event | None:
    """The weightiest that everyone hears, and knows to be the realm's."""
    public = (event for event in results if event.weight and event.audience.everyone and realm.id in event.about)
    return max(public, key=lambda event: event.weight, default=None)
