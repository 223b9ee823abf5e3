"""The table of the kinds of fact, by which a journal is read back."""

from collections.abc import Iterable
from importlib import import_module
from inspect import getmembers, isclass
from types import ModuleType

from engine.state.events import Fact

# fmt: off
_MODULES = {
    "core": ["custom_answers", "d100", "decisions", "ledger", "orders.steps", "outcomes"],
    "court": ["advantages", "constructions", "cultists", "government", "health", "internal", "offers", "propositions",
        "pursuits", "review", "roster", "secrets", "subterfuge", "upgrades"],
    "economy": ["acts", "collect", "feed", "holdings", "ledgers", "payments", "provinces", "rank", "research",
        "upkeep"],
    "estate": ["building", "dealings", "events", "fighting", "infestation", "land", "manor", "revolt", "season"],
    "gm": ["additions.affairs", "additions.kind", "additions.threats", "entries", "homebrew", "rivals", "story"],
    "house": ["actions.abroad", "actions.banners", "actions.growth", "actions.holdings", "actions.lands",
        "actions.troops", "actions.wealth", "books", "fortunes", "pool", "ties", "works"],
    "realms": ["founding", "identity"],
    "rivals": ["acting", "borders", "coalitions", "growth", "move", "moves.challenge", "moves.demand",
        "moves.goodwill", "moves.home", "moves.mediation", "moves.plots", "moves.pressure", "moves.warpath",
        "rulers"],
    "steward": ["advice"],
    "story": ["dragons", "events", "family", "matters", "mortality", "petitions", "service", "threads"],
    "war": ["aftermath", "allies", "approval", "deals", "fronts", "letters", "marches", "occupation", "orders",
        "pacts", "pay", "peace", "recruiting", "reports", "treaties", "wars"],
    "world": ["people"],
}
# fmt: on


def table_of(modules: Iterable[ModuleType]) -> dict[str, type[Fact]]:
    """The facts that these modules define, by kind. One that others are made from is only their pattern."""
    facts = [
        member
        for module in modules
        for _, member in getmembers(module, isclass)
        if issubclass(member, Fact) and member.__module__ == module.__name__
    ]
    patterns = {base for fact in facts for base in fact.__bases__}
    table: dict[str, type[Fact]] = {}
    for fact in facts:
        if fact not in patterns and (other := table.setdefault(fact.kind, fact)) is not fact:
            raise TypeError(f"{other.__module__} and {fact.__module__} both define {fact.kind}. Rename the newer.")
    return table


FACTS = table_of(import_module(f"engine.{feature}.{name}") for feature, names in _MODULES.items() for name in names)
