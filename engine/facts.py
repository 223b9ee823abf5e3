"""The table of the kinds of fact, by which a journal is read back."""

from collections.abc import Iterable
from inspect import getmembers, isclass
from types import ModuleType

from engine.core import custom_answers, d100, decisions, ledger, outcome_parts, outcomes
from engine.core.orders import lines, steps
from engine.features import FEATURES
from engine.gm import entries, homebrew, retirement, rivals, story, takeover
from engine.gm.additions import affairs, threats
from engine.gm.additions import kind as additions
from engine.state.events import Fact
from engine.steward import advice
from engine.world import people

# These parts of the engine have no manifest.
_MODULES = (
    *(custom_answers, d100, decisions, ledger, lines, outcome_parts, outcomes, steps),
    *(additions, affairs, entries, homebrew, retirement, rivals, story, takeover, threats),
    advice,
    people,
)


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


FACTS = table_of([*_MODULES, *(module for feature in FEATURES for module in feature.facts)])
