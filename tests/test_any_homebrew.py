"""Any homebrew that is accepted plays three years. `BREWS=300 ./run test tests/test_any_homebrew.py` runs it long."""

import os
from contextlib import suppress
from functools import reduce
from random import Random

import pytest
import tomli_w

from bot.files import homebrew as files
from bot.service import ticks
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.core import outcomes
from engine.core.play import Play
from engine.crises import omens
from engine.gm import homebrew, story
from engine.gm.additions.listed import listed_kinds
from engine.gm.homebrew import adopt
from engine.gm.mistakes import Faulty
from engine.realms.founding import found
from engine.rules import shipped
from engine.rules.overrides import overlay
from engine.state.decisions import Scene
from engine.steward import regency
from engine.world.people import new_officer
from tests.support.brewing import brew, every_table, order_the_new
from tests.support.random_player import take_turn
from tests.support.worlds import world

FIRST = int(os.environ.get("FIRST_BREW", 0))
TABLES_A_BREW = 16


def accepted(seed, play):
    """Changes to several tables, less any that are refused. Seeds in a row go through all the tables."""
    chance, every = Random(seed), every_table()
    files_ = [brew(chance, every[(seed * TABLES_A_BREW + n) % len(every)]) for n in range(TABLES_A_BREW)]
    while files_:
        written = reduce(overlay, files_)
        try:
            homebrew.revise({}, written)
            overrides = files.tried(play.game, tomli_w.dumps({"format": 2} | written).encode())
            adopt(trial := Play(play.game.copied(), play.rules), overrides)
        except Faulty as faulty:
            blamed = {place.split(".")[0] for place, _ in faulty.mistakes}
            files_ = [file for file in files_ if not file.keys() & blamed] if blamed & written.keys() else files_[1:]
        except Refusal:
            files_ = files_[len(files_) // 2 + 1 :]
        else:
            return trial, written
    pytest.fail("Nothing was accepted")


def bring_into_play(play, new):
    """What no order can reach, the GM hands out."""
    realm = play.realms()[-1]
    targets = [realm.name, play.game.provinces[realm.capital].name, next(iter(realm.officers.values())).name]
    for key, table in new.items():
        name = getattr(play.rules, table)[key].name
        for kind in (kind for kind in listed_kinds(play) if kind.table == table):
            for target in targets:
                with suppress(Refusal):
                    kind.add(play, name, target)
        with suppress(Refusal):
            if table == "events":
                story.spring_event(play, realm, name)
            elif table == "threads":
                outcomes.open_thread(play, realm, key, Scene(province=realm.capital))
            elif table == "crises":
                omens.decree(play, key, 0)
            elif table == "posts":
                new_officer(play, realm, key)
            elif table == "temperaments":
                play.rivals()[0].temperament = key


@pytest.mark.parametrize("seed", range(FIRST, FIRST + int(os.environ.get("BREWS", 2))))
def test_any_homebrew_that_is_accepted_plays_three_years(seed):
    play, written = accepted(seed, world(seed=1 + seed % 3, estates=True, houses=True))
    print(tomli_w.dumps(written))
    tables = [table.key for table in every_table() if table.key in written and not table.single]
    new = {key: table for table in tables for key in written[table] if key not in shipped()[table]}
    found(play, "Latecomer")
    bring_into_play(play, new)
    size = len(play.game.to_json())
    for _ in range(12):
        order_the_new(play, new)
        take_turn(play, seed, tries=6)
        game, rules = play.game.copied(), play.rules
        resolved = ticks.resolve(
            game, rules, Span.SEASON, play.events, [], list(game.realms), regency.everywhere(game)[1:]
        )
        play = Play(resolved.game.copied(), rules)
    assert len(play.game.to_json()) < 5 * size
