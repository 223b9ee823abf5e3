"""What a realm's spies have found out about another, as it stood at the time."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import MOST, Saved, Tracked, figures_of
from engine.state.rival import Rival

_RIVAL = figures_of(Rival)
_WORKED_OUT = MOST**2  # A figure that is worked out from others has no limit of its own.


class SeenTemperament(Saved):
    date: Date
    row: Annotated[str | None, Of("temperaments")]
    name: str


class RivalFigures(Saved):
    date: Date
    stability: Annotated[int, _RIVAL["stability"]]
    legitimacy: Annotated[int, _RIVAL["legitimacy"]]
    treasury: Annotated[int, _RIVAL["treasury"]]
    field_power: Annotated[int, _RIVAL["field_power"]]
    veterancy: Annotated[int, _RIVAL["veterancy"]]


class RealmFigures(Saved):
    date: Date
    size: Annotated[int, Tracked("Size", low=-_WORKED_OUT, high=_WORKED_OUT, halves=True)]
    prosperity: Annotated[int, Tracked("Prosperity", low=-MOST)]
    enthusiasm: Annotated[int, Tracked("Enthusiasm", low=-MOST)]
    wealth: Annotated[int, Tracked("Wealth", low=-_WORKED_OUT, high=_WORKED_OUT)]
    military: Annotated[int, Tracked("Military", low=-_WORKED_OUT, high=_WORKED_OUT)]
    officers: str
    ambitions: list[str] = []  # the secret ones


class Learnt(Saved):
    """Of a rival, its temperament and its figures; of a player's realm, only `realm`."""

    temperament: SeenTemperament | None = None
    rival: RivalFigures | None = None
    realm: RealmFigures | None = None
