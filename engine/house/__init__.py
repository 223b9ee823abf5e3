"""The ruler's noble House: seven Resources, one action a month, and a Fortune each season."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.house.orders import HOUSE_ACTIONS

ORDER_KINDS: tuple[OrderKind, ...] = (HOUSE_ACTIONS,)
DECISION_HANDLERS: dict[str, Handler] = {}
