"""A realm's answer to what a rival's move has put to it."""

from collections.abc import Callable

from engine.base.optional import required
from engine.base.refusal import Refusal
from engine.core import decisions
from engine.core.play import Play
from engine.rivals.move import RivalTurn
from engine.state.decisions import Decision, MoveTerms, Option


def resuming(
    settle: Callable[[RivalTurn, Decision, str], None], check: Callable[[RivalTurn, str], None] | None = None
) -> decisions.Checked:
    """A handler that takes up the turn in which its decision was put, unless war has overtaken the question."""

    def check_answer(play: Play, decision: Decision, option: Option) -> None:
        if turn := _resumed(play, decision):
            if check:
                check(turn, option.key)
        elif option.key != decision.default:
            rival = play.game.rivals[required(decision.scene.other)]
            raise Refusal(f"Events have overtaken what {rival.name} asked. Choose the last answer; it costs nothing.")

    def handler(play: Play, decision: Decision, option: Option, _answer: str) -> None:
        if turn := _resumed(play, decision):
            settle(turn, decision, option.key)

    return decisions.Checked(handler, check_answer)


def _resumed(play: Play, decision: Decision) -> RivalTurn | None:
    rival, realm = play.game.rivals[required(decision.scene.other)], play.game.realms[required(decision.realm)]
    turn = RivalTurn(play, rival, realm, decision.terms_as(MoveTerms).move)
    return turn if turn.at_peace and turn.move in play.rules.moves else None
