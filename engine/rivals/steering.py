"""The GM's hand on a rival's next move."""

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.rivals.move import Anyone
from engine.rules import row
from engine.state.rival import Rival, SetMove


def set_move(rival: Rival, move: str, toward: Anyone | None = None) -> None:
    """Any move may be set, whatever the temperament. Whether it makes sense is asked when its season comes."""
    if toward is rival:
        raise Refusal(f"{rival.name} cannot act toward itself. Name another realm or rival, or leave that out.")
    if toward and not toward.standing:
        raise Refusal(f"{toward.name} has fallen. Name a realm or rival that still stands.")
    rival.plan = SetMove(move=move, toward=toward.id if toward else None)
    rival.forbidden = [other for other in rival.forbidden if other != move]


def forbid(play: Play, rival: Rival, move: str) -> None:
    if rival.plan and rival.plan.move == move:
        rival.plan = None
    elif move not in play.rules.temperaments[rival.temperament].moves:
        raise Refusal(f"{play.rules.moves[move].name} is not on the table of {rival.name}, so it cannot roll it.")
    rival.forbidden = list(dict.fromkeys([*rival.forbidden, move]))


def release(rival: Rival) -> None:
    rival.plan, rival.forbidden = None, []


def move_named(play: Play, rival: Rival, typed: str) -> str:
    """A move by its name, or by its row on the rival's own table."""
    table = play.rules.temperaments[rival.temperament].moves
    numbered = {str(number): move for number, move in enumerate(table, 1)}
    return numbered.get(typed.strip()) or row.find(typed, play.rules.moves, "move")
