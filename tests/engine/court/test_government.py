import pytest

from engine.base.refusal import Refusal
from engine.court import government
from engine.realms.identity import choose_civics
from tests.support.chapters import chapter
from tests.support.worlds import world


def test_a_realm_made_fallen_keeps_what_civics_it_may_and_can_choose_again():
    game = world()
    chapter(game, 2)
    government.change_government(game, game.realm, "fallen")
    assert game.realm.civics == ["civil-service", "thralldom", "cloud-of-eyes"]
    choose_civics(game, game.realm, ["dark-fraternity", "terror-and-dismay", "patronage"])
    assert game.realm.prestige == 2


def test_imports_go_with_the_civic_and_hold_still_once_shopping_starts():
    game = world()
    choose_civics(game, game.realm, ["legacy-of-trade", "corvee", "chivalry"])
    for resource in ("gunpowder", "holy-site", "crystal-veins"):
        government.import_resource(game, game.realm, resource)
    assert game.realm.imported == ["holy-site", "crystal-veins"]
    game.officer("adventurer").acquired = 1
    with pytest.raises(Refusal, match="acquisitions have begun"):
        government.import_resource(game, game.realm, "gunpowder")
    choose_civics(game, game.realm, ["patronage", "corvee", "chivalry"])
    assert game.realm.imported == []
