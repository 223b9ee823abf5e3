"""Causes for war."""

from engine.core.play import Play
from engine.state.polity import Polity
from engine.state.war import Claim


def grant(
    play: Play,
    holder: Polity,
    against: Polity,
    reason: str,
    cause: str | None = None,
    *,
    holy: bool = False,
    just: bool = False,
) -> Claim:
    """`reason` is a noun phrase, such as "the refused toll". The news of it is the caller's to tell."""
    until = play.date.next_turn(play.rules.declaration.claim_seasons)
    claim = Claim(holder=holder.id, against=against.id, reason=reason, until=until, holy=holy, just=just, cause=cause)
    play.game.affairs.lodge(claim)
    return claim


def spend(play: Play, holder: Polity, against: Polity) -> Claim | None:
    if claim := play.game.affairs.claim(holder.id, against.id):
        play.game.affairs.claims.remove(claim)
    return claim
