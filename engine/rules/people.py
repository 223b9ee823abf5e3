"""Traits, wants and bynames, and what becomes of those who quarrel, leave or claim a throne."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from engine.rules.conditions import When
from engine.rules.effects import Amount, Effect, Figure
from engine.rules.outcomes import Line, Seasons, Wordings
from engine.rules.row import Fixed, Loyalty, Of, Percent, Row

Tags = tuple[str, ...]


class Trait(Row):
    effects: tuple[Effect, ...] = ()  # on its bearer's own tests
    slight: Annotated[NonNegativeInt, Field(title="Loyalty lost to a slight")] = 1
    remembers: Annotated[Seasons, Field(title="Seasons that a grudge lasts")] = 12
    clashes: Annotated[tuple[str, ...], Field(title="Clashes with"), Of("traits")] = ()
    foe: Annotated[Amount, Field(title="Added to tests against such a pretender or rebel")] = 0
    character: Annotated[str | None, Field(title="As a rival's ruler"), Of("characters")] = None

    @model_validator(mode="after")
    def _bears_on_tests(self) -> Self:
        for effect in self.effects:
            if effect != Effect(figure=Figure.TEST, amount=effect.amount, on=effect.on, against=effect.against):
                raise ValueError('A trait\'s effect has figure = "test" and an amount, and may have on and against')
        return self


class Want(Row):
    """Its name completes "wants …", and `about` says how to meet it."""

    posts: Annotated[tuple[str, ...], Of("posts")] = ()  # any, if there are none
    anyone: Annotated[bool, Field(title="Also for a spouse, a pretender or a rebel")] = False
    when: When = {}  # for it to be taken up
    leads: Annotated[Tags, Field(title="Met by leading")] = ()
    asks: Annotated[Tags, Field(title="Met by ordering")] = ()
    holds: Annotated[When, Field(title="Met when")] = {}
    opposes: Annotated[Tags, Field(title="Slighted by ordering")] = ()
    told_slight: Line = "being passed over for $favourite"  # completes "had not forgotten …", in public
    told_neglect: Line = "being put off year after year"

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not (self.leads or self.asks or self.holds or self.opposes):
            raise ValueError("A want needs leads, asks, holds or opposes")
        return self


class Byname(Row):
    on: Annotated[Tags, Field(min_length=1, title="Earned in")]
    by: Literal["success", "failure", "decree"] = "success"  # a decree is an order that nobody leads: the ruler's
    times: PositiveInt
    xp: Annotated[NonNegativeInt, Field(title="XP")] = 0
    others: Annotated[tuple[Annotated[str, Field(max_length=24)], ...], Field(title="If that is taken")] = ()
    told: Wordings = "for long service"  # completes "came to be called the Builder …"


class Wanting(Row):
    pleased: Annotated[NonNegativeInt, Field(title="Loyalty for a want that is met")]
    most: Annotated[Loyalty, Field(title="Up to Loyalty")]
    least: Annotated[Loyalty, Field(title="Neglect costs Loyalty down to")]
    spouse: Annotated[NonNegativeInt, Field(title="Legitimacy that a spouse's want moves")]
    patience: Annotated[Seasons, Field(title="Seasons before a want counts as neglected")]
    rest: Annotated[Seasons, Field(title="Seasons between two slights, or two wants")]


class Quarrels(Row):
    penalty: Amount
    chance: Annotated[Percent, Field(title="Chance each season")]
    seasons: Seasons
    on: Annotated[Tags, Field(title="Also mended by ordering")]


class Comebacks(Row):
    most: Annotated[PositiveInt, Field(title="Remembered by a realm")]
    remembered: Annotated[Seasons, Field(title="Seasons remembered")]
    away: Annotated[Seasons, Field(title="Seasons away, at least")]
    chance: Annotated[Percent, Field(title="Chance each season")]
    heads: Annotated[Percent, Field(title="Chance to head a new claim or revolt")]
    persists: Annotated[Seasons, Field(title="Seasons in which a beaten pretender heads any new claim")]
    tries: Annotated[PositiveInt, Field(title="Claims or revolts that one can lead")]
    relationship: Amount
    unrest: Annotated[Percent, Field(title="Unrest that an exile can raise")]
    appeased: Annotated[NonNegativeInt, Field(title="Stages taken off by meeting the want")]
    rising: Annotated[str, Of("threads")]
    revolts: Annotated[tuple[str, ...], Of("threads")]
    claims: Annotated[dict[str, Line], Field(title="Claims, and who seems to back them"), Of("threads")]


class PeopleRules(Fixed, mixin=True):
    wanting: Wanting
    quarrels: Quarrels
    comebacks: Comebacks
    traits: dict[str, Trait]
    wants: dict[str, Want]
    bynames: dict[str, Byname]
