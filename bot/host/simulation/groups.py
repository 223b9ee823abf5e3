"""A tournament's games. This stands apart so that the command line can describe them without the engine."""

from enum import StrEnum

GAMES = 200
EARLY, MIDDLE = 3, 5  # the years at whose ends the targets take stock, besides the last


class Group(StrEnum):
    CONTEST = "contest"  # the four styles against each other
    LATECOMER = "latecomer"  # the same games for their first years, and then with one realm more
    SEATS = "seats"  # one style in all four
    LINES = "lines"  # each kept line, and the steward, alone in the same world
    DUELS = "duels"  # battles by themselves
