"""The treasury and the land: Collect, Feed, Needs, Upkeep, Authority, unrest and growth."""

from engine.decisions import Handler
from engine.orders.kind import OrderKind

ORDER_KINDS: tuple[OrderKind, ...] = ()
DECISION_HANDLERS: dict[str, Handler] = {}
