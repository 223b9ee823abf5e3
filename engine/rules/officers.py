"""The rules for officers and their tests."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.rules.row import Fixed, Of, Row

# As an officer's sheet can hold them.
Characteristic = Annotated[int, Field(ge=1, le=100)]
SkillBonus = Annotated[int, Field(ge=0, le=30)]
Points = Annotated[int, Field(ge=0, le=10)]


class Skill(Row):
    characteristic: Annotated[str, Of("characteristics")]
    tags: tuple[str, ...] = ()


class OfficerPost(Row):
    """A ready-made officer."""

    main: Annotated[str, Of("characteristics")]
    skills: Annotated[dict[str, SkillBonus], Of("skills")]


class Aptitude(Row):
    """The group of characteristics and skills that come easily to whoever has it."""

    characteristics: Annotated[tuple[str, ...], Of("characteristics")] = ()
    skills: Annotated[tuple[str, ...], Of("skills")] = ()


class Affliction(Row):
    """A Permanent Effect or a Disorder: a test each Chapter, and a penalty until the next one for failing it."""

    kind: Literal["permanent", "disorder"]
    test: Annotated[str, Of("characteristics")]
    penalty: int
    on: tuple[str, ...] = ()  # the tags of the tests that suffer; all of them, if there are none


class Item(Row):
    value: NonNegativeInt
    tags: tuple[str, ...] = ()
    craft: Annotated[str | None, Of("skills")] = None
    bonus: int = 0
    on: tuple[str, ...] = ()  # the tags of the tests that it helps
    protection: NonNegativeInt = 0  # taken off a Proposition's risk


class Sheets(Row):
    lowest: Characteristic
    highest: Characteristic
    highest_skill: SkillBonus
    aptitudes: NonNegativeInt


class Tests(Row):
    untrained: int
    modifier_cap: NonNegativeInt
    assistant: int
    most_assistants: NonNegativeInt
    per_tier: int
    ailing: int
    injuries: tuple[int, int, int]  # unhurt, Heavily injured, Lethally injured


class NewOfficers(Row):
    main_characteristic: Characteristic
    other_characteristics: Characteristic
    youngest: NonNegativeInt
    age_dice: NonNegativeInt
    adventurer_fate: Points
    aide_fate: Points
    free_time: Points
    most_aides: PositiveInt


class OfficerRules(Fixed, mixin=True):
    tests: Tests
    new_officers: NewOfficers
    characteristics: dict[str, Row]
    skills: dict[str, Skill]
    posts: dict[str, OfficerPost]
    sheets: Sheets
    aptitudes: dict[str, Aptitude]
    conditions: dict[str, Affliction]
    items: dict[str, Item]
