"""The Rivals step: each rival that was picked rolls on its temperament's table, and makes its move."""

from collections.abc import Sequence
from typing import Annotated, Any

from engine.core.play import Play
from engine.economy.stability import stability
from engine.rivals import aiming, borders, coalitions, fortunes, picking
from engine.rivals.attention import Attention
from engine.rivals.move import Anyone, RivalTurn
from engine.rivals.moves import MOVES, makes_sense, openings_of, warpath
from engine.rules.rivals import TABLE_ROWS
from engine.rules.row import Of
from engine.state.events import GM_ONLY, Fact
from engine.state.rival import POOR, RICH, Rival, SetMove


class RivalMoved(Fact):
    """For the GM alone, since the row would give away the temperament."""

    rival: str
    toward: str
    move: str  # nothing if it rests
    roll: int | None = None  # none if the GM set the move
    modifier: int = 0
    row: Annotated[str | None, Of("moves")] = None


class PlanLapsed(Fact):
    rival: str
    move: str


def take_moves(play: Play) -> None:
    for rival in play.rivals():
        rival.plots = [thread for thread in rival.plots if thread in play.game.threads]
        fortunes.hold_inquest(play, rival)
    coalitions.watch_climbers(play)
    courted = {realm.id for realm in picking.picked(play).values()}
    for realm in play.realms():
        if realm.id not in courted:
            borders.stir(play, realm)
    attended = _all_act(play)
    if play.rivals() and attended.isdisjoint(play.game.rivals):
        borders.stir(play, play.dice("quiet border", "world").pick(play.rivals()))
    fortunes.answer_for(play, [secret for secret in play.game.covert.secrets if secret.uncovered == play.date])


def roll_move(play: Play, rival: Rival, other: Anyone, *, openly: bool = False) -> RivalTurn | None:
    """A row that makes no sense gives way to the next, and the last to the first. If none does, the rival rests.

    `openly`, only a move that the other can see aimed at itself makes sense.
    """
    roll, modifier = play.dice("move", rival.id).d(6), roll_modifier(play, rival, other)
    first = max(1, min(TABLE_ROWS, roll + modifier)) - 1
    table = play.rules.temperaments[rival.temperament].moves
    moves = (move for move in (*table[first:], *table[:first]) if move not in rival.forbidden)
    ways = aiming.face_to_face if openly else aiming.aimed
    tried = (way for move in moves for way in ways(RivalTurn(play, rival, other, move)))
    turn, openings = next(((way, found) for way in tried if (found := openings_of(way))), (None, ()))
    move, row = (turn.row.name, turn.move) if turn else ("", None)
    toward = turn.other if turn else other
    moved = RivalMoved(rival=rival.name, toward=toward.name, move=move, roll=roll, modifier=modifier, row=row)
    play.tell(moved, GM_ONLY, [rival.id, toward.id])
    _take_turn(play, rival, other)
    return turn and _make(turn, openings)


def roll_modifier(play: Play, rival: Rival, other: Anyone) -> int:
    rule = play.rules.rival_roll
    pounces = play.rules.temperaments[rival.temperament].aggressive and _is_vulnerable(play, other)
    return {RICH: rule.rich, POOR: rule.poor}.get(rival.treasury, 0) + (rule.aggression if pounces else 0)


def planned_turn(play: Play, rival: Rival, plan: SetMove, picked_by: Anyone | None = None) -> RivalTurn | None:
    """The GM's move, if it makes sense. With nobody named it goes to whoever picked the rival, or else the nearest."""
    neighbours = play.game.neighbours(rival)
    others = [
        one for one in play.game.polities() if one.standing and one is not rival and plan.toward in (None, one.id)
    ]
    others.sort(key=lambda one: (one is not picked_by, isinstance(one, Rival), one.id not in neighbours, one.id))
    aimed = plan.toward is not None
    turns = (RivalTurn(play, rival, other, plan.move, aimed) for other in others if plan.move in play.rules.moves)
    return next(filter(makes_sense, turns), None)


def _is_vulnerable(play: Play, other: Anyone) -> bool:
    steadiness = other.stability if isinstance(other, Rival) else stability(play.view(other)).value
    return (
        steadiness <= play.rules.rival_roll.shaky_stability or play.game.affairs.last_defeat.get(other.id) == play.date
    )


def _all_act(play: Play) -> set[str]:
    """Returns the ids of all that a move was made toward, but for those of a matter on the border."""
    attention, attended = Attention(play), []
    rivals = play.dice("order of moves", "world").shuffled(play.rivals())
    for place, rival in enumerate(rivals, 1):
        if rival.id in attention.busy:
            realm = attention.turned.get(rival.id)
            openly = realm is not None and attention.is_last_chance(rival, realm, rivals[place:])
            attended.append(_act(play, rival, realm, openly=openly))
    for realm in filter(attention.is_unheard, play.dice("order of border matters", "world").shuffled(play.realms())):
        if called := attention.caller(realm):
            attention.busy.add(called.id)
            roll_move(play, called, realm, openly=True)
        elif attention.drawn[realm.id]:
            borders.stir(play, realm)
    idle = picking.among_themselves(play, attention.busy)
    attended += [_act(play, rival, idle[rival.id]) for rival in rivals if rival.id in idle]
    return {other.id for other in attended if other}


def _act(play: Play, rival: Rival, picked_by: Anyone | None, *, openly: bool = False) -> Anyone | None:
    """Returns whom it made a move toward, if it made one."""
    if not rival.standing:  # An earlier move can have been the end of it.
        return None
    turn = warpath.act_on_warning(play, rival) or _follow_plan(play, rival, picked_by)
    if turn is None and picked_by and picked_by.standing:
        turn = roll_move(play, rival, picked_by, openly=openly)
    return turn.other if turn else None


def _follow_plan(play: Play, rival: Rival, picked_by: Anyone | None) -> RivalTurn | None:
    plan, rival.plan = rival.plan, None
    if plan is None:
        return None
    turn = planned_turn(play, rival, plan, picked_by)
    if turn is None:
        row = play.rules.moves.get(plan.move)
        play.tell(PlanLapsed(rival=rival.name, move=row.name if row else plan.move), GM_ONLY, [rival.id])
        return None
    moved = RivalMoved(rival=rival.name, toward=turn.other.name, move=turn.row.name, row=turn.move)
    play.tell(moved, GM_ONLY, [rival.id, turn.other.id])
    _take_turn(play, rival, turn.other)
    return _make(turn, openings_of(turn))


def _take_turn(play: Play, rival: Rival, other: Anyone) -> None:
    """What the GM forbade holds for one move only."""
    rival.turned_to[other.id], rival.forbidden = play.date, []


def _make(turn: RivalTurn, openings: Sequence[Any]) -> RivalTurn:
    MOVES[turn.row.does].make(turn, openings)
    return turn
