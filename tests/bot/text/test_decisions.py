import pytest

from bot.text.decisions import decision_card
from bot.text.markup import plain
from engine.base.refusal import Refusal
from engine.court import advantages
from engine.story import events
from tests.support.situations import copy_of, situations, with_only


def put(key, situation=1):
    game = with_only(copy_of(situations()[situation].game), "events", key)
    game.game.decisions.clear()
    events.roll_realm_events(game)
    game.realm.advantages["secret-intel"] = 1
    return game, next(iter(game.game.decisions))


def shown(game, key):
    view = game.view(game.realm)
    return plain(decision_card(view, view.decisions[key]).text)


def test_an_answer_shows_what_moves_at_once_and_secret_intel_what_comes_later():
    game, key = put("camp-fever")
    assert "At once: Nobles loyalty +1, Companies −1." in shown(game, key) and "more to come" not in shown(game, key)
    advantages.play_card(game, game.realm, "secret-intel", key)
    assert "more to come in 8 to 10 seasons" in shown(game, key)


def test_a_test_shows_its_skill_but_not_its_odds():
    game, key = put("short-ledgers")
    assert "A test of " in shown(game, key) and " tests " not in shown(game, key)
    advantages.play_card(game, game.realm, "secret-intel", key)
    assert " tests " in shown(game, key)


def test_a_test_whose_ends_come_later_is_not_said_to_change_nothing():
    assert "Passed: nothing at once. Failed: nothing at once." in shown(*put("ship-to-nowhere"))


def test_secret_intel_is_kept_if_it_would_add_nothing():
    game, key = put("bells-or-the-guns")
    with pytest.raises(Refusal, match="hides nothing"):
        advantages.play_card(game, game.realm, "secret-intel", key)


def test_another_realm_foresees_nothing():
    game, key = put("camp-fever")
    assert game.view(game.realm).foreseen(key, "stay") and game.onlooker().foreseen(key, "stay") is None
