"""What a careful lord would build next, and where."""

from collections.abc import Iterator

from engine.base.calendar import Season
from engine.base.refusal import passes
from engine.core.aspirations import sought
from engine.estate import accounts, building, grid
from engine.estate.building import Blueprint, SquareBlueprint, UpgradeBlueprint
from engine.estate.survey import EstateSurvey
from engine.rules.estate import FREE
from engine.state.estate import Job

# A lord's own habits, not rules of the game.
SPARE_REVENUE = 10  # kept in hand against thieves
LOYALTY_AT_RISK = 45
_ROOM_FOR_NEWCOMERS = 7
_FOOD_WORTH_A_FIELD = 60  # bought in a year
_SQUARES_WANTED = 16

FOR_AN_AMBITION = "It serves our ambition."

Wants = Iterator[tuple[Blueprint, str]]  # what to build and why, the best first


def reserve(survey: EstateSurvey) -> int:
    """What is not to be spent on building: this season's bills, and next season's Food."""
    following = survey.view.date.next_turn(2).season
    hunger = accounts.price_of_food(survey, accounts.rations(survey) if following is not accounts.REAPING else 0)
    return SPARE_REVENUE + max(0, hunger - accounts.revenue_outlook(survey).value)


def yearly_food(survey: EstateSurvey) -> int:
    """What is eaten and brewed in a year."""
    brewed = brewery.most_food * (len(Season) - len(brewery.idle_in)) if (brewery := survey.brewery) else 0
    return len(Season) * accounts.rations(survey) + brewed


def wants(survey: EstateSurvey) -> Wants:
    estate, plans = survey.estate, building.plans(survey.rules)
    keep = [] if estate.keep else [(plans[-1], "It is what every lord works toward.")]
    if estate.revenue >= survey.rules.keep.cost + reserve(survey):
        yield from keep
    yield from ((plan, FOR_AN_AMBITION) for plan in _for_ambitions(survey, plans))
    yield from _upgrades_wanted(survey, [plan for plan in plans if isinstance(plan, UpgradeBlueprint)])
    squares = [plan for plan in plans if isinstance(plan, SquareBlueprint)]
    yield from _farms_wanted(survey, squares)
    if len(estate.squares) < _SQUARES_WANTED or not survey.shelter:
        yield from _squares_wanted(survey, squares)
    yield from keep


def land_for_ambitions(survey: EstateSurvey) -> str | None:
    """The next square to buy on the way to a camp, or for its own sake."""
    wanted, offered, camps = sought(survey.view), survey.for_sale(), survey.estate.infested

    def short_of_a_camp(place: str) -> int:
        return 0 if survey.is_risky(place) else min(grid.distance(place, camp) for camp in camps)

    if "estate-camps" in wanted and camps and not survey.threats():
        return min(offered, key=short_of_a_camp, default=None)
    return next(iter(offered), None) if "estate-squares" in wanted else None


def _for_ambitions(survey: EstateSurvey, plans: list[Blueprint]) -> Iterator[Blueprint]:
    wanted, estate = sought(survey.view), survey.estate
    if "estate-keep" in wanted and not estate.keep:
        yield plans[-1]
    crowded = survey.shelter - estate.people < 2 * _ROOM_FOR_NEWCOMERS
    if "estate-people" in wanted and crowded and _feeds_itself(survey):
        yield from (one for one in plans if isinstance(one, SquareBlueprint) and one.row.shelters and not one.row.mean)
    if "estate-upgrades" in wanted:
        upgrades = (one for one in plans if isinstance(one, UpgradeBlueprint) and has_ground(survey, one))
        yield from sorted(upgrades, key=lambda one: one.cost(survey))


def _upgrades_wanted(survey: EstateSurvey, plans: list[UpgradeBlueprint]) -> Wants:
    estate, built = survey.estate, survey.upgrade_ids()
    plans = [plan for plan in plans if not (plan.row.only_one and plan.key in built)]
    for plan in plans:
        if plan.row.brewing and _idle(survey) >= plan.row.brewing.workers:
            yield plan, "Nothing else earns as much, and you have the Workers."
    for plan in plans:
        if plan.row.faith_kept:
            yield plan, "It costs less than the gifts that it saves."
        if plan.row.men_saved_dice and estate.turns >= survey.rules.new_estate.quiet_turns:
            yield plan, "It saves men in every attack."
        if plan.row.revenue_dice or plan.row.own_market_times > 1:
            yield plan, "It soon pays for itself."
        if plan.row.when_built.loyalty > 0 and estate.loyalty < LOYALTY_AT_RISK:
            yield plan, "Loyalty is low."


def _feeds_itself(survey: EstateSurvey) -> bool:
    grown = sum(harvest.fair for _, harvest in survey.served_fields())
    grown += sum(accounts.produce(survey, season).value for season in Season)
    return yearly_food(survey) <= grown + _FOOD_WORTH_A_FIELD


def _farms_wanted(survey: EstateSurvey, plans: list[SquareBlueprint]) -> Wants:
    """However large the estate is, since people who live on bought Food cost more than they pay."""
    if survey.season is not accounts.REAPING and not _feeds_itself(survey):
        served = sum(kind.serves_fields for _, kind in survey.kinds()) > len(survey.fields())
        farms = (plan for plan in plans if (plan.row.harvest if served else plan.row.serves_fields))
        yield from ((plan, "Growing Food is cheaper than buying it.") for plan in farms)


def _squares_wanted(survey: EstateSurvey, plans: list[SquareBlueprint]) -> Wants:
    estate = survey.estate
    if survey.shelter - estate.people < _ROOM_FOR_NEWCOMERS:
        yield from ((plan, "Newcomers need room.") for plan in plans if plan.row.shelters and not plan.row.mean)
    # Before the Keep, only a first Market earns its price back in time.
    for plan in plans:
        trade = plan.row.market or plan.row.mine
        if trade and _idle(survey) >= trade.hands and (estate.keep or (plan.row.market and not survey.markets())):
            yield plan, "Idle people could be earning."


def _idle(survey: EstateSurvey) -> int:
    return survey.estate.commoners - sum(survey.posts(job) for job in Job)


def has_ground(survey: EstateSurvey, plan: Blueprint) -> bool:
    if not passes(plan.check_site, survey):
        return False
    # Replacing a Hovel adds no room.
    return not isinstance(plan, SquareBlueprint) or not survey.kind(plan.sites_to_choose(survey)[0]).shelters


def ground_for(survey: EstateSurvey, plan: Blueprint) -> str | None:
    """A square to buy that would let it be built."""
    offered = survey.for_sale()
    if isinstance(plan, SquareBlueprint) and plan.row.needs_hills:
        offered = [place for place in offered if place in survey.estate.hills and not survey.is_risky(place)]
    elif isinstance(plan, UpgradeBlueprint):
        fit = (place for place in offered if not plan.row.beside_shelter or survey.is_beside_shelter(place))
        offered = list(fit) if FREE in plan.row.built_on else []
    return next(iter(offered), None)
