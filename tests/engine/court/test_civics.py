from collections import Counter

import pytest

from engine.base.refusal import Refusal
from engine.court import acquisitions, civics, government
from tests.support.worlds import world

PLAIN = ["civil-service", "corvee", "chivalry"]


def acquire(game, item):
    acquisitions.acquire(game, game.realm, game.officer("adventurer"), Counter([item]))


def test_civics_whose_wealth_has_been_spent_cannot_be_swapped_away():
    game = world()
    civics.adopt(game, game.realm, "oligarchy", ["merchant-leagues", "civil-service", "oligopoly"])
    acquire(game, "knights-sword")  # Value 160, with Wealth 40 × 5
    with pytest.raises(Refusal, match="acquisitions rest on"):
        civics.adopt(game, game.realm, "monarchy", PLAIN)
    civics.adopt(game, game.realm, "oligarchy", ["merchant-leagues", "patronage", "stratocracy"])
    assert "patronage" in game.realm.civics


def test_nor_can_a_discount_that_has_been_used():
    game = world()
    civics.adopt(game, game.realm, "monarchy", ["legacy-of-trade", "corvee", "chivalry"])
    government.import_resource(game, game.realm, "crystal-veins")
    acquire(game, min((row.value, key) for key, row in game.rules.items.items() if "crystal" in row.tags)[1])
    game.officer("adventurer").acquired = 1
    with pytest.raises(Refusal, match="acquisitions rest on"):
        civics.adopt(game, game.realm, "monarchy", PLAIN)


def test_choosing_again_neither_calms_a_province_nor_refills_prestige():
    game = world()
    foreign = next(province for province in game.lands() if province.religion != game.realm.religion)
    foreign.unrest, game.realm.prestige = 80, 0
    civics.adopt(game, game.realm, "monarchy", PLAIN)
    assert (foreign.unrest, game.realm.prestige) == (80, 0)
    civics.adopt(game, game.realm, "monarchy", ["religious-tolerance", "patronage", "chivalry"])
    assert (foreign.unrest, game.realm.prestige) == (70, 1)
