"""The treasury and the land: Collect, Feed, Needs, Upkeep, Authority, unrest and growth."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.economy.acts import Borrow, Calm, Festival, Repay, SetTaxes, Settle
from engine.economy.holdings import BuildHolding
from engine.economy.research import HaltResearch, Research

ORDER_KINDS: tuple[OrderKind, ...] = (
    Research(),
    Settle(),
    Calm(),
    Festival(),
    SetTaxes(),
    Borrow(),
    Repay(),
    HaltResearch(),
    BuildHolding(),
)
DECISION_HANDLERS: dict[str, Handler] = {}
