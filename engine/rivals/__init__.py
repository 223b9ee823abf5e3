"""The realms that no player runs: who acts, their moves, coalitions and growth."""

from engine.decisions import Handler
from engine.orders.kind import OrderKind
from engine.rivals.moves import goodwill

ORDER_KINDS: tuple[OrderKind, ...] = ()
DECISION_HANDLERS: dict[str, Handler] = {
    "rival-ask-alms": goodwill.alms_answered,
}
