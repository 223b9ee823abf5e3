"""The ruler's own manor: its land, its people, its purse and its store."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import Field, NonNegativeInt

from engine.base.calendar import Date
from engine.rules.effects import EffectRow
from engine.rules.estate import EstateRules
from engine.rules.row import Of
from engine.state.decisions import Decision
from engine.state.holder import Kept, Saved, Tracked

MODULE = "estates"
Place = Annotated[str, Field(pattern=r"^[A-I][1-9]$")]  # a square of the grid, by column and row


class Job(StrEnum):
    """Each is also the figure that counts those who do it."""

    FARMERS = "farmers"
    MINERS = "miners"
    WORKERS = "workers"


class Square(Saved):
    kind: Annotated[str, Of("estate_squares")]
    upgrades: Annotated[list[str], Of("estate_upgrades")] = []
    sown: bool = False


class Estate(Kept):
    module = MODULE

    revenue: Annotated[int, Tracked("Revenue")]
    food: Annotated[int, Tracked("Food Stocks")]
    loyalty: Annotated[int, Tracked("Loyalty", high=100, aliases=("Subject's Loyalty", "Subject Loyalty"))]
    faith: Annotated[int, Tracked("Faith", high=100)]
    favour: Annotated[int, Tracked("King's Favour", high=100, aliases=("King's Favor", "Favour", "Favor"))]
    tax_rate: Annotated[str, Of("estate_taxes")]

    townsfolk: Annotated[int, Tracked("Townsfolk")]
    farmers: Annotated[int, Tracked("Farmers")]
    miners: Annotated[int, Tracked("Miners")] = 0
    workers: Annotated[int, Tracked("Workers")] = 0
    men_at_arms: Annotated[int, Tracked("Men-At-Arms")]
    knights: Annotated[int, Tracked("Knights")] = 0
    squires: Annotated[int, Tracked("Knights in training")] = 0
    rebels: Annotated[int, Tracked("Rebels")] = 0

    squares: dict[Place, Square]  # those that the lord owns
    road: list[Place]
    hills: list[Place]
    infested: list[Place]
    captured: list[Place] = []  # the Infested squares that were once the lord's
    around: Annotated[tuple[str, ...], Of("estate_upgrades")] = ()  # upgrades that stand on no one square
    keep: bool = False

    # What comes in at the next Collect.
    food_due: Annotated[int, Tracked("Food on the road")] = 0
    revenue_due: Annotated[int, Tracked("Revenue on the road")] = 0
    beer: Annotated[int, Tracked("Beer to sell")] = 0  # its worth in Revenue

    # The reeve's standing orders.
    garrison: Annotated[int, Tracked("Men-At-Arms to keep")]
    reeve_buys_food: bool = True
    quotas: dict[Job, NonNegativeInt] = {}  # the reeve fills any other job as far as there is work

    # This season's share of what is rationed by the season.
    fermented: NonNegativeInt = 0
    drawn: NonNegativeInt = 0  # from the realm's treasury

    earned: Annotated[int, Tracked("Earnings this year")] = 0
    arrears: Annotated[int, Tracked("Lord's Taxes owed")] = 0

    turns: NonNegativeInt = 0
    disrepair: Annotated[int, Tracked("Seasons of Disrepair", high=100)] = 0
    plague: Annotated[int, Tracked("Seasons of plague", high=100)] = 0
    last_famine: Date | None = None
    kings_price: NonNegativeInt = 0  # the Revenue asked in his latest demand
    hideouts_found: bool = False
    raid_met: Date | None = None  # the last raid on the capital that it need not face again
    shelved: list[Decision] = []  # what was waiting for an answer when estates were switched off

    @property
    def in_revolt(self) -> bool:
        return self.loyalty == 0 or self.rebels > 0

    @property
    def soldiers(self) -> int:
        return self.men_at_arms + self.knights

    @property
    def commoners(self) -> int:
        return self.townsfolk + self.farmers + self.miners + self.workers

    @property
    def taxpayers(self) -> int:
        return self.commoners + self.men_at_arms

    @property
    def people(self) -> int:
        """All who need food and shelter. Knights live on their upkeep."""
        return self.taxpayers + self.rebels

    def ties(self, rules: EstateRules) -> Iterator[EffectRow]:
        """The rows whose effects it lays on the realm."""
        if self.keep:
            yield rules.keep
        if self.in_revolt:
            yield rules.estate_revolt
