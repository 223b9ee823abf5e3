"""Armies, battles, pacts and peace."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.war import acts, allies, approval, deals, marches, orders, recruiting

ORDER_KINDS: tuple[OrderKind, ...] = (
    recruiting.RaiseCompanies(),
    recruiting.HireMercenaries(),
    acts.Envoy(),
    acts.Propose(),
    acts.DECLARE,
    marches.MARCH,
    orders.ATTACK,
    orders.DEPLOY,
)
DECISION_HANDLERS: dict[str, Handler] = {
    deals.OFFER: deals.answer,
    allies.CALL_TO_ARMS: allies.answer_call,
    approval.KIND: approval.answer,
}
