from collections import Counter

import pytest

from engine.base.refusal import Refusal
from engine.court import acquisitions
from engine.realms.founding import add_adventurer
from engine.rules import load_rules
from tests.support.chapters import chapter, plain_world
from tests.support.probes import skill, wealth


def with_wealth(amount):
    game = plain_world()
    for province, halves in zip(game.lands(), (2, 0, 0), strict=True):
        province.halves = halves
    game.realm.prosperity = amount
    assert wealth(game) == amount
    return game


def acquire(game, *items, by=None):
    acquisitions.acquire(game, game.realm, by or game.officer("adventurer"), Counter(items))


def test_wealth_34_gives_each_adventurer_three_acquisitions_a_chapter():
    game = with_wealth(34)
    with pytest.raises(Refusal, match="leaves 3"):
        acquire(game, *["spear"] * 4)
    acquire(game, "spear", "primer", "spear")
    with pytest.raises(Refusal, match="leaves 0"):
        acquire(game, "spear")
    acquire(game, *["spear"] * 3, by=add_adventurer(game, game.realm))
    chapter(game)
    acquire(game, "spear")
    assert game.realm.armory == {"spear": 6, "primer": 1}


def test_value_40_needs_wealth_40_and_can_then_be_bought_four_times():
    with pytest.raises(Refusal, match="needs Wealth 40; you have 39"):
        acquire(with_wealth(39), "leather-jack")
    game = with_wealth(40)
    acquire(game, *["leather-jack"] * 4)
    assert game.realm.armory == {"leather-jack": 4}


def test_what_permanent_wealth_covers_is_unlimited_discounts_included():
    game = with_wealth(5)
    game.lands()[0].resources = ["crystal-veins"]
    acquire(game, *["dagger"] * 20, "light-crystal")
    assert game.officer("adventurer").acquired == 0


@pytest.mark.parametrize("key", [key for key, item in load_rules().items.items() if not item.protection])
def test_an_item_adds_its_bonus(key):
    game = plain_world()
    item = game.rules.items[key]
    probes = [skill("willpower", tag) for tag in item.on]
    game.realm.armory[key] = 1
    assert item.bonus > 0
    assert {probe(game) for probe in probes} == {30 + item.bonus}
    known = {*game.rules.skills, *game.rules.characteristics, "proposition", "battle", "disorder"}
    assert set(item.on) <= known


def test_only_the_best_item_counts():
    game = plain_world()
    game.realm.armory = {"dagger": 3, "longsword": 1, "knights-sword": 0}
    assert skill("weapon-skill")(game) == 40
