"""The d6 picks a rival's move, and its design picks whom the move is made toward."""

from collections.abc import Iterator

from engine.core import memory
from engine.rivals.move import Anyone, RivalTurn
from engine.rules.rivals import Does

# Those that do not say what the rival wants, as a demand or a claim does.
_OPEN_HARMS = (Does.UNDERCUT, Does.PREACH, Does.RAID)
_HARMS = (
    *_OPEN_HARMS,
    *(Does.DEMAND, Does.FABRICATE, Does.HOLY_CAUSE, Does.BREAK_PACT, Does.WAR_IF_STRONGER, Does.CRUSADE, Does.STAB),
    *(Does.JUST_WAR, Does.INTRIGUE, Does.BRIBE, Does.SOW_DISSENT, Does.BACK_REVOLT, Does.FUND_FACTION),
    *(Does.BUY_VASSAL, Does.FORTIFY),
)
_COURTESIES = (Does.BEFRIEND, Does.BEFRIEND_THE_FAITHFUL, Does.OFFER, Does.OFFER_AROUND, Does.MEDIATE)


def aimed(turn: RivalTurn) -> Iterator[RivalTurn]:
    """The ways to try a move that was rolled toward whoever picked the rival, best first. A war comes before all."""
    mark = _mark(turn) if turn.at_peace else None
    ways = [turn.toward(mark.id), turn] if mark and mark.standing and mark is not turn.other else [turn]
    return (way for way in ways if not _wanton(way))


def _mark(turn: RivalTurn) -> Anyone | None:
    if not (scheme := turn.scheme):
        return None
    if turn.row.does in _HARMS:
        return scheme.foe
    return scheme.target if turn.row.does in _COURTESIES and scheme.friendly else None


def _wanton(turn: RivalTurn) -> bool:
    """It makes no sense to keep harming a realm from which it wants nothing, or to harm one that it is courting."""
    play, rule = turn.play, turn.play.rules.designing
    if turn.row.does not in _OPEN_HARMS or not turn.at_peace or (turn.scheme and turn.scheme.foe is turn.other):
        return False
    done = memory.between(play.game.memories, turn.rival.id, turn.other.id)
    lately = (one for one in done if play.date.seasons - one.date.seasons < rule.stray_seasons)
    return turn.courting or sum(one.wrong for one in lately) >= rule.stray_harms
