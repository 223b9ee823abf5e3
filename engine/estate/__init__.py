"""The ruler's own estate, a module that the GM switches on: land, people, upgrades, revolts and Infested squares."""

from engine.core.decisions import Handler
from engine.core.orders.kind import OrderKind
from engine.estate import demands
from engine.estate.infestation import Invade
from engine.estate.revolt import Quell

ORDER_KINDS: tuple[OrderKind, ...] = (Invade(), Quell())
DECISION_HANDLERS: dict[str, Handler] = {demands.KIND: demands.answer}
