"""A rival's purse and fortunes, which are kept more lightly than a realm's."""

from engine.core import ledger
from engine.core.play import Play
from engine.core.view import View, remembered
from engine.rules import Rules
from engine.rules.rivals import Fortune
from engine.state.rival import Rival


def income(play: Play, rival: Rival) -> int:
    return play.rules.ranks[rival.rank].income


def muster_of(rules: Rules, rank: str, halves: int) -> int:
    """The most Field Power that a rival keeps in peace."""
    rule, revenue = rules.arming, rules.ranks[rank].income
    near = min(halves, 2 * rule.near_size)
    land = (near * rule.near_power + (halves - near) * rule.far_power) // 2
    return max(revenue + land, rules.rival_means.most_power * revenue)


@remembered
def full_muster(view: View, rival: str) -> int:
    return muster_of(view.rules, view.polity(rival).rank, view.halves_of(rival))


def spend(play: Play, rival: Rival, coin: int, reason: str, cause: str | None = None) -> None:
    """Outlay of more than a year's income costs a Treasury band. Coin that comes in is a negative outlay."""
    ledger.change(play, rival, "outlay", coin, reason, cause=cause)
    if rival.outlay > play.rules.rival_means.year_of_income * income(play, rival):
        ledger.put(play, rival, "outlay", 0, "Paid from the Treasury", cause=cause)
        ledger.change(play, rival, "treasury", -1, "Spent more than a year's income", cause=cause)


def befall(play: Play, rival: Rival, fortune: Fortune, reason: str, cause: str | None = None) -> None:
    for figure, by in fortune.items():
        if figure == "outlay":
            spend(play, rival, by, reason, cause)
        else:
            ledger.change(play, rival, figure, by, reason, cause=cause)
