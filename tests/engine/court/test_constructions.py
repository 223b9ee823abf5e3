import pytest

from engine.base.refusal import Refusal
from engine.core.effects import active_constructions
from engine.core.orders.crew import Giver
from engine.court import constructions, roster
from engine.handlers import ORDERS
from engine.rules import load_rules
from tests.support.chapters import attempt, chapter, plain_world, play_card

# Prosperity, Enthusiasm, Value, DoS and skills.
PRINTED = {
    "warbred-stables": (10, 5, 80, 20, "animal-handling trade-agriculture"),
    "arms-factory": (15, 15, 100, 25, "trade-armorer tech-use"),
    "gun-foundry": (20, 15, 120, 30, "trade-gunner tech-use"),
    "grand-palace": (15, 15, 100, 30, "trade-architect lore-architecture"),
    "ministry-of-works": (10, 5, 80, 20, "trade-administration trade-architect lore-architecture"),
    "grand-cathedral": (15, 15, 100, 30, "lore-dominant-religion trade-architect lore-architecture"),
    "national-library": (15, 15, 100, 30, "lore-culture trade-author lore-architecture"),
    "ministry-of-secrets": (10, 5, 80, 20, "deceive security lore-administration"),
    "ministry-of-information": (10, 5, 80, 20, "command deceive lore-administration"),
    "shadow-ministry": (10, 5, 80, 20, "command deceive demolitions lore-administration"),
    "recruiting-centers": (5, 10, 60, 20, "command lore-tactics"),
}


@pytest.mark.parametrize("key", load_rules().constructions)
def test_each_can_be_built_by_officers_that_play_provides_at_its_printed_price(key):
    prosperity, enthusiasm, value, dos, skills = PRINTED[key]
    game = plain_world()
    assert " ".join(game.rules.constructions[key].skills) == skills
    assert constructions.value(game.view(game.realm), key).value == value
    game.lands()[1].resources = ["quality-metals", "gunpowder", "chocobo-pasture"]
    play_card(game, "employ", "artisan")
    attempt(game, "construction", key, 1)
    chapter(game)
    game.realm.works[key] = dos - 2
    for built in ([], [key]):
        game.load(
            "construction", ORDERS.kinds["construction"].preview(game.view(game.realm), *game.realm.orders).odds.target
        )
        chapter(game)
        assert game.realm.constructions == built
    assert (game.realm.prosperity, game.realm.enthusiasm) == (40 - prosperity, 40 - enthusiasm)
    assert (game.realm.works, game.realm.orders) == ({}, [])
    with pytest.raises(Refusal, match="only one"):
        game.order("construction", key)


def test_value_is_checked_once_and_funding_counts_toward_it():
    game = plain_world()
    game.realm.prosperity = 24
    with pytest.raises(Refusal, match="needs Wealth 80; you have 72"):
        game.order("construction", "ministry-of-works")
    play_card(game, "funding", "chapter")
    game.order("construction", "ministry-of-works")
    chapter(game, 2)
    assert game.realm.prosperity == 14
    assert len(game.facts("construction-advanced")) == 2


def test_work_that_can_no_longer_start_lapses_and_costs_nothing():
    game = plain_world()
    game.order("construction", "ministry-of-works")
    game.realm.prosperity = 20
    chapter(game)
    assert (game.realm.prosperity, game.realm.enthusiasm, game.realm.works) == (20, 40, {})
    assert "needs Wealth 80" in game.facts("order-lapsed")[0]["why"]


def test_built_begun_and_ordered_each_take_a_slot_until_abandoned():
    game = plain_world()
    game.realm.constructions, game.realm.works = ["grand-palace"], {"shadow-ministry": 3}
    game.order("construction", "recruiting-centers")
    with pytest.raises(Refusal, match="slots 3"):
        game.order("construction", "ministry-of-works")
    constructions.abandon(game, game.realm, "shadow-ministry", ORDERS, Giver())
    game.order("construction", "ministry-of-works")
    assert (game.realm.prosperity, game.realm.works) == (40, {})


def test_the_newest_go_dormant_when_size_falls():
    game = plain_world()
    game.realm.constructions = ["recruiting-centers", "shadow-ministry", "grand-palace"]
    game.lands()[0].halves = 1
    chapter(game)
    assert active_constructions(game.view(game.realm)) == ["recruiting-centers", "shadow-ministry"]
    assert game.realm.prestige == 1


def test_dismissing_the_leader_keeps_the_work_done():
    game = plain_world()
    attempt(game, "construction", "ministry-of-works", 2)
    chapter(game)
    roster.dismiss(game, game.realm, game.officer("steward"))
    assert (game.realm.works, game.realm.orders) == ({"ministry-of-works": 2}, [])


def test_orders_cannot_together_cost_more_than_the_realm_has():
    game = plain_world()
    for province in game.lands()[:2]:
        game.order("upgrade", "trade-city", target=province.id)
    with pytest.raises(Refusal, match="Prosperity 20; you have 40, and your other orders take 40"):
        game.order("upgrade", "trade-city", target=game.lands()[2].id)
    with pytest.raises(Refusal, match=r"would make Trade City: .* lapse"):
        game.order("construction", "ministry-of-works")


def test_work_cannot_be_abandoned_while_an_undo_has_locked_the_orders():
    game = plain_world()
    game.realm.works, game.realm.orders_locked = {"grand-palace": 3}, True
    with pytest.raises(Refusal, match="locked"):
        constructions.abandon(game, game.realm, "grand-palace", ORDERS, Giver())
