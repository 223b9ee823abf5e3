"""An estate read against the rules: what stands on it, what it touches and what work it has."""

from collections.abc import Iterator

from engine.base.refusal import Refusal
from engine.core.view import View
from engine.estate import grid
from engine.rules import Rules
from engine.rules.estate import Brewing, EstateUpgrade, Harvest, SquareKind, Trade
from engine.state.estate import Estate, Job


def has_estate(view: View) -> bool:
    return view.settings.estates and view.reader is not None and view.realm.estate is not None


def estate_of(view: View) -> Estate:
    if not view.settings.estates:
        raise Refusal("Estates are switched off in this game. A GM can switch them on with /game settings.")
    if view.realm.estate is None:
        raise Refusal(f"{view.realm.name} has lost its estate. A GM can grant another with /gm add.")
    return view.realm.estate


class EstateSurvey:
    """It keeps nothing of its own, so it stays true as the estate changes."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rules: Rules = view.rules
        self.estate = estate_of(view)
        self.season = view.date.next_turn().season  # whose turn comes next

    def kind(self, place: str) -> SquareKind:
        return self.rules.estate_squares[self.estate.squares[place].kind]

    def kinds(self) -> Iterator[tuple[str, SquareKind]]:
        return ((place, self.kind(place)) for place in sorted(self.estate.squares))

    def places(self, *kinds: str) -> list[str]:
        return sorted(place for place, square in self.estate.squares.items() if square.kind in kinds)

    def upgrade_ids(self) -> list[str]:
        return [*self.estate.around, *(key for _, one in sorted(self.estate.squares.items()) for key in one.upgrades)]

    def upgrades(self, place: str | None = None) -> list[EstateUpgrade]:
        """Those on one square, or all of them."""
        keys = self.estate.squares[place].upgrades if place else self.upgrade_ids()
        return [self.rules.estate_upgrades[key] for key in keys]

    def touching(self, place: str) -> set[str]:
        """The squares on its four sides and, if the road crosses it, every other that the road crosses."""
        return {*grid.beside(place), *(self.estate.road if place in self.estate.road else ())} - {place}

    def exposed_to(self, camp: str) -> list[str]:
        return sorted(self.touching(camp) & self.estate.squares.keys())

    def threats(self) -> list[str]:
        """The Infested squares that touch the estate."""
        return [camp for camp in sorted(self.estate.infested) if self.exposed_to(camp)]

    def is_risky(self, place: str) -> bool:
        return not self.touching(place).isdisjoint(self.estate.infested)

    def is_beside_shelter(self, place: str) -> bool:
        return any(near in self.estate.squares and self.kind(near).shelters for near in grid.beside(place))

    def for_sale(self) -> list[str]:
        """The safest first, and of those the nearest."""
        estate = self.estate
        reached = {*estate.road, *(near for place in estate.squares for near in grid.beside(place))}
        # A lord who has lost every square may start again wherever there is room.
        open_land = (reached if estate.squares else set(grid.PLACES)) - {*estate.squares, *estate.infested}
        return sorted(open_land, key=lambda place: (self.is_risky(place), grid.distance(place), place))

    @property
    def land_price(self) -> int:
        return self.rules.estate_land.price + sum(upgrade.added_land_price for upgrade in self.upgrades())

    @property
    def shelter(self) -> int:
        return sum(kind.shelters for _, kind in self.kinds())

    @property
    def loyalty_cap(self) -> int:
        rule, shelters = self.rules.estate_land, [kind for _, kind in self.kinds() if kind.shelters]
        mean = sum(kind.mean for kind in shelters)
        return rule.mean_shelter_loyalty if mean and mean * 100 >= rule.mean_shelter_percent * len(shelters) else 100

    @property
    def brewery(self) -> Brewing | None:
        return next((upgrade.brewing for upgrade in self.upgrades() if upgrade.brewing), None)

    @property
    def brewers(self) -> int:
        """The Brewery takes its Workers before any Market does, but only a full crew."""
        crew = self.brewery.workers if self.brewery else 0
        return crew if self.estate.workers >= crew else 0

    def fields(self) -> list[tuple[str, Harvest]]:
        """Those already sown first."""
        found = [(place, kind.harvest) for place, kind in self.kinds() if kind.harvest]
        return sorted(found, key=lambda field: not self.estate.squares[field[0]].sown)

    def served_fields(self) -> list[tuple[str, Harvest]]:
        return self.fields()[: sum(kind.serves_fields for _, kind in self.kinds())]

    def worked_fields(self) -> Iterator[tuple[str, Harvest]]:
        farmers = self.estate.farmers
        for place, harvest in self.served_fields():
            if (farmers := farmers - harvest.farmers) >= 0:
                yield place, harvest

    def markets(self) -> list[tuple[str, Trade]]:
        return [(place, kind.market) for place, kind in self.kinds() if kind.market]

    def mines(self) -> list[tuple[str, Trade]]:
        return [(place, kind.mine) for place, kind in self.kinds() if kind.mine]

    def posts(self, job: Job) -> int:
        """How many people there is work for."""
        if job is Job.FARMERS:
            return sum(harvest.farmers for _, harvest in self.served_fields())
        if job is Job.MINERS:
            return sum(mine.hands for _, mine in self.mines())
        return sum(market.hands for _, market in self.markets()) + (self.brewery.workers if self.brewery else 0)

    def check_purse(self, what: str, cost: int) -> None:
        if self.estate.revenue < cost:
            raise Refusal(f"{what} needs Revenue {cost}; you have {self.estate.revenue}.")
