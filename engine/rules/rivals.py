"""The rules for the realms that no player runs."""

from pydantic import NonNegativeInt

from engine.rules.row import Fixed, Row


class Temperament(Row):
    aggressive: bool = False
    counter_spy: NonNegativeInt = 0  # the target of the Counter-Spy that it always runs


class RivalRules(Fixed):
    temperaments: dict[str, Temperament]
