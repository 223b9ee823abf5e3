import importlib
import pkgutil
from dataclasses import fields

import pytest
from jinja2 import meta

import engine
from bot.chronicle.telling import TEMPLATES, tellings
from engine.state.events import Fact

for module in pkgutil.walk_packages(engine.__path__, "engine."):
    importlib.import_module(module.name)


def kinds(base=Fact):
    """Every kind of fact. One that others are made from is only their pattern."""
    for fact in base.__subclasses__():
        yield from kinds(fact) if fact.__subclasses__() else [fact]


FACTS = {fact.kind: fact for fact in kinds() if fact.__module__.startswith("engine.")}


def test_no_two_facts_share_a_name():
    assert sorted(fact.kind for fact in kinds() if fact.__module__.startswith("engine.")) == sorted(FACTS)


def test_every_fact_has_its_words_and_all_words_have_their_fact():
    assert set(FACTS) - set(tellings()) == set()
    assert set(tellings()) - {fact.kind for fact in (*FACTS.values(), *Fact.__subclasses__())} == set()


@pytest.mark.parametrize("kind", sorted(FACTS.keys() & tellings().keys()))
def test_words_use_only_what_the_fact_holds(kind):
    telling, fact = tellings()[kind], FACTS[kind]
    for template in (telling.report, telling.annal, *telling.chronicle):
        used = meta.find_undeclared_variables(TEMPLATES.parse(template))
        assert used <= {field.name for field in fields(fact)} | {"season", "today"}, template
    assert bool(telling.chronicle) == bool(fact.weight), "news needs both a weight and phrasings"
