"""The rules for the treasury, the granaries and the provinces' temper."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.rules.effects import EffectRow
from engine.rules.row import Fixed, Of, Percent, Row


class Holding(EffectRow):
    coin: NonNegativeInt
    months: PositiveInt
    coastal: bool = False
    legitimacy: int = 0  # gained when it is finished


class TaxLevel(Row):
    percent: NonNegativeInt
    unrest: int = 0


class LocalStability(Fixed):
    from_unrest: Percent
    percent: Annotated[int, Field(ge=-100)]


class Collect(Row):
    burgher_weight: NonNegativeInt
    prosperity_divisor: PositiveInt
    local_stability: tuple[LocalStability, ...]
    route_trade: NonNegativeInt
    harvest: NonNegativeInt  # grain for each commoner


class Feed(Row):
    ration: NonNegativeInt
    grain_per_coin: PositiveInt
    grain_per_death: PositiveInt
    spoilage: Percent


class Fulfilment(Row):
    bands_from: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]  # Short, Fulfilled and Abundant, in percent
    unrest: tuple[int, int, int, int]  # Starved to Abundant
    abundant_seasons: PositiveInt
    wealth_per_good: PositiveInt
    route_goods: NonNegativeInt
    faith_per_size: NonNegativeInt
    other_faith_percent: Percent


class Upkeep(Row):
    holding: NonNegativeInt
    aide: NonNegativeInt
    research: NonNegativeInt
    unpaid_loyalty: NonNegativeInt


class Loans(Row):
    coin: PositiveInt
    most: NonNegativeInt
    interest: Percent
    unpaid_legitimacy: NonNegativeInt
    most_owed: PositiveInt


class Payments(Row):
    missed_relationship: NonNegativeInt


class Stability(Row):
    base: int
    enthusiasm_divisor: PositiveInt
    lowest: int
    highest: int


class Unrest(Row):
    base: int
    content_enthusiasm: int
    enthusiasm_divisor: PositiveInt
    other_culture: int
    other_religion: int
    drift: NonNegativeInt
    cooling: Annotated[Percent, Field(title="Percent of the excess that fades, if that is more")]


class Revolt(Row):
    opens_at: Percent
    closes_under: Percent
    capital_legitimacy: NonNegativeInt
    spent_unrest: Percent  # what a capital's unrest falls to once it has risen
    rebel_rank: Annotated[str, Of("ranks")]
    rebel_relationship: int


class Territory(Row):
    prosperity: NonNegativeInt  # for each point of a new province's Size
    enthusiasm: NonNegativeInt
    integration_months: NonNegativeInt
    integrating_percent: Percent
    lost_capital_legitimacy: NonNegativeInt
    holdings_per_size: NonNegativeInt
    capital_room: NonNegativeInt  # for so many holdings more
    heartland: PositiveInt  # provinces, beyond which a realm counts as having grown

    def holdings_in(self, halves: int, *, capital: bool) -> int:
        return self.holdings_per_size * halves // 2 + (self.capital_room if capital else 0)


class Settling(Row):
    coin_per_province: NonNegativeInt  # beyond the heartland
    coin_by_ship: NonNegativeInt
    coin_without_a_port: NonNegativeInt  # more, by ship
    relationship: int
    claims_at: int  # the relationship at which an offended neighbour gains a claim


class Governing(Row):
    pays_percent: Percent
    unrest: int
    unrest_further: int  # more for each ungoverned province that is nearer the capital
    sustains: Percent  # the Prosperity and Enthusiasm that a realm of any size can keep up
    shared: NonNegativeInt  # and so much more, divided by its provinces
    less_if_ungoverned: NonNegativeInt  # for each such province
    slip_percent: Percent


class Submission(Row):
    coin_percent: Percent
    legitimacy: int
    renown: NonNegativeInt  # that passes to the victor
    sphere: Annotated[str, Of("spheres")]


class Growth(Row):
    points: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt, NonNegativeInt]  # grain Starved to Abundant
    points_per_pop: PositiveInt
    pops_per_size: NonNegativeInt
    promotion_unrest: Percent
    promotion_roll: PositiveInt
    pops_per_burgher: PositiveInt


class Stipends(Row):
    coin: NonNegativeInt
    hoard_collects: NonNegativeInt
    hoard_percent: Percent


class Study(Row):
    lines: NonNegativeInt
    months: PositiveInt


class ResearchLine(Row):
    steps: tuple[EffectRow, ...]


class ActRow(Row):
    """Something that Authority buys. Its id is the key of its kind of order."""

    authority: NonNegativeInt
    coin: NonNegativeInt = 0  # for each one, where the order has an amount
    skills: Annotated[tuple[str, ...], Of("skills")] = ()  # the best officer tests one of these
    legitimacy: int = 0
    unrest: int = 0
    months_between: NonNegativeInt = 0


class EconomyRules(Fixed, mixin=True):
    collect: Collect
    tax_levels: dict[str, TaxLevel]
    feed: Feed
    needs: dict[str, Row]
    fulfilment: Fulfilment
    upkeep: Upkeep
    loans: Loans
    payments: Payments
    stability: Stability
    unrest: Unrest
    revolt: Revolt
    territory: Territory
    settling: Settling
    governing: Governing
    submission: Submission
    growth: Growth
    stipends: Stipends
    holdings: dict[str, Holding]
    study: Study
    research: dict[str, ResearchLine]
    acts: dict[str, ActRow]
