"""What befalls a realm: threads, the event tables, factions, domain matters and the dynasty."""

from engine.decisions import Handler
from engine.orders.kind import OrderKind

ORDER_KINDS: tuple[OrderKind, ...] = ()
DECISION_HANDLERS: dict[str, Handler] = {}
