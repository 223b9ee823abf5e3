"""The treasury and the land: Collect, Feed, Needs, Upkeep, Authority, unrest and growth."""

from engine.decisions import Handler
from engine.dominion.acts import Borrow, Calm, Festival, Repay, SetTaxes, Settle
from engine.dominion.holdings import BuildHolding
from engine.dominion.research import HaltResearch, Research
from engine.orders.kind import OrderKind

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
