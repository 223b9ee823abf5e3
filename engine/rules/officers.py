"""The rules for officers and their tests."""

from typing import Annotated

from pydantic import NonNegativeInt, PositiveInt

from engine.rules.row import Fixed, Of, Row


class Skill(Row):
    characteristic: Annotated[str, Of("characteristics")]
    tags: tuple[str, ...] = ()


class Post(Row):
    """A ready-made officer."""

    main: Annotated[str, Of("characteristics")]
    skills: Annotated[dict[str, int], Of("skills")]


class Tests(Row):
    untrained: int
    modifier_cap: NonNegativeInt
    assistant: int
    most_assistants: NonNegativeInt
    per_tier: int
    ailing: int
    injuries: tuple[int, int, int]  # unhurt, Heavily injured, Lethally injured


class NewOfficers(Row):
    main_characteristic: PositiveInt
    other_characteristics: PositiveInt
    youngest: NonNegativeInt
    age_dice: NonNegativeInt
    adventurer_fate: NonNegativeInt
    aide_fate: NonNegativeInt


class OfficerRules(Fixed):
    tests: Tests
    new_officers: NewOfficers
    characteristics: dict[str, Row]
    skills: dict[str, Skill]
    posts: dict[str, Post]
