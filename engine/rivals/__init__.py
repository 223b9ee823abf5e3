"""The realms that no player runs: who acts, their moves, coalitions and growth."""

from engine.decisions import Handler
from engine.orders.kind import OrderKind
from engine.rivals.move import resuming
from engine.rivals.moves import challenge, demand, goodwill, mediation

ORDER_KINDS: tuple[OrderKind, ...] = ()
DECISION_HANDLERS: dict[str, Handler] = {
    "rival-ask-alms": resuming(goodwill.alms_answered),
    "rival-challenge": resuming(challenge.answered),
    "rival-demand": resuming(demand.answered),
    "rival-mediate": resuming(mediation.answered),
}
