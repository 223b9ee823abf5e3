"""The rules for what a realm can buy with coin alone."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.rules.effects import EffectRow
from engine.rules.row import Fixed, Of, Row

Assessments = Annotated[int, Field(ge=1, le=10_000)]  # a price, in percent of the realm's Assessment


class Assessment(Row):
    least: PositiveInt


class PublicWorks(Row):
    percent: Assessments
    prosperity: NonNegativeInt
    unrest: int


class Retinue(EffectRow):
    percent: Assessments
    seasons: Annotated[int, Field(ge=1, le=100)]


class Monuments(Row):
    percent: Assessments
    dearer_percent: NonNegativeInt  # for each that the realm has raised
    renown: NonNegativeInt
    sphere: Annotated[str, Of("spheres")]  # of one that recalls no feat


class Subsidies(Row):
    percent: Assessments
    trusts_at: int  # the relationship from which a rival takes the payer's coin
    relationship: int
    treasury: NonNegativeInt  # bands


class SpendingRules(Fixed, mixin=True):
    assessment: Assessment
    public_works: PublicWorks
    retinues: dict[str, Retinue]
    monuments: Monuments
    subsidies: Subsidies
