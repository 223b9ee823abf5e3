import pytest

from engine.base.refusal import Refusal
from engine.core.effects import Part
from engine.court import roster
from engine.rules import load_rules
from tests.support.chapters import attempt, chapter, rolls
from tests.support.court import court, run, target_of

# In printed order.
SKILLS = {
    "special-taxes": "commerce lore-administration",
    "foster-growth": "commerce lore-administration",
    "rouse-populace": "charm command deceive trade-artist",
    "convert-province": "charm command deceive lore-dominant-religion trade-preacher",
    "spread-culture": "charm deceive lore-culture trade-artist",
    "seek-talent": "inquiry trade-valet",
    "counter-spy": "command security lore-tactics",
    "espionage": "inquiry stealth",
    "demoralise": "charm deceive intimidate stealth",
    "sabotage": "demolitions security",
    "incite-unrest": "inquiry charm command deceive",
}


@pytest.fixture
def game():
    return court()


def test_the_projects_are_the_printed_ones_in_printed_order():
    assert [(key, " ".join(row.skills)) for key, row in load_rules().projects.items()] == list(SKILLS.items())


@pytest.mark.parametrize(("dos", "won"), [(0, {}), (1, {"funding": 1}), (3, {"funding": 1}), (4, {"windfall": 1})])
def test_special_taxes(game, dos, won):
    run(game, "special-taxes", dos)
    assert game.realm.advantages == won


def test_special_taxes_hinder_the_rest_of_the_chapter_even_in_failure_and_the_odds_say_so(game):
    assert attempt(game, "project", "special-taxes", 0, repeat=True) == 99
    assert attempt(game, "project", "rouse-populace", 1) == 89
    assert attempt(game, "construction", "ministry-of-secrets", 1) == 89
    chapter(game)
    assert [test["target"] for test in rolls(game, "")] == [99, 89, 89]
    assert not game.realm.modifiers


@pytest.mark.parametrize(("name", "rating"), [("foster-growth", "prosperity"), ("rouse-populace", "enthusiasm")])
@pytest.mark.parametrize(("dos", "gain"), [(0, 0), (1, 1), (3, 1), (4, 2), (7, 2), (8, 3)])
def test_growth_and_rousing(game, name, rating, dos, gain):
    run(game, name, dos)
    assert getattr(game.realm, rating) == 40 + gain


@pytest.mark.parametrize(
    ("trait", "names"),
    [("culture", {"foster-growth", "spread-culture"}), ("religion", {"rouse-populace", "convert-province"})],
)
def test_each_minority_province_is_ten_off_two_projects(game, trait, names):
    before = {name: target_of(game, name).target for name in SKILLS}
    for province in game.lands()[1:]:
        setattr(province, trait, "Other")
    assert {name: target_of(game, name).target - before[name] for name in SKILLS} == {
        name: -20 if name in names else 0 for name in SKILLS
    }


@pytest.mark.parametrize(("name", "trait"), [("convert-province", "religion"), ("spread-culture", "culture")])
def test_a_province_of_size_one_half_turns_at_ten_dos(game, name, trait):
    province = game.lands()[2]
    province.halves = 1
    setattr(province, trait, "Other")
    run(game, name, 9, repeat=True)
    assert getattr(province, trait) == "Other"
    game.load(name, 89)
    chapter(game)
    assert getattr(province, trait) == getattr(game.realm, trait)
    assert (province.converted, province.assimilated, game.realm.orders) == (0, 0, [])
    with pytest.raises(Refusal, match=f"already has your {trait}"):
        game.order("project", name, target=province.id)


def test_seek_talent_is_ten_harder_for_each_aide_up_to_sixty(game):
    assert attempt(game, "project", "seek-talent", 1) == 99 - 30
    chapter(game)
    assert game.realm.advantages == {"employ": 1}
    for _ in range(5):
        roster.employ(game, game.realm, "mage")
    assert Part("Aides (8)", -60) in target_of(game, "seek-talent").parts
