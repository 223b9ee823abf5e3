import pkgutil
from importlib import import_module
from types import ModuleType

import pytest

import engine
from engine.core import ledger
from engine.facts import FACTS, table_of
from engine.state.events import Fact


def test_every_module_that_defines_a_fact_is_in_the_table():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(engine.__path__, "engine.")]
    missing = {fact.__module__ for kind, fact in table_of(modules).items() if kind not in FACTS}
    assert not missing, "add these to `facts` in their feature's manifest, or to engine/facts.py"


def test_two_facts_cannot_share_a_kind():
    other = ModuleType("other")
    other.Changed = type("Changed", (Fact,), {"__module__": "other"})
    with pytest.raises(TypeError, match="and other both define changed"):
        table_of([ledger, other])
