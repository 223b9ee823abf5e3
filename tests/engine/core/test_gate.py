"""Nothing that a realm's players do gets round the gate."""

import ast
import inspect

import pytest

from engine.base.refusal import Refusal
from engine.core.gate import Deed
from engine.core.play import Play
from engine.estate.manor import Manor
from engine.handlers import DEEDS
from tests.support.source import meant, modules, nodes
from tests.support.worlds import world


def named(function):
    return f"{function.__module__.removeprefix('engine.')}.{function.__name__}"


OPEN_WHILE_LOCKED = {
    "court.open_rolls.roll",
    "court.sheets.rename",
    "realms.identity.rename",
    "story.petitions.petition",
    "story.quotations.offer",
    *("voice.likeness.describe_officer", "voice.likeness.describe_realm"),
    *("voice.place_names.rename_province", "voice.proclamations.proclaim"),
    "war.letters.send",
}
RUN_TICKS = ("engine.steward.regency", "engine.steward.forecast")
NOT_DEEDS = {
    *("core.decisions.waiting", "war.deals.sent"),  # These only read.
    "estate.manor.manage_estate",  # Each dealing is a deed.
    "realms.founding.found",  # There is no realm yet.
    *("estate.advice.follow", "steward.advice.follow"),  # Each piece of advice is a deed.
}


@pytest.mark.parametrize("deed", DEEDS, ids=lambda deed: named(deed.do))
def test_no_deed_is_done_by_a_locked_or_a_fallen_realm(deed):
    game = world(estates=True, houses=True)
    game.realm.orders_locked = True
    assert deed.while_locked == (named(deed.do) in OPEN_WHILE_LOCKED)
    if not deed.while_locked:
        with pytest.raises(Refusal, match="are locked"):
            deed(game, game.realm)
    game.realm.orders_locked, game.realm.provinces = False, []
    with pytest.raises(Refusal, match="has fallen"):
        deed(game, game.realm)


def test_a_locked_realm_may_still_do_what_the_dice_have_no_part_in():
    game = world()
    game.realm.orders_locked = True
    next(deed for deed in DEEDS if named(deed.do) == "realms.identity.rename")(game, game.realm, "Newmark")
    assert game.realm.name == "Newmark"


def test_every_deed_is_in_a_manifest():
    declared = [each for module in modules("engine") for each in vars(module).values() if isinstance(each, Deed)]
    assert [named(deed.do) for deed in declared if deed not in DEEDS] == []


def test_players_commands_and_the_steward_reach_a_play_only_through_deeds():
    players = [
        module for module in modules("cogs") if not module.__name__.startswith(("cogs.gm", "cogs.game", "cogs.setting"))
    ]
    stewards = [module for module in modules("engine.steward") if module.__name__ not in RUN_TICKS]
    ungated = {
        f"{module.__name__} uses {named(used)}"
        for module in (*players, *modules("bot.ui"), *stewards)
        for used in _engine_code_used_by(module)
        if {Play, Manor} & {*inspect.get_annotations(used).values()} and named(used) not in NOT_DEEDS
    }
    assert ungated == set(), "Mark each with @deed, and list it in its feature's manifest"


def _engine_code_used_by(module):
    for node in nodes(module):
        used = meant(node, module)
        if isinstance(node, ast.Call) and inspect.isclass(made := meant(node.func, module)):
            used = made.__init__
        home = used.__module__ if inspect.isfunction(used) or inspect.ismethod(used) else ""
        if home.startswith("engine.") and home != module.__name__:
            yield used
