import pytest

from engine import outcomes
from engine.court import government, review
from engine.identity import choose_civics
from engine.refusal import Refusal
from engine.story import threads
from tests.chapters import attempt, chapter, plain_world, play_card, rolls
from tests.worlds import world


@pytest.mark.parametrize("point", ["prestige", "fate"])
def test_a_point_rerolls_one_failure_and_comes_back_with_the_next_chapter(point):
    game = plain_world()
    game.order("project", "foster-growth", reroll=point)
    game.order("project", "rouse-populace", reroll=point)
    game.load("foster-growth", 100, 50)
    game.load("rouse-populace", 100, 50)
    chapter(game)
    # The realm has one Prestige Point between them; each officer has Fate of their own.
    assert [test["dos"] for test in rolls(game, "")] == [1, int(point == "fate")]
    assert (game.realm.prestige, [officer.fate for officer in game.realm.officers.values()]) == (1, [1, 1, 1, 2])


@pytest.mark.parametrize(
    ("enthusiasm", "dice", "agitates"),
    [(20, (1, 1), False), (19, (11, 11), False), (19, (10, 11), True), (19, (11, 10), True)],
)
def test_under_enthusiasm_twenty_culture_and_religion_each_roll_ten_percent(enthusiasm, dice, agitates):
    game = plain_world()
    province, game.realm.enthusiasm = game.lands()[2], enthusiasm
    province.culture = province.religion = "Other"
    game.load("agitation", *dice)
    chapter(game)
    opened = outcomes.threads_of(game, game.realm, "agitation")
    assert len(opened) == agitates
    for thread in opened:
        threads.move(game, thread, 5, "Left alone")
    assert (province.owner in game.game.rivals) == agitates


def test_the_review_logs_one_chapters_gains():
    game = plain_world()
    play_card(game, "funding", "chapter")
    game.realm.armory["lute"], game.officer("steward").xp = 2, 50
    attempt(game, "project", "special-taxes", 1)
    for _ in range(2):
        chapter(game)
        review.take_stock(game)
    first, second = game.facts("chapter-reviewed", game.realm)
    assert dict(first["log"]) == {
        "XP": [f"{game.officer('steward').styled} +50"],
        "Advantages gained": ["Funding ×2"],
        "Advantages played": ["Funding"],
        "Acquisitions": ["Lute ×2"],
    }
    assert (second["log"], dict(second["resources"])["Armory"]) == ([], ["Lute ×2"])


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
