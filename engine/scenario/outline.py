"""The shape of a scenario file. Everything is named as people would type it, and all but the names may be left out."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from engine.base import names
from engine.base.calendar import START, Date
from engine.base.refusal import Refusal
from engine.gm.rivals import MOST_RIVALS
from engine.realms.founding import MOST_REALMS
from engine.state.game import Wars

MOST_PROVINCES = 500
MOST_BORDERS = 20  # of one province
MOST_OFFICERS = 25  # in one realm
MOST_TIES, MOST_PACTS, MOST_WARS, LARGEST_SIDE = 5000, 1000, 50, 20


def _name(typed: str) -> str:
    try:
        return names.new_name(typed)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


Name = Annotated[str, AfterValidator(_name)]
_OneOrMore = BeforeValidator(lambda written: [written] if isinstance(written, str) else written)
Names = Annotated[list[Name], Field(max_length=MOST_PROVINCES), _OneOrMore]
Side = Annotated[list[Name], Field(min_length=1, max_length=LARGEST_SIDE), _OneOrMore]


class Outlined(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _keys_as_typed(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        keys = {key.lower().replace("neighbors", "neighbours"): value for key, value in written.items()}
        if len(keys) < len(written):
            raise ValueError("One of its keys is given twice, in different spellings")
        return keys


class SheetOutline(Outlined):
    """Any further key is a line of its sheet, as `/gm set` takes it."""

    model_config = ConfigDict(extra="allow")

    name: Name

    @property
    def lines(self) -> dict[str, Any]:
        return self.model_extra or {}


class ProvinceOutline(SheetOutline):
    owner: Name | None = None
    neighbours: Names = []
    coastal: bool = False
    resources: Names = []
    holdings: Names | None = None


class OfficerOutline(SheetOutline):
    post: Name = "Adventurer"
    conditions: Names = []

    @model_validator(mode="before")
    @classmethod
    def _by_name_alone(cls, written: Any) -> Any:
        return {"name": written} if isinstance(written, str) else written


class RealmOutline(SheetOutline):
    provinces: Names = []  # the first is its capital
    ruler: Name | None = None
    government: Name | None = None
    civics: Names | None = None
    constructions: Names = []
    ambitions: Annotated[list[str], Field(max_length=5), _OneOrMore] = []  # as `/gm add` takes them
    companies: Annotated[int, Field(ge=0, le=10_000)] | None = None
    officers: Annotated[list[OfficerOutline], Field(max_length=MOST_OFFICERS)] = []


class RivalOutline(SheetOutline):
    provinces: Names = []
    temperament: Name | None = None
    rank: Name | None = None


class Relationship(Outlined):
    between: tuple[Name, Name]
    value: Annotated[int, Field(ge=-5, le=5)]


class PactOutline(Outlined):
    kind: Name
    between: tuple[Name, Name]  # the liege, or whoever supplies, comes first


class WarOutline(Outlined):
    name: Name | None = None
    attackers: Side  # each side's leader comes first
    defenders: Side


class DesignOutline(Outlined):
    rival: Name
    kind: Name
    against: Name
    reason: Annotated[str, Field(max_length=names.TEXT_LIMIT)] = ""  # a clause: "because Aldmark jilted its heir"


class Outline(Outlined):
    date: Date = START
    estates: bool = False
    houses: bool = False
    declaring_war: Wars = Wars.ASK
    rules: dict[str, Any] = {}  # as in a homebrew file
    provinces: Annotated[list[ProvinceOutline], Field(max_length=MOST_PROVINCES)] = []
    realms: Annotated[list[RealmOutline], Field(max_length=MOST_REALMS)] = []
    rivals: Annotated[list[RivalOutline], Field(max_length=MOST_RIVALS)] = []
    relationships: Annotated[list[Relationship], Field(max_length=MOST_TIES)] = []
    pacts: Annotated[list[PactOutline], Field(max_length=MOST_PACTS)] = []
    wars: Annotated[list[WarOutline], Field(max_length=MOST_WARS)] = []
    designs: Annotated[list[DesignOutline], Field(max_length=MOST_RIVALS)] = []
