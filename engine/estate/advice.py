"""How a careful lord would run an estate, worked out from what its players can see."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine import decisions
from engine.calendar import Season
from engine.estate import accounts, building, dealings, demands, grid, people
from engine.estate.building import Plan, SquarePlan, UpgradePlan
from engine.estate.infestation import Invade, chance_to_invade
from engine.estate.manor import Manor, at_hand
from engine.estate.revolt import Quell
from engine.estate.survey import Survey, has_estate
from engine.orders.book import OrderBook
from engine.orders.crew import Giver
from engine.play import Play
from engine.refusal import Refusal
from engine.rules.estate import FREE, RUINED
from engine.state.estate import Job
from engine.state.orders import Order
from engine.state.realm import Realm
from engine.view import View

# A lord's own habits, not rules of the game.
_SPARE_REVENUE = 10  # kept in hand against thieves
_SPARE_COIN = 50  # left in the realm's treasury
_GUARD, _GUARD_NEAR_A_CAMP, _WAR_BAND = 15, 19, 22
_SAFE_ODDS = 90
_LOYALTY_TO_SPARE, _LOYALTY_AT_RISK, _LOYALTY_IN_DANGER = 70, 45, 20
_ESTEEM_MARGIN = 5
_ROOM_FOR_NEWCOMERS = 7
_FOOD_WORTH_A_FIELD = 60  # bought in a year
_SQUARES_WANTED = 16
_MOST_ROUNDS = 20

_BOOK = OrderBook({kind.key: kind for kind in (Invade(), Quell())})


@dataclass(frozen=True)
class Advice:
    what: str
    why: str
    cost: int  # in Revenue
    do: Callable[[Manor], object]


Counsel = Iterator[Advice]
Wants = Iterator[tuple[Plan, str]]  # what to build and why, the best first


def advise(view: View) -> list[Advice]:
    """The next things to do, the most pressing first. They can all be done, in this order, with what is in the purse.

    Each subject gives its best advice only, so there may be more once this has been followed.
    """
    if not has_estate(view) or view.realm.orders_locked or not view.realm.standing:
        return []
    survey = Survey(view)
    purse, chosen = survey.estate.revenue, []
    for subject in (_food, _beer, _soldiers, _king, _taxes, _esteem, _works, _treasury):
        spare = _reserve(survey) if subject is _works else 0
        advice = next(subject(survey), None)
        if advice and (not advice.cost or advice.cost + spare <= purse):
            chosen.append(advice)
            purse -= advice.cost
    return chosen


def follow(play: Play, realm: Realm, rounds: int = _MOST_ROUNDS) -> list[Advice]:
    """Do as advised until there is no more advice, and return what was done. One round is what `advise` shows."""
    done: list[Advice] = []
    for _ in range(rounds):
        if not (advised := advise(play.view(realm))):
            break
        for advice in advised:
            advice.do(at_hand(play, realm))
        done += advised
    return done


def _reserve(survey: Survey) -> int:
    """What is not to be spent on building: this season's bills, and next season's Food."""
    following = survey.view.date.next_turn(2).season
    hunger = accounts.price_of_food(survey, accounts.rations(survey) if following is not accounts.REAPING else 0)
    return _SPARE_REVENUE + max(0, hunger - accounts.revenue_outlook(survey).value)


def _food(survey: Survey) -> Counsel:
    estate, brewery = survey.estate, survey.brewery
    missing = -accounts.spare_food(survey, survey.season)
    why = f"The store may be {missing} short this season."
    if missing <= 0 and brewery and survey.brewers and survey.view.date.next_turn(2).season not in brewery.idle_in:
        missing, why = missing + brewery.most_food, "The Brewery will want it next season."
    if cost := min(estate.revenue, accounts.price_of_food(survey, missing)):
        yield Advice(f"Buy Food for {cost} Revenue", why, cost, partial(dealings.buy_food, revenue=cost))


def _treasury(survey: Survey) -> Counsel:
    coin = min(dealings.allowance(survey), survey.view.realm.coin - _SPARE_COIN)
    if coin > 0 and survey.estate.revenue < _SPARE_REVENUE and accounts.spare_food(survey, survey.season) < 0:
        why = "The estate cannot buy the Food that it lacks."
        yield Advice(f"Draw {coin} coin from the treasury", why, 0, partial(dealings.draw_from_treasury, coin=coin))


def _soldiers(survey: Survey) -> Counsel:
    estate, camps = survey.estate, survey.threats()
    ordered = {order.kind for order in survey.view.realm.orders}
    if estate.in_revolt and estate.soldiers and Quell.key not in ordered:
        yield Advice("Quell the revolt", "Only force ends it.", 0, partial(_order, Quell.key, "quell", None))
    if camps and not estate.in_revolt and Invade.key not in ordered and chance_to_invade(survey) >= _SAFE_ODDS:
        why = f"Its camp can raid you, and you would win {chance_to_invade(survey)} times in 100."
        yield Advice(f"Invade {camps[0]}", why, 0, partial(_order, Invade.key, "invade", camps[0]))
    if estate.in_revolt:
        wanted, why = 2 * _WAR_BAND, "A lord with no soldiers left is overthrown."
    elif camps:
        strong = estate.commoners >= 3 * _WAR_BAND
        wanted, why = _WAR_BAND if strong else _GUARD_NEAR_A_CAMP, f"The camp on {camps[0]} touches your land."
    else:
        grace = estate.turns < survey.rules.new_estate.quiet_turns
        wanted, why = 0 if grace else _GUARD, "An attack that kills the whole guard breaks in."
    if men := people.affordable_men(survey, wanted - estate.men_at_arms, estate.revenue):
        # Men taken from the Brewery's crew would stop it.
        men = men if estate.in_revolt or camps else min(men, estate.townsfolk + estate.workers - survey.brewers)
        if men:
            cost = men * survey.rules.men_at_arms.cost
            yield Advice(f"Raise {men} Men-At-Arms", why, cost, partial(people.muster, men=men))


def _order(kind: str, name: str, target: str | None, manor: Manor) -> None:
    _BOOK.place(manor.play, manor.realm, Order(kind=kind, name=name, target=target), Giver())


def _king(survey: Survey) -> Counsel:
    estate, rules = survey.estate, survey.rules
    for decision in survey.view.decisions.values():
        if decision.kind == demands.KIND:
            price = estate.kings_price
            regained = rules.kings_demands.favour_if_met - rules.kings_demands.favour_if_refused
            if price <= regained * rules.kings_favour.gift // rules.kings_favour.gift_raises and estate.favour < 90:
                why = "It is cheaper than winning his Favour back with gifts."
                yield Advice(f"Pay the King {price} Revenue", why, price, partial(_pay_the_king, decision.id))


def _pay_the_king(decision: str, manor: Manor) -> None:
    decisions.settle(manor.play, manor.play.game.decisions[decision], demands.PAY, {demands.KIND: demands.answer})


def _taxes(survey: Survey) -> Counsel:
    estate, rates = survey.estate, survey.rules.estate_taxes
    if estate.in_revolt:
        least, why = -100, "Loyalty cannot fall in a revolt, and soldiers cost Revenue."
    elif estate.loyalty >= _LOYALTY_TO_SPARE:
        least, why = -3, "There is Loyalty to spare."
    elif estate.loyalty >= _LOYALTY_AT_RISK or estate.revenue < _SPARE_REVENUE:
        least, why = 0, "It is the most that people pay without ill will."
    else:
        least, why = 2 if estate.loyalty < _LOYALTY_IN_DANGER else 1, "Loyalty is low, and newcomers stay away."
    bearable = [key for key, rate in rates.items() if rate.loyalty >= least and rate.people_per_revenue]
    best = min(bearable, key=lambda key: rates[key].people_per_revenue, default=estate.tax_rate)
    if best != estate.tax_rate:
        yield Advice(f"Set taxes to {rates[best].name}", why, 0, partial(dealings.set_tax, rate=best))


def _esteem(survey: Survey) -> Counsel:
    gifts: dict[dealings.Esteem, str] = {"faith": "the Lady", "favour": "the King"}
    for esteem, to in gifts.items():
        rule = dealings.standing(survey, esteem)
        if getattr(survey.estate, esteem) < min(100, rule.trouble_under + _ESTEEM_MARGIN):
            why = f"{rule.name} under {rule.trouble_under} brings trouble."
            yield Advice(f"Make a gift to {to}", why, rule.gift, partial(dealings.give, esteem=esteem))


def _beer(survey: Survey) -> Counsel:
    try:
        room = dealings.room_to_ferment(survey)
    except Refusal:
        return
    estate, spare = survey.estate, max(0, accounts.spare_food(survey, survey.season))
    affordable = estate.revenue * survey.rules.royal_granary.food_per_revenue_bought
    if (food := min(room, estate.food, spare + affordable)) > 0:
        cost = accounts.price_of_food(survey, food - spare)
        what = f"Ferment {food} Food" + (f", and buy more for {cost} Revenue" if cost else "")
        yield Advice(what, "Beer sells for more than its Food costs.", cost, partial(_brew, food, cost))


def _brew(food: int, revenue: int, manor: Manor) -> None:
    dealings.ferment(manor, food)
    if revenue:
        dealings.buy_food(manor, revenue)


def _works(survey: Survey) -> Counsel:
    """What to build next. The first that there is ground for is worth saving up for."""
    if survey.estate.in_revolt:
        return
    if ruins := survey.places(RUINED):
        cost = survey.rules.estate_land.clearing
        yield Advice(f"Clear {ruins[0]}", "It is the cheapest land there is.", cost, building.clear)
    for plan, why in _wants(survey):
        if _has_ground(survey, plan):
            yield Advice(f"Build {plan.row.name}", why, plan.cost(survey), plan.build)
        elif place := _ground_for(survey, plan):
            yield Advice(f"Buy {place}", f"It is ground for {plan.row.name}. {why}", survey.land_price, _buying(place))


def _buying(place: str) -> Callable[[Manor], object]:
    return partial(building.buy, place=place)


def _wants(survey: Survey) -> Wants:
    estate, plans = survey.estate, building.plans(survey.rules)
    keep = [] if estate.keep else [(plans[-1], "It is what every lord works toward.")]
    if estate.revenue >= survey.rules.keep.cost + _reserve(survey):
        yield from keep
    yield from _upgrades_wanted(survey, [plan for plan in plans if isinstance(plan, UpgradePlan)])
    if len(estate.squares) < _SQUARES_WANTED or not survey.shelter:
        yield from _squares_wanted(survey, [plan for plan in plans if isinstance(plan, SquarePlan)])
    yield from keep


def _upgrades_wanted(survey: Survey, plans: list[UpgradePlan]) -> Wants:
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
        if plan.row.when_built.loyalty > 0 and estate.loyalty < _LOYALTY_AT_RISK:
            yield plan, "Loyalty is low."


def _squares_wanted(survey: Survey, plans: list[SquarePlan]) -> Wants:
    estate, brewery = survey.estate, survey.brewery
    grown = sum(harvest.fair for _, harvest in survey.served_fields())
    grown += sum(accounts.produce(survey, season).value for season in Season)
    used = len(Season) * accounts.rations(survey)
    used += brewery.most_food * (len(Season) - len(brewery.idle_in)) if brewery else 0
    if used > grown + _FOOD_WORTH_A_FIELD and survey.season is not accounts.REAPING:
        served = sum(kind.serves_fields for _, kind in survey.kinds()) > len(survey.fields())
        farms = (plan for plan in plans if (plan.row.harvest if served else plan.row.serves_fields))
        yield from ((plan, "Growing Food is cheaper than buying it.") for plan in farms)
    if survey.shelter - estate.people < _ROOM_FOR_NEWCOMERS:
        yield from ((plan, "Newcomers need room.") for plan in plans if plan.row.shelters and not plan.row.mean)
    # Before the Keep, only a first Market earns its price back in time.
    for plan in plans:
        trade = plan.row.market or plan.row.mine
        if trade and _idle(survey) >= trade.hands and (estate.keep or (plan.row.market and not survey.markets())):
            yield plan, "Idle people could be earning."


def _idle(survey: Survey) -> int:
    return survey.estate.commoners - sum(survey.posts(job) for job in Job)


def _has_ground(survey: Survey, plan: Plan) -> bool:
    try:
        plan.check_site(survey)
    except Refusal:
        return False
    # Replacing a Hovel adds no room.
    return not isinstance(plan, SquarePlan) or not survey.kind(plan.sites(survey)[0]).shelters


def _ground_for(survey: Survey, plan: Plan) -> str | None:
    """A square to buy that would let it be built."""
    offered = survey.for_sale()
    if isinstance(plan, SquarePlan) and plan.row.needs_hills:
        offered = [place for place in offered if place in survey.estate.hills and not survey.is_risky(place)]
    elif isinstance(plan, UpgradePlan):
        shelters = {place for place, kind in survey.kinds() if kind.shelters}
        fit = (place for place in offered if not plan.row.beside_shelter or shelters & set(grid.beside(place)))
        offered = list(fit) if FREE in plan.row.built_on else []
    return next(iter(offered), None)
