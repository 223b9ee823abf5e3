"""A rival's Stability and Legitimacy follow what happens to it."""

from engine import ledger
from engine.play import Play
from engine.rivals import means
from engine.state.rival import POOR, Rival


def close_year(play: Play, rival: Rival) -> None:
    rule = play.rules.rival_fortunes
    ledger.put(play, rival, "outlay", 0, "A new year")
    if rival.treasury == POOR:
        means.befall(play, rival, rule.poor_year, "An empty treasury")
    else:
        step = (rival.stability < rule.settled_stability) - (rival.stability > rule.settled_stability)
        means.befall(play, rival, {"stability": step, **rule.quiet_year}, "A year of peace")
