"""The realms that no player runs: who acts, their moves, coalitions and growth."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.rivals.move import decision_kind, resuming
from engine.rivals.moves import challenge, demand, goodwill, mediation
from engine.rules.rivals import Does

ORDER_KINDS: tuple[OrderKind, ...] = ()
DECISION_HANDLERS: dict[str, Handler] = {
    decision_kind(Does.ASK_ALMS): resuming(goodwill.alms_answered),
    decision_kind(Does.CHALLENGE): resuming(challenge.answered),
    decision_kind(Does.DEMAND): resuming(demand.answered),
    decision_kind(Does.MEDIATE): resuming(mediation.answered),
}
