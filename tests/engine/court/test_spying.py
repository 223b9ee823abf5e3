from engine.court import spying
from engine.rivals.estimates import supposed_power
from engine.rules import load_rules
from engine.state.rival import RICH
from engine.steward.forecast_world import imagine
from tests.support.worlds import world


def test_what_spies_learnt_is_still_understood_after_its_words_change():
    game = world()
    rival = game.game.rivals[next(key for key in game.view(game.realm).neighbours if key in game.game.rivals)]
    rival.treasury, rival.field_power = RICH, 777
    spying.learn_everything(game, game.realm, rival)
    game.rules = load_rules({"temperaments": {rival.temperament: {"name": "Inscrutable"}}})
    view = game.view(game.realm)
    imagined = [imagine(view, seed).rivals[rival.id] for seed in range(8)]
    assert {(one.temperament, one.treasury) for one in imagined} == {(rival.temperament, RICH)}
    assert supposed_power(view, rival.id) == 777
