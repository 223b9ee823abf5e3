"""Armies, battles, pacts and peace."""

from engine.decisions import Handler
from engine.orders.kind import OrderKind
from engine.war import acts, deals, marches, orders, recruiting, wars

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
    wars.CALL_TO_ARMS: wars.answer_call,
    acts.APPROVAL: acts.rule,
}
