from bot.chronicle.report import report
from engine.core import ledger
from engine.state.steps import Step
from tests.support.worlds import world


def sections(game):
    card = report(game.view(game.game.realms["r1"]), game.events)
    return {section.heading: section.text for section in card.sections}


def test_a_change_is_bookkeeping_by_its_mark_and_not_by_its_words():
    game = world()
    game.events, game.step, realm = [], Step.EVENTS, game.game.realms["r1"]
    ledger.change(game, realm, "coin", 1, "Time passes slowly in gaol")
    ledger.change(game, realm, "grain", 1, "Gleanings", routine=True)
    parts = sections(game)
    assert "gaol" in parts["What happened"] and "gaol" not in parts["The books"]
    assert "Gleanings" in parts["The books"] and "Gleanings" not in parts["What happened"]


def test_drifting_unrest_and_a_new_chapters_points_are_in_the_books():
    game = world()
    realm = game.game.realms["r1"]
    game.events, realm.prestige, game.game.provinces[realm.capital].unrest = [], 0, 50
    game.tick()
    parts = sections(game)
    for reason in ("Drifts toward", "A new Chapter"):
        assert [heading for heading, text in parts.items() if reason in text] == ["The books"]
