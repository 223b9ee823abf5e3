"""Figures and notes that a GM adds to the sheets. The game ships none."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.rules.effects import Amount, EffectRow, Reach

LARGEST, MOST_FIGURES = 1_000_000, 30
MOST_POINTS = 100  # that count toward effects

Bearer = Literal["realm", "province", "officer"]
SeenBy = Literal["everyone", "realm", "gm"]
Value = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class OwnFigure(EffectRow):
    """Its effects hold while it is above 0."""

    of: Bearer = "realm"  # a rival counts as a realm
    seen_by: SeenBy = "realm"
    note: bool = False  # It holds words, and not a number.
    start: Value | None = None  # With none, only those have it who are given it.
    least: Value = 0
    most: Value = LARGEST
    each_season: Amount = 0
    per_point: bool = False  # Its effects count once for each point.

    def is_seen(self, *, abroad: bool = False) -> bool:
        """By the realm that has it, or else by another."""
        return self.seen_by == "everyone" or (self.seen_by == "realm" and not abroad)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.least > self.most or not (self.start is None or self.least <= self.start <= self.most):
            raise ValueError("Its start lies between its least and its most, and the least is the lower")
        if self.note and (self.each_season or self.effects or self.start is not None):
            raise ValueError("A note holds words, so it has no start, no change each season and no effects")
        if self.effects and self.seen_by == "gm":
            raise ValueError("A realm sees what bears on its odds and prices, so a secret figure has no effects")
        if any(effect.reach is not Reach.OWN for effect in self.effects):
            raise ValueError("Its effects reach only the realm that has it")
        return self
