"""What one feature adds to the game. Each has a `manifest.py` that says so, and `engine.features` lists them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import ModuleType

from engine.core.decisions import Handler
from engine.core.effects import Total
from engine.core.gate import Deed
from engine.core.orders.kind import OrderKind
from engine.core.play import Play
from engine.core.view import View
from engine.state.decisions import Decision, Option
from engine.state.realm import Realm
from engine.state.rival import Rival


@dataclass(frozen=True, kw_only=True)
class Feature:
    orders: tuple[OrderKind, ...] = ()
    bills: tuple[Callable[[View], Total], ...] = ()  # the coin that it will take between now and the Act step
    # Every kind that it puts, with None where the stakes of the options say everything.
    decisions: Mapping[str, Handler | None] = field(default_factory=dict)
    # How an answer would leave the view, where that bears on orders by more than its price.
    answers: Mapping[str, Callable[[View, Decision, Option], View]] = field(default_factory=dict)
    deeds: tuple[Deed[..., object], ...] = ()
    facts: tuple[ModuleType, ...] = ()  # the modules that define its kinds of `Fact`
    # A rival has become a player realm, or the reverse, under the same id. Each is given what was, then what now is.
    on_takeover: Callable[[Play, Rival, Realm], None] | None = None
    on_retirement: Callable[[Play, Realm, Rival], None] | None = None
