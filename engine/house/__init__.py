"""The ruler's noble House: seven Resources, one action a month, and a Fortune each season."""

from engine.decisions import Handler
from engine.house.orders import HOUSE_ACTIONS
from engine.orders.kind import OrderKind

ORDER_KINDS: tuple[OrderKind, ...] = (HOUSE_ACTIONS,)
DECISION_HANDLERS: dict[str, Handler] = {}
