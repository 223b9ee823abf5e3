"""The d6 picks a rival's move. Its design and its friendships decide whom the move can be made toward."""

from collections.abc import Iterator

from engine.core import memory
from engine.court import secrets
from engine.rivals.move import Anyone, RivalTurn
from engine.rules.rivals import Does

# Those that do not say what the rival wants, as a demand or a claim does.
_OPEN_HARMS = (Does.UNDERCUT, Does.PREACH, Does.RAID)
_PLOTS = (Does.INTRIGUE, Does.BRIBE, Does.SOW_DISSENT, Does.BACK_REVOLT, Does.FUND_FACTION, Does.BUY_VASSAL)
_HARMS = (
    *_OPEN_HARMS,
    *_PLOTS,
    *(Does.DEMAND, Does.FABRICATE, Does.HOLY_CAUSE, Does.BREAK_PACT, Does.WAR_IF_STRONGER, Does.CRUSADE, Does.STAB),
    *(Does.JUST_WAR, Does.FORTIFY),
)
_COURTESIES = (Does.BEFRIEND, Does.BEFRIEND_THE_FAITHFUL, Does.OFFER, Does.OFFER_AROUND, Does.MEDIATE)
# Done in the open, to the other itself, and short of war.
_FACE_TO_FACE = (
    *_OPEN_HARMS,
    *_COURTESIES,
    *(Does.FEIGN, Does.ASK_ALMS, Does.DEMAND, Does.FABRICATE, Does.HOLY_CAUSE, Does.CHALLENGE),
)


def aimed(turn: RivalTurn) -> Iterator[RivalTurn]:
    """The ways to try a move that was rolled toward whoever picked the rival, best first. A war comes before all."""
    mark = _mark(turn) if turn.at_peace else None
    ways = [turn.toward(mark.id), turn] if mark and mark.standing and mark is not turn.other else [turn]
    return (way for way in ways if not _out_of_character(way))


def face_to_face(turn: RivalTurn) -> Iterator[RivalTurn]:
    """The way to make a move that the other can see aimed at itself, if it has one."""
    does = turn.row.does
    shown = does in _FACE_TO_FACE or (does is Does.RECRUIT and turn.fearful)
    if shown and not _out_of_character(turn):
        yield RivalTurn(turn.play, turn.rival, turn.other, turn.move, aimed=True)


def _mark(turn: RivalTurn) -> Anyone | None:
    if not (scheme := turn.scheme):
        return None
    if turn.row.does in _HARMS:
        return scheme.foe
    return scheme.target if turn.row.does in _COURTESIES and scheme.friendly else None


def _out_of_character(turn: RivalTurn) -> bool:
    if not turn.at_peace:
        return False
    does = turn.row.does
    if (does in _OPEN_HARMS or does is Does.CHALLENGE) and turn.appeased:
        return True
    if (scheme := turn.scheme) and scheme.foe is turn.other:
        return does in _COURTESIES and not scheme.secret
    if does in _OPEN_HARMS:
        return turn.courting or turn.sworn or _harmed_enough(turn)
    return does in _PLOTS and ((turn.sworn and not turn.faithless) or _lies_low(turn))


def _harmed_enough(turn: RivalTurn) -> bool:
    play, rule = turn.play, turn.play.rules.designing
    done = memory.between(play.game.memories, turn.rival.id, turn.other.id)
    lately = (one for one in done if play.date.seasons - one.date.seasons < rule.stray_seasons)
    return sum(one.wrong for one in lately) >= rule.stray_harms


def _lies_low(turn: RivalTurn) -> bool:
    caught = secrets.last_uncovered(turn.play, turn.rival, turn.other)
    return caught is not None and turn.play.date.seasons - caught.seasons < turn.play.rules.designing.lies_low
