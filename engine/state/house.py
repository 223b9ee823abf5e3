"""A ruler's noble House, and everything that its points are invested in."""

from typing import Annotated, ClassVar

from engine.base.calendar import Date
from engine.rules.row import Of
from engine.state.holder import Kept, Saved, Tracked
from engine.state.orders import Order

MODULE = "houses"
DEFENSE, INFLUENCE, LANDS, POPULATION, POWER, WEALTH = "defense", "influence", "lands", "population", "power", "wealth"
MOST_POINTS = 999


class _OfTheHouse(Kept):
    module = MODULE


class Asset(_OfTheHouse):
    """Ties up points of one Resource without lowering its score."""

    resource: ClassVar[str]

    points: Annotated[int, Tracked("Points invested", high=MOST_POINTS)] = 0


class Work(Asset):
    """An asset that is paid for a few points at a time, and does nothing until it is finished."""

    cost: Annotated[int, Tracked("Points needed", high=MOST_POINTS)]
    finished: bool = False

    @property
    def lacking(self) -> int:
        return 0 if self.finished else max(0, self.cost - self.points)


class Site(Work):
    """A work that stands in a province, and takes time to build once it is paid for."""

    kind: str
    province: str
    months: Annotated[int, Tracked("Months left", high=10_000)]


class Stronghold(Site):
    resource = DEFENSE

    kind: Annotated[str, Of("defense_holdings")]


class Investment(Site):
    resource = WEALTH

    kind: Annotated[str, Of("wealth_holdings")]


class Fief(Work):
    """The right to a province. Until it is finished, its points are the Victory Points won so far."""

    resource = LANDS

    province: str
    sought_from: str | None = None  # who held the province when the suit began


class Community(Asset):
    """Its points say how large it is."""

    resource = LANDS

    province: str


class Troop(Work):
    resource = POWER

    kind: Annotated[str, Of("unit_types")]


class Banner(Asset):
    """A household of knights or, once uplifted, a banner house."""

    resource = POWER

    founder: str | None = None  # an officer, who may since have gone
    uplifted: bool = False
    loyalty: Annotated[int, Tracked("Loyalty", low=-5, high=5)]


class Sighting(Saved):
    """Another House's Resources, as spies found them."""

    date: Date
    resources: Annotated[dict[str, int], Of("house_resources")]


class House(_OfTheHouse):
    resources: Annotated[dict[str, int], Tracked("{}", high=MOST_POINTS, keys="house_resources")]
    status: Annotated[int, Tracked("Status", low=1, high=10)]
    steward: Annotated[int, Tracked("Steward bonus dice", high=10)]
    persuasion: Annotated[int, Tracked("Persuasion", low=1, high=10)]
    cunning: Annotated[int, Tracked("Cunning", low=1, high=10)]
    strongholds: list[Stronghold] = []
    investments: list[Investment] = []
    fiefs: list[Fief] = []
    communities: list[Community] = []
    troops: list[Troop] = []
    banners: list[Banner] = []
    grants: list[str] = []  # provinces that the GM lets it sue for, wherever they lie
    sightings: dict[str, Sighting] = {}  # by realm
    last: dict[str, Date] = {}  # when each action, and each thing that has a wait, was last done
    taken: list[Order] = []  # this season's actions, for Repeat last season

    @property
    def sites(self) -> list[Site]:
        return [*self.strongholds, *self.investments]

    @property
    def works(self) -> list[Work]:
        return [*self.sites, *self.fiefs, *self.troops]

    @property
    def assets(self) -> list[Asset]:
        return [*self.works, *self.communities, *self.banners]

    def invested(self, resource: str) -> int:
        return sum(asset.points for asset in self.assets if asset.resource == resource)

    def score(self, resource: str) -> int:
        return self.resources.get(resource, 0)

    def free(self, resource: str) -> int:
        """None at all if the GM has set the score below what is invested."""
        return max(0, self.score(resource) - self.invested(resource))

    def drop(self, asset: Asset) -> None:
        for held in (self.strongholds, self.investments, self.fiefs, self.communities, self.troops, self.banners):
            for place in [place for place, one in enumerate(held) if one is asset]:
                del held[place]
