"""Estates laid out for tests, and the estate's part of a turn run by itself."""

from contextlib import contextmanager

import pytest

from engine import handlers, turn
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.estate import building, granting
from engine.estate.manor import Manor
from engine.state.estate import Square
from engine.state.steps import Step
from tests.support.worlds import world

# Shelter on E5 and E4, and these beside E5.
HOME = {"E5": "serf-housing", "E4": "serf-housing", "D5": "farmstead", "F5": "field", "E6": "free"}
TURNS = {"spring": Date(1541, 5), "summer": Date(1541, 8), "autumn": Date(1541, 11), "winter": Date(1542, 2)}
STEPS = [part for parts in turn.SEASONAL.values() for part in parts if part.__module__.startswith("engine.estate")]


def manor(land=None, **figures):
    """A new estate on known land, with the road along row 1, hills on G5 and no camp. None in `land` gives it up."""
    play = world(estates=True, rivals=0)
    estate = play.realm.estate
    estate.squares = {at: Square(kind=kind, sown=True) for at, kind in (HOME | (land or {})).items() if kind}
    estate.road, estate.hills, estate.infested = [f"{column}1" for column in "ABCDEFGHI"], ["G5"], []
    for figure, value in figures.items():
        setattr(estate, figure, value)
    return Manor(play, play.realm)


def fresh(seed):
    """An estate as it is granted in the game with this seed."""
    play = world(estates=True, rivals=0)
    play.game.seed = seed
    granting.grant(play, play.realm)
    return play


def build(manor, *names, place=None):
    for name in names:
        building.build(manor, building.plan_named(manor.rules, name).id, place)


def run(manor, step, season="spring"):
    play, today = manor.play, manor.play.date
    play.game.date, play.step = TURNS[season], Step.ACT
    step(play)
    play.game.date, play.step = today, None


def gain(manor, figure, step, season="spring"):
    before = getattr(manor.estate, figure)
    run(manor, step, season)
    return getattr(manor.estate, figure) - before


def pass_season(play):
    """The next seasonal turn, with the rest of the world standing still."""
    play.game.date, play.step = play.date.next_turn(), Step.ACT
    for step in (handlers.settle_due, *STEPS):
        step(play)
    play.step = None


@contextmanager
def refused(manor, words):
    before = manor.play.game.realms["r1"].to_data()
    with pytest.raises(Refusal, match=words):
        yield
    assert manor.play.game.realms["r1"].to_data() == before
