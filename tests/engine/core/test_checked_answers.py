from engine import handlers, turn
from engine.base.refusal import Refusal
from engine.core.decisions import Checked
from engine.core.play import Play
from engine.state.officer import HEAVILY_INJURED
from engine.war import wars
from tests.support.worlds import world


def overtaken(play, decision):
    """A copy of the game in which whoever asked has gone to war, and nobody is fit to fight."""
    trial = Play(play.game.copied(), play.rules)
    realm, asker = trial.game.realms[decision.realm], trial.game.rivals.get(decision.scene.other)
    for officer in realm.officers.values():
        officer.injury = HEAVILY_INJURED
    if asker and asker.standing and not trial.game.affairs.at_war(asker.id, realm.id):
        wars.declare(trial, asker, realm, None)
    return Play(trial.game, trial.rules), realm


def test_a_checked_answer_that_is_refused_has_changed_nothing():
    play, refused = world(realms=2), set()
    for _ in range(20):
        turn.advance(play)
        for decision in play.game.decisions.values():
            if isinstance(handlers.DECISIONS[decision.kind], Checked) and decision.kind not in refused:
                trial, realm = overtaken(play, decision)
                realm.coin += 10_000
                before = trial.game.to_json()
                try:
                    handlers.answer(trial, realm, decision.id, decision.options[0].key)
                except Refusal:
                    refused.add(decision.kind)
                    assert (trial.game.to_json(), trial.events) == (before, [])
    assert len(refused) >= 2
