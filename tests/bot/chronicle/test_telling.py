from types import UnionType
from typing import ClassVar, Union, get_args, get_origin, get_type_hints

import pytest
from jinja2 import meta

from bot.chronicle.telling import render, tellings
from bot.chronicle.templates import TEMPLATES
from bot.model.journal import Page, unpack
from engine.base.calendar import Date
from engine.facts import FACTS
from engine.state.events import EVERYONE
from tests.support.worlds import world

BAREST = {str: "", int: 0, bool: False, Date: Date(0, 1, 1)}
ODDEST = {str: "{{ $ % \n", int: -(10**15), bool: True, Date: Date(99999, 12, 4)}


def templates(kind):
    telling = tellings()[kind]
    return telling.report, telling.annal, telling.headline, *telling.chronicle, *telling.then, *telling.again


def made(kind, values):
    """A value of this type, which is as empty as it can be if `values` are the barest."""
    origin, members = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if values is BAREST else made(members[0], values)
    if origin is tuple:
        return tuple(made(member, values) for member in members)
    if origin in (list, dict):
        item = made(tuple[members], values)
        return origin([] if values is BAREST else [item] if origin is dict else item)
    if kind not in values:
        hints = get_type_hints(kind)
        return kind(**{name: made(hint, values) for name, hint in hints.items() if get_origin(hint) is not ClassVar})
    return values[kind]


def test_every_fact_has_its_words_and_all_words_have_their_fact():
    assert set(FACTS) == set(tellings())


@pytest.mark.parametrize("kind", sorted(FACTS.keys() & tellings().keys()))
def test_words_use_only_what_the_fact_holds(kind):
    fact = FACTS[kind]
    for template in templates(kind):
        used = meta.find_undeclared_variables(TEMPLATES.parse(template))
        assert used <= {*fact.__struct_fields__, "season", "today"}, template
    assert bool(tellings()[kind].chronicle) == bool(fact.weight), "news needs both a weight and phrasings"


@pytest.mark.parametrize("values", [BAREST, ODDEST], ids=["barest", "oddest"])
def test_any_fact_that_a_journal_can_hold_is_read_back_and_told(values):
    game = world()
    game.events = []
    for fact in FACTS.values():
        game.tell(made(fact, values), EVERYONE)
    assert unpack(Page.of(game.events).packed) == game.events
    for event in game.events:
        for template in templates(event.kind):
            render(template, event)
