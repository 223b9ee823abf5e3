"""Armies, battles, pacts and peace."""

from engine.decisions import Handler
from engine.orders.kind import OrderKind

ORDER_KINDS: tuple[OrderKind, ...] = ()
DECISION_HANDLERS: dict[str, Handler] = {}
