import pytest

from engine.base.refusal import Refusal
from engine.core.orders.crew import Giver
from engine.court import health, sheets
from engine.court.free_time import FREE_TIME
from engine.handlers import ORDERS
from engine.realms.founding import add_adventurer
from engine.rules import load_rules
from engine.state.orders import Order
from engine.story import mortality
from tests.support.chapters import attempt, chapter, plain_world, play_card, rolls
from tests.support.probes import skill


@pytest.fixture
def game():
    return plain_world()


@pytest.fixture
def hero(game):
    return game.officer("adventurer")


def order_for(game, friend, name, target=None):
    return ORDERS.place(game, game.realm, Order(kind="downtime", name=name, target=target), Giver(friend.id))


def test_every_action_is_tested_here():
    tests = " ".join(globals())
    assert [key for key in load_rules().free_time if f"test_{key.replace('-', '_')}" not in tests] == []


def test_core_training_takes_the_bonus_and_one_more_each_time_and_stops_at_five(game, hero):
    game.order("downtime", "core-training", target="strength")
    game.load("core-training", *[100] * 30)
    strengths = []
    for _ in range(3 + 4 + 5 + 6 + 7 + 1):
        chapter(game)
        strengths.append(hero.characteristics["strength"])
    assert [strengths.index(value) + 1 for value in range(31, 36)] == [3, 7, 12, 18, 25]
    assert len(rolls(game, "Core Training")) == 25
    with pytest.raises(Refusal, match="settled"):
        sheets.check_open(hero)
    with pytest.raises(Refusal, match="no further"):
        game.order("downtime", "core-training", target="strength")


def test_skill_training_takes_8_10_12_and_14_points(game, hero):
    assert game.order("downtime", "skill-training", target="tech-use").preview.odds.target == 30
    game.load("skill-training", *[1] * 30)
    levels = []
    for _ in range(23):
        chapter(game)
        levels.append(hero.skills.get("tech-use"))
    assert [levels.index(bonus) + 1 for bonus in (0, 10, 20, 30)] == [4, 9, 15, 22]
    game.lands()[0].resources = ["gunpowder"]
    assert game.order("construction", "gun-foundry").order.officer == hero.id


def test_assist_and_aides_give_ten_each_and_two_at_most(game, hero):
    friend, aides = add_adventurer(game, game.realm), [aide.id for aide in game.realm.aides]
    order_for(game, friend, "assist")
    for helping, target in (([], 40), (aides[:1], 50), (aides[:2], 50)):
        assert attempt(game, "downtime", "core-training", 1, target="strength", assistants=helping) == target
    with pytest.raises(Refusal, match="already assists"):
        ORDERS.place(
            game, game.realm, Order(kind="downtime", name="train-aides", assistants=aides[:1]), Giver(friend.id)
        )
    chapter(game)
    assert rolls(game, "Core Training")[0]["target"] == 50


def test_craft_item_takes_a_dos_for_every_ten_value(game, hero):
    with pytest.raises(Refusal, match=r"not trained in Trade \(Armorer\)"):
        game.order("downtime", "craft-item", target="longsword")
    hero.skills["trade-armorer"] = 20
    for dos, made in ((5, {}), (0, {}), (3, {"longsword": 1})):
        attempt(game, "downtime", "craft-item", dos, target="longsword")
        chapter(game)
        assert game.realm.armory == made
    assert hero.crafting == {"longsword": 0}


def test_rest_heals_a_tier_and_a_hurt_adventurer_rests_unasked_then_resumes(game, hero):
    game.order("downtime", "core-training", target="strength")
    chapter(game)
    hero.injury = 2
    for injury in (1, 0):
        chapter(game)
        assert hero.injury == injury
    chapter(game)
    assert len(rolls(game, "Core Training")) == 2


def test_extended_care_by_two_is_one_assisted_test_for_a_resting_patient(game, hero):
    nurse, surgeon = add_adventurer(game, game.realm), add_adventurer(game, game.realm)
    nurse.skills["medical"], surgeon.skills["medical"], hero.injury = 0, 20, 2
    for carer in (nurse, surgeon):
        order_for(game, carer, "extended-care", hero.id)
    game.load("extended-care", 60)
    chapter(game)
    assert [(test["who"], test["target"]) for test in rolls(game, "Extended Care")] == [(surgeon.name, 60)]
    assert hero.injury == 0
    hero.injury = 1
    game.order("downtime", "train-aides")
    chapter(game)
    assert hero.injury == 1
    assert "did not rest" in game.facts("order-lapsed")[0]["why"]


def test_suppress_disorder_is_at_minus_twenty_and_holds_through_the_next_chapter(game, hero):
    hero.conditions, hero.afflictions = ["paranoia"], ["paranoia"]
    with pytest.raises(Refusal, match=r"needs Lore \(Psychology\) or Lore \(Religion\)"):
        game.order("downtime", "suppress-disorder", assistants=[game.officer("steward").id])
    assert attempt(game, "downtime", "suppress-disorder", 1) == 10
    chapter(game)
    assert (hero.afflictions, rolls(game, "Paranoia")) == ([], [])
    game.order("downtime", "rest")
    game.load("condition", 41)
    chapter(game)
    assert (hero.afflictions, rolls(game, "Paranoia")[0]["target"]) == (["paranoia"], 40)


def test_train_aides_is_five_harder_for_each_adept_and_ten_points_are_a_promote(game, hero):
    game.officer("steward").tier, game.officer("marshal").tier = 2, 3
    assert game.order("downtime", "train-aides").preview.odds.target == 40
    with pytest.raises(Refusal, match="Only one Adventurer"):
        order_for(game, add_adventurer(game, game.realm), "train-aides")
    game.load("train-aides", 1, 1, 1, 1, 100, 1)
    chapter(game, 5)
    assert (game.realm.coaching, game.realm.advantages) == (9, {})
    chapter(game)
    assert (game.realm.coaching, game.realm.advantages) == (1, {"promote": 1})


def test_an_extra_point_is_an_extra_action_for_one_chapter(game, hero):
    game.order("downtime", "rest")
    assert game.order("downtime", "train-aides").replaced == "Rest"
    hero.free_time = 2
    assert game.order("downtime", "core-training", target="agility").replaced is None
    chapter(game, 2)
    assert (len(rolls(game, "Train Aides")), len(rolls(game, "Core Training"))) == (2, 1)


def test_free_time_is_nobody_elses_to_spend(game):
    with pytest.raises(Refusal, match="another player's Adventurer"):
        game.order("downtime", "rest", officer=add_adventurer(game, game.realm).id)
    with pytest.raises(Refusal, match="Only Adventurers"):
        game.order("downtime", "rest", officer=game.officer("steward").id)


def test_a_windfall_helps_free_time_this_chapter(game):
    play_card(game, "windfall", "chapter")
    game.order("downtime", "core-training", target="strength")
    chapter(game, 2)
    assert [test["target"] for test in rolls(game, "Core Training")] == [40, 30]


@pytest.mark.parametrize("key", load_rules().conditions)
def test_a_failed_condition_costs_its_penalty_until_it_is_passed(game, hero, key):
    row, hero.conditions = game.rules.conditions[key], [key]
    probe = skill("charm", *row.on, post="adventurer")
    for roll, target in ((100, 50 + row.penalty), (1, 50)):
        game.load("condition", roll)
        chapter(game)
        assert probe(game) == target
    assert row.penalty < 0


def test_a_lethal_injury_may_leave_a_disorder(game, hero):
    health.injure(game, hero, 2, "A fall")
    game.load("trauma", 100)
    chapter(game, 2)
    assert len(rolls(game, "Trauma")) == 1
    assert [game.rules.conditions[key].kind for key in hero.conditions] == ["disorder"]


@pytest.mark.parametrize("key", load_rules().aptitudes)
def test_an_aptitude_is_ten_on_training_in_its_group(game, hero, key):
    target = game.rules.aptitudes[key].skills[0]
    before = game.order("downtime", "skill-training", target=target).preview.odds.target
    hero.aptitudes = [key]
    assert game.order("downtime", "skill-training", target=target).preview.odds.target == before + 10


def test_orders_that_name_a_dead_adventurer_lapse_and_hinder_nobody():
    game = plain_world()
    own, late, patient = game.officer("adventurer"), add_adventurer(game, game.realm), game.officer("marshal")
    own.skills["medical"] = late.skills["medical"] = 0
    patient.injury = 2
    ORDERS.place(game, game.realm, Order(kind="downtime", name="extended-care", target=patient.id), Giver(late.id))
    game.order("downtime", "assist", target=late.id)
    mortality.die(game, game.realm, late)
    with pytest.raises(Refusal, match="no longer serves"):
        FREE_TIME.check(game.view(game.realm), game.realm.orders[-1])
    assert game.order("downtime", "extended-care", target=patient.id).preview.odds.target == 30
