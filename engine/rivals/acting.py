"""The Rivals step: each rival that was picked rolls on its temperament's table, and makes its move."""

from engine.dominion.stability import stability
from engine.play import Play
from engine.rivals import borders, picking
from engine.rivals.move import Anyone, Turn
from engine.rivals.moves import MOVES
from engine.rules.rivals import TABLE_ROWS
from engine.state.events import GM_ONLY, Fact
from engine.state.rival import POOR, RICH, Rival


class RivalMoved(Fact):
    """For the GM alone, since the row would give away the temperament."""

    rival: str
    toward: str
    move: str  # nothing if it rests
    roll: int | None = None  # none if the GM set the move
    modifier: int = 0


def take_moves(play: Play) -> None:
    for rival in play.rivals():
        rival.plots = [thread for thread in rival.plots if thread in play.game.threads]
    attended = {realm.id for realm in picking.picked(play).values()}
    for realm in play.realms():
        if realm.id not in attended:
            borders.stir(play, realm)
    turned = picking.picked(play)
    turned |= picking.among_themselves(play, set(turned))
    for rival in play.dice("order of moves", "world").shuffled(play.rivals()):
        # An earlier move can have been the end of either of them.
        if rival.standing and (other := turned.get(rival.id)) and other.standing:
            roll_move(play, rival, other)


def roll_move(play: Play, rival: Rival, other: Anyone) -> None:
    """A row that makes no sense gives way to the next, and the last to the first. If none does, the rival rests."""
    roll, modifier = play.dice("move", rival.id).d(6), roll_modifier(play, rival, other)
    first = max(1, min(TABLE_ROWS, roll + modifier)) - 1
    table = play.rules.temperaments[rival.temperament].moves
    turns = (Turn(play, rival, other, move) for move in (*table[first:], *table[:first]) if move not in rival.forbidden)
    turn = next(filter(makes_sense, turns), None)
    moved = RivalMoved(
        rival=rival.name, toward=other.name, move=turn.row.name if turn else "", roll=roll, modifier=modifier
    )
    play.tell(moved, GM_ONLY, [rival.id, other.id])
    rival.turned_to[other.id], rival.forbidden = play.date, []
    if turn:
        MOVES[turn.row.does].make(turn)


def roll_modifier(play: Play, rival: Rival, other: Anyone) -> int:
    rule = play.rules.rival_roll
    steadiness = other.stability if isinstance(other, Rival) else stability(play.view(other)).value
    vulnerable = steadiness <= rule.shaky_stability
    aggression = rule.aggression if vulnerable and play.rules.temperaments[rival.temperament].aggressive else 0
    return {RICH: rule.rich, POOR: rule.poor}.get(rival.treasury, 0) + aggression


def makes_sense(turn: Turn) -> bool:
    return turn.row.does in MOVES and bool(MOVES[turn.row.does].openings(turn))
