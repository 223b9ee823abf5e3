"""What a lord does with Revenue and Food: convoys, beer, gifts, taxes and the realm's treasury."""

from typing import Literal

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.estate.manor import Dealing, Manor, check_amount
from engine.estate.survey import EstateSurvey
from engine.rules.estate import Standing
from engine.state.events import Fact

Esteem = Literal["faith", "favour"]
PATRONS: dict[Esteem, str] = {"faith": "the Lady", "favour": "the King"}


class EstateTaxSet(Fact):
    rate: str


@Dealing
def set_tax(manor: Manor, rate: str) -> None:
    manor.estate.tax_rate = rate
    manor.tell(EstateTaxSet(rate=manor.rules.estate_taxes[rate].name))


@Dealing
def buy_food(manor: Manor, revenue: int, reason: str = "A convoy to the Royal Granary") -> None:
    check_amount(revenue)
    manor.pay(revenue, reason)
    manor.change("food_due", revenue * manor.rules.royal_granary.food_per_revenue_bought, reason)


@Dealing
def sell_food(manor: Manor, food: int) -> None:
    """What would fetch nothing stays in the store."""
    lot, reason = manor.rules.royal_granary.food_per_revenue_sold, "A convoy to the Royal Granary"
    _check_store(manor, food)
    if food < lot:
        raise Refusal(f"The Royal Granary pays 1 Revenue for every {lot} Food, so send at least {lot}.")
    manor.change("food", -(food // lot * lot), reason)
    manor.change("revenue_due", food // lot, reason)


def room_to_ferment(survey: EstateSurvey) -> int:
    """How much more Food the Brewery can take this season."""
    brewery, estate = survey.brewery, survey.estate
    if brewery is None:
        raise Refusal("You have no Brewery. Build one with /estate build.")
    if survey.season in brewery.idle_in:
        raise Refusal(f"Nothing ferments in {survey.season.title()}.")
    if estate.workers < brewery.workers:
        raise Refusal(f"The Brewery needs {brewery.workers} Workers; you have {estate.workers}. See /estate assign.")
    return max(0, brewery.most_food - estate.fermented)


@Dealing
def ferment(manor: Manor, food: int) -> None:
    room, brewery = room_to_ferment(manor), manor.brewery
    assert brewery
    if food > room:
        raise Refusal(f"The Brewery ferments {brewery.most_food} Food a season, and has room for {room} more.")
    _check_store(manor, food)
    manor.estate.fermented += food
    manor.change("food", -food, "Fermenting")
    manor.change("beer", food * brewery.revenue_per_food, "Fermenting")


def standing(survey: EstateSurvey, esteem: Esteem) -> Standing:
    return survey.rules.estate_faith if esteem == "faith" else survey.rules.kings_favour


def useful_gifts(survey: EstateSurvey, esteem: Esteem) -> int:
    """How many gifts would raise it to 100."""
    wanting: int = 100 - getattr(survey.estate, esteem)
    return -(-wanting // standing(survey, esteem).gift_raises)


@Dealing
def give(manor: Manor, esteem: Esteem, revenue: int | None = None) -> None:
    """Only whole gifts are taken, and no more of them than can do any good."""
    rule, to = standing(manor, esteem), PATRONS[esteem]
    useful = useful_gifts(manor, esteem)
    gifts = min(useful, 1 if revenue is None else revenue // rule.gift)
    if not useful:
        raise Refusal(f"{rule.name} is already at 100.")
    if gifts < 1:
        raise Refusal(f"A gift is at least Revenue {rule.gift}.")
    manor.pay(gifts * rule.gift, f"A gift to {to}")
    manor.change(esteem, gifts * rule.gift_raises, f"A gift to {to}")


@Dealing
def send_to_treasury(manor: Manor, revenue: int) -> None:
    check_amount(revenue)
    manor.pay(revenue, "A transfer to the treasury")
    ledger.change(manor.play, manor.realm, "coin", revenue, "A transfer to the treasury")


def allowance(survey: EstateSurvey) -> int:
    """How much more the treasury may send this season."""
    return max(0, survey.rules.estate_ties.most_from_treasury - survey.estate.drawn)


@Dealing
def draw_from_treasury(manor: Manor, coin: int) -> None:
    most, reason = manor.rules.estate_ties.most_from_treasury, "A transfer to the estate"
    check_amount(coin)
    if coin > allowance(manor):
        raise Refusal(f"The treasury can send the estate {most} coin a season, and {allowance(manor)} of that is left.")
    if coin > manor.realm.coin:
        raise Refusal(f"That needs Coin {coin}; you have {manor.realm.coin}.")
    manor.estate.drawn += coin
    ledger.change(manor.play, manor.realm, "coin", -coin, reason)
    manor.change("revenue", coin, reason)


def _check_store(survey: EstateSurvey, food: int) -> None:
    check_amount(food)
    if food > survey.estate.food:
        raise Refusal(f"That needs Food Stocks {food}; you have {survey.estate.food}.")
