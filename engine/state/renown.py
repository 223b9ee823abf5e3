"""The part of a realm's sheet that holds its Renown, and what it was won for."""

from typing import Annotated

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import MOST, Holder, Saved, Tracked


class Feat(Saved):
    """Something that won a realm Renown."""

    what: str  # it completes "Aldmark …", as in "took Greyford from Varn"
    sphere: Annotated[str, Of("spheres")]
    renown: int
    date: Date
    secret: bool = False


class Renowned(Holder):
    renown: Annotated[int, Tracked("Renown", low=-MOST)] = 0  # which everyone knows
    unsung: Annotated[int, Tracked("Unsung Renown")] = 0  # won in secret, and not counted until the year ends
    feats: list[Feat] = []  # the greatest, oldest first
