"""How a world and a new realm are made."""

from typing import Annotated

from pydantic import Field, NonNegativeInt

from engine.rules.figures import MOST_FIGURES, OwnFigure
from engine.rules.row import Fixed, Of, Percent, Row

Words = Annotated[tuple[str, ...], Field(min_length=2)]
Part = Annotated[str, Field(pattern=r"^\w[\w' -]*$", max_length=15)]  # A count in the pattern would compile to 2 MB.
Parts = Annotated[tuple[Part, ...], Field(min_length=2)]
Relationship = Annotated[int, Field(ge=-5, le=5)]


class Names(Row):
    realms: Words
    places: tuple[str, ...] = ()  # whole names, which are used up first
    place_starts: Words
    place_ends: Words
    people: Words
    cultures: Words
    religions: Words


class Sound(Row):
    """How the culture of this name calls its places and people."""

    place_starts: Parts
    place_ends: Parts
    people: Parts


class Rank(Row):
    """Listed from the lowest to the highest."""

    authority: NonNegativeInt
    holdings: NonNegativeInt
    legitimacy: NonNegativeInt
    income: NonNegativeInt
    governs: NonNegativeInt = 3  # provinces
    domain_matters: bool = False


class World(Row):
    terrains: Words
    resource_chance: NonNegativeInt
    commoners: NonNegativeInt
    burghers: NonNegativeInt
    rival_ranks: Annotated[Words, Of("ranks")]
    rival_power: NonNegativeInt  # times its rank's typical income
    rival_capitals: Annotated[Words, Of("province_types")]
    hostile_relationship: Relationship
    friendly_relationship: Relationship
    hostile_temperaments: Annotated[Words, Of("temperaments")]  # the faces of a die

    def pops_in(self, halves: int) -> tuple[int, int]:
        """The commoners and burghers of a new province of this Size."""
        return self.commoners * halves // 2, self.burghers * halves // 2


class NewRealm(Row):
    government: Annotated[str, Of("governments")]
    rank: Annotated[str, Of("ranks")]
    prosperity: Percent
    enthusiasm: Percent
    legitimacy: Percent
    coin: NonNegativeInt
    grain: NonNegativeInt
    companies: Annotated[int, Field(ge=0, le=10_000)]
    prestige: Percent
    province_halves: Annotated[int, Field(ge=1, le=200)]
    capital: Annotated[str, Of("province_types")]
    holdings: Annotated[tuple[str, ...], Of("holdings")]
    aides: Annotated[tuple[str, ...], Of("posts")]


class Latecomers(Row):
    prosperity: Percent  # for each year that it is late
    enthusiasm: Percent
    coin: NonNegativeInt
    most_years: Percent
    truce_seasons: Percent


class WorldRules(Fixed, mixin=True):
    names: Names
    sounds: dict[str, Sound]
    world: World
    new_realm: NewRealm
    latecomers: Latecomers
    realm_characteristics: Row
    ranks: dict[str, Rank]
    figures: Annotated[dict[str, OwnFigure], Field(max_length=MOST_FIGURES)] = {}
