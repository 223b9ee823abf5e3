"""A player's own line on an order. It is told once, with the order's result, to those who learn whose deed it was."""

from collections.abc import Sequence

from engine.base.optional import look_up
from engine.core.play import Play
from engine.state.events import Event, Fact, only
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


def speak(play: Play, realm: Realm, order: Order, results: Sequence[Event] = ()) -> None:
    """With no `results` to go by, only the realm hears it."""
    if not order.line:
        return
    owned = (event for event in results if realm.id in event.about and event.audience.includes(realm.id))
    news = (event for event in owned if event.weight or not event.audience.everyone)
    widest = max(news, key=lambda e: (e.audience.everyone, len(e.audience.realms), e.weight), default=None)
    spoken = LineSpoken(told=order.line, speaker=speaker(realm, order.officer), realm=realm.name)
    play.tell(spoken, widest.audience if widest else only(realm.id), [realm.id], widest.id if widest else None)
    order.line = ""
