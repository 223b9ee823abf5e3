"""Adding a line to an order that waits. `engine.core.orders.lines` tells it."""

from engine.base import names, own_words
from engine.core.gate import deed
from engine.core.orders import crew
from engine.core.orders.book import order_with_id
from engine.core.orders.crew import Giver
from engine.core.orders.lines import LINE_LIMIT
from engine.core.play import Play
from engine.state.orders import Order
from engine.state.realm import Realm


def own_order(realm: Realm, order_id: str, giver: Giver) -> Order:
    """Nobody puts words in the mouth of another player's Adventurer."""
    order = order_with_id(realm, order_id)
    if order.officer in realm.officers:
        crew.check_commands(giver, realm.officers[order.officer])
    return order


@deed
def write_line(play: Play, realm: Realm, order_id: str, typed: str, giver: Giver) -> None:
    line = names.clean(typed)
    own_order(realm, order_id, giver).line = line and own_words.written(line, LINE_LIMIT, "A line")
