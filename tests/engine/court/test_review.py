from engine.court import review
from tests.support.chapters import attempt, chapter, plain_world, play_card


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
