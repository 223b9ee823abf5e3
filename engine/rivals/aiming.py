"""The d6 picks a rival's move. Its design and its friendships decide whom the move can be made toward."""

from collections.abc import Iterator
from functools import lru_cache

from engine.core import memory
from engine.court import secrets
from engine.rivals.move import Anyone, RivalTurn
from engine.rules import Rules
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
# Done in the open, to the other itself, and short of war. Those that are the quickest to judge come first.
_FACE_TO_FACE = (
    *(Does.FEIGN, Does.BEFRIEND, Does.BEFRIEND_THE_FAITHFUL, Does.ASK_ALMS, Does.RECRUIT, Does.CHALLENGE),
    *(Does.FABRICATE, Does.HOLY_CAUSE, *_OPEN_HARMS, Does.OFFER, Does.OFFER_AROUND, Does.MEDIATE, Does.DEMAND),
)


def aimed(turn: RivalTurn) -> Iterator[RivalTurn]:
    """The ways to try a move that was rolled toward whoever picked the rival, best first. A war comes before all."""
    does = turn.row.does
    if (mark := _mark(turn, does)) and mark is not turn.other and mark.standing and turn.at_peace:
        turned = turn.toward(mark.id)
        if not _out_of_character(turned, does):
            yield turned
    if not _out_of_character(turn, does):
        yield turn


def face_to_face(turn: RivalTurn) -> Iterator[RivalTurn]:
    """The way to make a move that the other can see aimed at itself, if it has one."""
    does = turn.row.does
    shown = does in _FACE_TO_FACE and (does is not Does.RECRUIT or turn.fearful)
    if shown and not _out_of_character(turn, does):
        yield RivalTurn(turn.play, turn.rival, turn.other, turn.move, aimed=True)


@lru_cache(maxsize=256)
def open_moves(rules: Rules, temperament: str) -> tuple[str, ...]:
    """Those on its table that can be made face to face, the quickest to judge first."""
    table = dict.fromkeys(rules.temperaments[temperament].moves)
    return tuple(move for does in _FACE_TO_FACE for move in table if rules.moves[move].does is does)


def _mark(turn: RivalTurn, does: Does) -> Anyone | None:
    if does in _HARMS and (scheme := turn.scheme):
        return scheme.foe
    if does in _COURTESIES and (scheme := turn.scheme) and scheme.friendly:
        return scheme.target
    return None


def _out_of_character(turn: RivalTurn, does: Does) -> bool:
    if does in _COURTESIES:
        scheme = turn.scheme
        return scheme is not None and turn.against_its_foe and not scheme.secret and turn.at_peace
    if does in _OPEN_HARMS and turn.at_peace:
        return turn.appeased or (not turn.against_its_foe and (turn.courting or turn.sworn or _harmed_enough(turn)))
    if does in _PLOTS and turn.at_peace:
        return not turn.against_its_foe and ((not turn.faithless and turn.sworn) or _lies_low(turn))
    return does is Does.CHALLENGE and turn.appeased


def _harmed_enough(turn: RivalTurn) -> bool:
    play, rule = turn.play, turn.play.rules.designing
    done = memory.between(play.game.memories, turn.rival.id, turn.other.id)
    lately = (one for one in done if play.date.seasons - one.date.seasons < rule.stray_seasons)
    return sum(one.wrong for one in lately) >= rule.stray_harms


def _lies_low(turn: RivalTurn) -> bool:
    caught = secrets.last_uncovered(turn.play, turn.rival, turn.other)
    return caught is not None and turn.play.date.seasons - caught.seasons < turn.play.rules.designing.lies_low
