"""What an estate earns, spends, grows and eats. The turn and the outlook read the same figures."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import prod

from engine.base.calendar import Season
from engine.core.effects import Part, Total
from engine.estate.survey import EstateSurvey
from engine.rules.estate import Harvest, Trade

SOWING, REAPING, RECKONING = Season.SPRING, Season.SUMMER, Season.WINTER


def earnings(survey: EstateSurvey) -> Total:
    """The Revenue that no die decides."""
    estate = survey.estate
    rate = survey.rules.estate_taxes[estate.tax_rate]
    taxes = rate.raised_from(estate.taxpayers)
    mined = sum(amount for _, amount in _worked(survey.mines(), estate.miners))
    return Total.of(Part(f"{rate.name} taxes", taxes), Part("Markets", _markets(survey)), Part("Mines", mined))


def upkeep(survey: EstateSurvey) -> Total:
    """All but the Knights', which is paid apart."""
    estate = survey.estate
    upgrades = sum(row.upkeep * (1 if row.built_on else len(estate.squares)) for row in survey.upgrades())
    return Total.of(
        Part("Upkeep of squares", sum(kind.upkeep for _, kind in survey.kinds())),
        Part("Upkeep of upgrades", upgrades),
        Part("Upkeep of Men-At-Arms", estate.men_at_arms // survey.rules.men_at_arms.men_per_revenue),
    )


def knights_upkeep(survey: EstateSurvey) -> int:
    return survey.estate.knights * survey.rules.knights.upkeep


def produce(survey: EstateSurvey, season: Season) -> Total:
    """The Food that no die decides."""
    upgrades = (row for row in survey.upgrades() if survey.fields() or not row.needs_field)
    squares = (Part(kind.name, kind.food.get(season, 0)) for _, kind in survey.kinds())
    return _gathered((*squares, *(Part(row.name, row.food.get(season, 0)) for row in upgrades)))


def ripe(survey: EstateSurvey, season: Season) -> list[tuple[str, Harvest]]:
    worked = survey.worked_fields() if season is REAPING else ()
    return [(place, harvest) for place, harvest in worked if survey.estate.squares[place].sown]


def rations(survey: EstateSurvey) -> int:
    return survey.estate.people // survey.rules.estate_living.people_per_food


def mood(survey: EstateSurvey) -> Total:
    """What moves Loyalty every turn."""
    rate, markets = survey.rules.estate_taxes[survey.estate.tax_rate], len(survey.markets())
    dens = (Part(row.name, row.loyalty_per_market * markets) for row in survey.upgrades())
    return Total.of(Part(f"{rate.name} taxes", rate.loyalty), *dens)


def lords_taxes(survey: EstateSurvey, earned: int) -> int:
    rule = survey.rules.lords_taxes
    return max(0, earned - rule.free_earnings) * rule.percent // 100


def revenue_outlook(survey: EstateSurvey) -> Total:
    """What the next turn should add to Revenue, with dice at their average and no crime or event."""
    estate = survey.estate
    inns = _gathered(Part(f"{row.name}, on average", row.revenue_dice * 7 // 2) for row in survey.upgrades())
    takings = Total.of(*earnings(survey).parts, *inns.parts, Part("Beer", estate.beer))
    assessed = lords_taxes(survey, estate.earned + takings.value) if survey.season is RECKONING else 0
    return Total.of(
        *takings.parts,
        Part("Convoy", estate.revenue_due),
        *(Part(part.label, -part.amount) for part in upkeep(survey).parts),
        Part("Upkeep of Knights", -knights_upkeep(survey)),
        Part(survey.rules.lords_taxes.name, -estate.arrears - assessed),
    )


def food_outlook(survey: EstateSurvey, season: Season) -> Total:
    """What that season's turn should add to Food Stocks, if the harvest is fair."""
    return Total.of(
        *produce(survey, season).parts,
        Part("A fair harvest", sum(harvest.fair for _, harvest in ripe(survey, season))),
        Part("Convoy", survey.estate.food_due),
        Part("Eaten", -rations(survey)),
    )


def spare_food(survey: EstateSurvey, season: Season) -> int:
    """What is left after that season's turn even if the harvest is poor. Under 0, there may be a famine."""
    at_risk = sum(harvest.fair - harvest.poor for _, harvest in ripe(survey, season))
    return survey.estate.food + food_outlook(survey, season).value - at_risk


def price_of_food(survey: EstateSurvey, food: int) -> int:
    """The least Revenue that buys so much."""
    return max(0, -(-food // survey.rules.royal_granary.food_per_revenue_bought))


def _markets(survey: EstateSurvey) -> int:
    def times(place: str) -> int:
        return prod(row.own_market_times for row in survey.upgrades(place))

    best_first = sorted(survey.markets(), key=lambda market: -times(market[0]))
    earned = sum(amount * times(place) for place, amount in _worked(best_first, survey.estate.workers - survey.brewers))
    return earned * prod(row.every_market_times for row in survey.upgrades())


def _worked(trades: list[tuple[str, Trade]], hands: int) -> Iterator[tuple[str, int]]:
    for place, trade in trades:
        yield place, min(hands, trade.hands) // trade.hands_per_revenue
        hands = max(0, hands - trade.hands)


def _gathered(parts: Iterable[Part]) -> Total:
    sums: Counter[str] = Counter()
    for part in parts:
        sums[part.label] += part.amount
    return Total.of(*(Part(*pair) for pair in sums.items()))
