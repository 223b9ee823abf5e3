"""The shape of a scenario file. Everything is named as people would type it, and all but the names may be left out."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from engine.base import names
from engine.base.calendar import START, Date, split_era
from engine.base.refusal import Refusal
from engine.gm.rivals import MOST_RIVALS
from engine.realms.founding import MOST_REALMS
from engine.state.ending import MOST_YEARS
from engine.state.game import Wars
from engine.state.geography import FARTHEST, MOST_PROVINCES, Homeland, Site
from engine.state.setting import Setting

MOST_BORDERS = 50  # of one province
MOST_OFFICERS = 150  # in one realm
MOST_TIES, MOST_PACTS, MOST_WARS, LARGEST_SIDE = 32_000, 2000, 200, 50
MOST_RULINGS = 2000  # in each of `remove`, `add` and `set`
_SPELLINGS = {"neighbors": "neighbours", "color": "colour", "lat": "latitude", "lon": "longitude", "long": "longitude"}


def as_key(typed: str) -> str:
    return _SPELLINGS.get(typed.lower(), typed.lower())


def _name(typed: str) -> str:
    try:
        return names.new_name(typed)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


Name = Annotated[str, AfterValidator(_name)]
_OneOrMore = BeforeValidator(lambda written: [written] if isinstance(written, str) else written)
Names = Annotated[list[Name], Field(max_length=MOST_PROVINCES), _OneOrMore]
Side = Annotated[list[Name], Field(min_length=1, max_length=LARGEST_SIDE), _OneOrMore]
Typed = Annotated[str, Field(min_length=1, max_length=names.TEXT_LIMIT)]
Carried = dict[str, Any]  # in the format of a saved game, so its upgrades apply to this too
Distance = Annotated[float, Field(ge=-FARTHEST // 10, le=FARTHEST // 10, allow_inf_nan=False)]
_SeasByName = BeforeValidator(
    lambda written: dict.fromkeys(map(str, written), "") if isinstance(written, list) else written
)


class Outlined(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _keys_as_typed(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        keys = {as_key(key): value for key, value in written.items()}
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
    # What lies across a sea, each with the sea's name or "" for any.
    crossings: Annotated[dict[Name, Name | Literal[""]], Field(max_length=MOST_BORDERS), _SeasByName, _OneOrMore] = {}
    coastal: bool = False
    position: tuple[Distance, Distance] | None = None  # east and south
    latitude: Annotated[float, Field(ge=-90, le=90)] | None = None
    longitude: Annotated[float, Field(ge=-360, le=360)] | None = None
    resources: Names = []
    holdings: Names | None = None

    @model_validator(mode="after")
    def _wholly_placed(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("Give both its latitude and its longitude")
        return self


class OfficerOutline(SheetOutline):
    post: Name = "Adventurer"
    conditions: Names = []
    saved: Carried = {}

    @model_validator(mode="before")
    @classmethod
    def _by_name_alone(cls, written: Any) -> Any:
        return {"name": written} if isinstance(written, str) else written


class RealmOutline(SheetOutline):
    id: Annotated[str, Field(pattern="^[rv][1-9][0-9]{0,3}$")] | None = None  # from a download: seats go by it
    provinces: Names = []  # the first is its capital
    ruler: Name | None = None
    government: Name | None = None
    civics: Names | None = None
    constructions: Names = []
    ambitions: Annotated[list[str], Field(max_length=5), _OneOrMore] = []  # as `/gm add` takes them
    companies: Annotated[int, Field(ge=0, le=10_000)] | None = None
    saved: Carried = {}
    officers: Annotated[list[OfficerOutline], Field(max_length=MOST_OFFICERS)] = []


class RivalOutline(SheetOutline):
    provinces: Names = []
    temperament: Name | None = None
    rank: Name | None = None
    saved: Carried = {}


class Relationship(Outlined):
    between: tuple[Name, Name]
    value: Annotated[int, Field(ge=-5, le=5)]


class PactOutline(Outlined):
    kind: Name
    between: tuple[Name, Name]  # the liege, or whoever supplies or pays, comes first
    seasons: Annotated[int, Field(ge=0, le=4 * MOST_YEARS)] = 0  # left to run, or 0 for its usual term
    coin: Annotated[int, Field(ge=0, le=1_000_000)] = 0  # each season, of a tribute
    saved: Carried = {}


class WarOutline(Outlined):
    name: Name | None = None
    attackers: Side  # each side's leader comes first
    defenders: Side
    saved: Carried = {}


class DesignOutline(Outlined):
    rival: Name
    kind: Name
    against: Name
    reason: Annotated[str, Field(max_length=names.TEXT_LIMIT)] = ""  # a clause: "because Aldmark jilted its heir"
    name: Typed | None = None
    saved: Carried = {}


class Addition(Outlined):
    """The options of `/gm add` and `/gm remove`."""

    kind: Typed
    name: Typed
    target: Typed | None = None


class Rewrite(Outlined):
    """The options of `/gm set`."""

    target: Typed
    field: Typed
    value: Typed | bool | int | float
    toward: Typed | None = None


class Outline(Outlined):
    as_written: bool = False  # Nothing is filled in: no border, crossing, officer or means.
    date: Date = START
    setting: Setting = Setting()
    estates: bool = False
    houses: bool = False
    crises: bool = True
    years: Annotated[int, Field(ge=0, le=MOST_YEARS)] = 0
    declaring_war: Wars = Wars.ASK
    rules: dict[str, Any] = {}  # as in a homebrew file
    provinces: Annotated[list[ProvinceOutline], Field(max_length=MOST_PROVINCES)] = []
    realms: Annotated[list[RealmOutline], Field(max_length=MOST_REALMS)] = []
    rivals: Annotated[list[RivalOutline], Field(max_length=MOST_RIVALS)] = []
    relationships: Annotated[list[Relationship], Field(max_length=MOST_TIES)] = []
    pacts: Annotated[list[PactOutline], Field(max_length=MOST_PACTS)] = []
    wars: Annotated[list[WarOutline], Field(max_length=MOST_WARS)] = []
    designs: Annotated[list[DesignOutline], Field(max_length=MOST_RIVALS)] = []
    remove: Annotated[list[Addition], Field(max_length=MOST_RULINGS)] = []
    add: Annotated[list[Addition], Field(max_length=MOST_RULINGS)] = []
    set: Annotated[list[Rewrite], Field(max_length=MOST_RULINGS)] = []
    # The rest comes from a download, and is not meant for writing by hand.
    rival_neighbours: Annotated[int, Field(ge=0, le=6)] = 0
    uncharted: Annotated[list[Site], Field(max_length=MOST_PROVINCES)] = []
    homelands: Annotated[list[Homeland], Field(max_length=2 * MOST_REALMS)] = []
    saved: Carried = {}
    shapes: list[str] = []  # the map's outlines, packed, in lines of base64

    @model_validator(mode="before")
    @classmethod
    def _dated_in_its_own_calendar(cls, written: Any) -> Any:
        if not isinstance(written, dict) or not isinstance(written.get("date"), str):
            return written
        given = written.get("setting", {})
        with suppress(Refusal, ValidationError):  # Each field then reports its own mistake.
            setting = Setting.from_data(given)
            date, era = (written["date"], "") if setting.era else split_era(written["date"])
            return written | {"date": setting.read_date(date)} | ({"setting": given | {"era": era}} if era else {})
        return written
