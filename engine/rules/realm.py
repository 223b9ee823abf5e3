"""The tables that say what a realm is: governments, civics, province types, resources and Constructions."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.rules.effects import EffectRow
from engine.rules.row import Fixed, Of, Row


class Government(Row):
    fallen: bool = False
    civics: Annotated[tuple[str, ...], Of("civics")]  # what a new realm has until it chooses


class Civic(EffectRow):
    group: str = "Cultural"
    government: Annotated[str | None, Of("governments")] = None  # none means any


class ProvinceType(EffectRow):
    halves: NonNegativeInt = 0  # Size that it adds to its province
    fortress: NonNegativeInt = 0  # its level, which is also the seasons that a siege takes
    unique: bool = False
    upgrades_from: Annotated[str | None, Of("province_types")] = None
    upgrade_cost: NonNegativeInt = 0  # in Prosperity and in Enthusiasm alike
    needs: Annotated[str | None, Of("resources")] = None


class Resource(EffectRow):
    coastal: bool = False


class Construction(EffectRow):
    prosperity: NonNegativeInt
    enthusiasm: NonNegativeInt
    value: NonNegativeInt
    dos: PositiveInt
    skills: Annotated[tuple[str, ...], Field(min_length=1), Of("skills")]
    needs: Annotated[str | None, Of("resources")] = None


class RealmRules(Fixed, mixin=True):
    governments: dict[str, Government]
    civics: dict[str, Civic]
    province_types: dict[str, ProvinceType]
    resources: dict[str, Resource]
    constructions: dict[str, Construction]
