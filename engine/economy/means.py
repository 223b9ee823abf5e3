"""A rival's purse and fortunes, which are kept more lightly than a realm's."""

from engine.core import ledger
from engine.core.play import Play
from engine.rules.rivals import Fortune
from engine.state.rival import Rival


def income(play: Play, rival: Rival) -> int:
    return play.rules.ranks[rival.rank].income


def most_power(play: Play, rival: Rival) -> int:
    return play.rules.rival_means.most_power * income(play, rival)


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
