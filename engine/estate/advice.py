"""How a careful lord would run an estate, worked out from what its players can see."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.base.refusal import Refusal
from engine.core.orders.book import OrderBook
from engine.core.orders.crew import Giver
from engine.core.play import Play
from engine.core.view import View
from engine.estate import accounts, building, dealings, demands, land, people, planning
from engine.estate.infestation import Invade, chance_to_invade
from engine.estate.manor import Manor, manage_estate
from engine.estate.planning import LOYALTY_AT_RISK, SPARE_REVENUE
from engine.estate.revolt import Quell
from engine.estate.survey import EstateSurvey, has_estate
from engine.rules.estate import RUINED
from engine.state.orders import Order
from engine.state.realm import Realm

# A lord's own habits, not rules of the game.
_SPARE_COIN = 50  # left in the realm's treasury
_SPARE_FOOD, _WORTH_A_CONVOY = 50, 30
_GUARD, _GUARD_NEAR_A_CAMP, _WAR_BAND = 15, 19, 22
_SAFE_ODDS = 90
_LOYALTY_TO_SPARE, _LOYALTY_IN_DANGER = 70, 20
_FAVOUR_TO_SPARE = 90
_ESTEEM_MARGIN = 5

_BOOK = OrderBook({kind.key: kind for kind in (Invade(), Quell())})


@dataclass(frozen=True)
class EstateAdvice:
    what: str
    why: str
    cost: int  # in Revenue
    do: Callable[[Manor], object]


Ideas = Iterator[EstateAdvice]  # the best first


def advise(view: View) -> list[EstateAdvice]:
    """The next things to do, the most pressing first. They can all be done, in this order, with what is in the purse.

    Each subject gives its best advice only, so there may be more once this has been followed.
    """
    if not has_estate(view) or view.realm.orders_locked or not view.realm.standing:
        return []
    survey = EstateSurvey(view)
    purse, chosen = survey.estate.revenue, []
    for subject in (_food, _beer, _soldiers, _king, _taxes, _esteem, _works, _treasury):
        spare = planning.reserve(survey) if subject is _works else 0
        advice = next(subject(survey), None)
        if advice and (not advice.cost or advice.cost + spare <= purse):
            chosen.append(advice)
            purse -= advice.cost
    return chosen


def follow(play: Play, realm: Realm) -> list[EstateAdvice]:
    """Do what `advise` shows, and return it."""
    advised = advise(play.view(realm))
    for advice in advised:
        advice.do(manage_estate(play, realm))
    return advised


def _food(survey: EstateSurvey) -> Ideas:
    estate, brewery = survey.estate, survey.brewery
    missing = -accounts.spare_food(survey, survey.season)
    why = f"The store may be {missing} short this season."
    if missing <= 0 and brewery and survey.brewers and survey.view.date.next_turn(2).season not in brewery.idle_in:
        missing, why = missing + brewery.most_food, "The Brewery will want it next season."
    if cost := min(estate.revenue, accounts.price_of_food(survey, missing)):
        yield EstateAdvice(f"Buy Food for {cost} Revenue", why, cost, partial(dealings.buy_food, revenue=cost))
    lot = survey.rules.royal_granary.food_per_revenue_sold
    if (surplus := (estate.food - planning.yearly_food(survey) - _SPARE_FOOD) // lot * lot) >= _WORTH_A_CONVOY:
        why = "A year's Food is left in the store."
        yield EstateAdvice(f"Sell {surplus} Food", why, 0, partial(dealings.sell_food, food=surplus))


def _treasury(survey: EstateSurvey) -> Ideas:
    coin = min(dealings.allowance(survey), survey.view.realm.coin - _SPARE_COIN)
    if coin > 0 and survey.estate.revenue < SPARE_REVENUE and accounts.spare_food(survey, survey.season) < 0:
        why = "The estate cannot buy the Food that it lacks."
        yield EstateAdvice(
            f"Draw {coin} coin from the treasury", why, 0, partial(dealings.draw_from_treasury, coin=coin)
        )


def _soldiers(survey: EstateSurvey) -> Ideas:
    estate, camps = survey.estate, survey.threats()
    ordered = {order.kind for order in survey.view.realm.orders}
    if estate.in_revolt and estate.soldiers and Quell.key not in ordered:
        yield EstateAdvice("Quell the revolt", "Only force ends it.", 0, partial(_order, Quell.key, "quell", None))
    if camps and not estate.in_revolt and Invade.key not in ordered and chance_to_invade(survey) >= _SAFE_ODDS:
        why = f"Its camp can raid you, and you would win {chance_to_invade(survey)} times in 100."
        yield EstateAdvice(f"Invade {camps[0]}", why, 0, partial(_order, Invade.key, "invade", camps[0]))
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
            yield EstateAdvice(f"Raise {men} Men-At-Arms", why, cost, partial(people.muster, men=men))


def _order(kind: str, name: str, target: str | None, manor: Manor) -> None:
    _BOOK.place(manor.play, manor.realm, Order(kind=kind, name=name, target=target), Giver())


def _king(survey: EstateSurvey) -> Ideas:
    estate, rules = survey.estate, survey.rules
    for decision in survey.view.decisions.values():
        if decision.kind == demands.KIND:
            price = estate.kings_price
            regained = rules.kings_demands.favour_if_met - rules.kings_demands.favour_if_refused
            if (
                price <= regained * rules.kings_favour.gift // rules.kings_favour.gift_raises
                and estate.favour < _FAVOUR_TO_SPARE
            ):
                why = "It is cheaper than winning his Favour back with gifts."
                yield EstateAdvice(
                    f"Pay the King {price} Revenue", why, price, partial(demands.pay, decision_id=decision.id)
                )


def _taxes(survey: EstateSurvey) -> Ideas:
    estate, rates = survey.estate, survey.rules.estate_taxes
    if estate.in_revolt:
        least, why = -100, "Loyalty cannot fall in a revolt, and soldiers cost Revenue."
    elif estate.loyalty >= _LOYALTY_TO_SPARE:
        least, why = -3, "There is Loyalty to spare."
    elif estate.loyalty >= LOYALTY_AT_RISK or estate.revenue < SPARE_REVENUE:
        least, why = 0, "It is the most that people pay without ill will."
    else:
        least, why = 2 if estate.loyalty < _LOYALTY_IN_DANGER else 1, "Loyalty is low, and newcomers stay away."
    bearable = [key for key, rate in rates.items() if rate.loyalty >= least and rate.people_per_revenue]
    best = min(bearable, key=lambda key: rates[key].people_per_revenue, default=estate.tax_rate)
    if best != estate.tax_rate:
        yield EstateAdvice(f"Set taxes to {rates[best].name}", why, 0, partial(dealings.set_tax, rate=best))


def _esteem(survey: EstateSurvey) -> Ideas:
    for esteem, to in dealings.PATRONS.items():
        rule = dealings.standing(survey, esteem)
        if getattr(survey.estate, esteem) < min(100, rule.trouble_under + _ESTEEM_MARGIN):
            why = f"{rule.name} under {rule.trouble_under} brings trouble."
            yield EstateAdvice(f"Make a gift to {to}", why, rule.gift, partial(dealings.give, esteem=esteem))


def _beer(survey: EstateSurvey) -> Ideas:
    try:
        room = dealings.room_to_ferment(survey)
    except Refusal:
        return
    estate, spare = survey.estate, max(0, accounts.spare_food(survey, survey.season))
    affordable = estate.revenue * survey.rules.royal_granary.food_per_revenue_bought
    if (food := min(room, estate.food, spare + affordable)) > 0:
        cost = accounts.price_of_food(survey, food - spare)
        what = f"Ferment {food} Food" + (f", and buy more for {cost} Revenue" if cost else "")
        yield EstateAdvice(what, "Beer sells for more than its Food costs.", cost, partial(_brew, food, cost))


def _brew(food: int, revenue: int, manor: Manor) -> None:
    dealings.ferment(manor, food)
    if revenue:
        dealings.buy_food(manor, revenue)


def _works(survey: EstateSurvey) -> Ideas:
    """What to build next. The first that there is ground for is worth saving up for."""
    if survey.estate.in_revolt:
        return
    if ruins := survey.places(RUINED):
        cost = survey.rules.estate_land.clearing
        yield EstateAdvice(f"Clear {ruins[0]}", "It is the cheapest land there is.", cost, land.clear)
    if place := planning.land_for_ambitions(survey):
        yield EstateAdvice(f"Buy {place}", planning.FOR_AN_AMBITION, survey.land_price, partial(land.buy, place=place))
    for plan, why in planning.wants(survey):
        if planning.has_ground(survey, plan):
            yield EstateAdvice(
                f"Build {plan.row.name}", why, plan.cost(survey), partial(building.build, plan_id=plan.id)
            )
        elif place := planning.ground_for(survey, plan):
            yield EstateAdvice(
                f"Buy {place}",
                f"It is ground for {plan.row.name}. {why}",
                survey.land_price,
                partial(land.buy, place=place),
            )
