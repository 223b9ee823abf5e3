"""The estate in words: its sheet, its warnings, and what there is to choose from."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from bot.text.card import Card, Choice
from bot.text.choices import possible_first
from bot.text.markup import bold, bullets, code, count, lines, listed, signed, small
from engine.core.effects import Total
from engine.core.view import View
from engine.estate import accounts, building, dealings
from engine.estate.advice import EstateAdvice
from engine.estate.revolt import Quell
from engine.estate.survey import EstateSurvey, has_estate
from engine.rules.estate import RUINED
from engine.state.estate import Estate, Job
from engine.state.holder import figures_of

_LOW_LOYALTY = 20


def expected_revenue(view: View) -> Total:
    return accounts.revenue_outlook(EstateSurvey(view)) if has_estate(view) else Total.of()


def expected_food(view: View) -> Total:
    return accounts.food_outlook(EstateSurvey(view), view.date.next_turn().season) if has_estate(view) else Total.of()


def sheet(survey: EstateSurvey) -> Card:
    estate, rules = survey.estate, survey.rules
    card = Card(f"The estate of {survey.view.realm.name}", stocks(survey), tone="bad" if estate.in_revolt else "plain")
    card.add("Needs attention", bullets(troubles(survey)))
    card.add(
        "Standing",
        f"Loyalty {estate.loyalty}" + (f" (Hovels cap it at {survey.loyalty_cap})" if survey.loyalty_cap < 100 else ""),
        f"Faith {estate.faith}",
        f"King's Favour {estate.favour}",
        f"Taxes: {rules.estate_taxes[estate.tax_rate].name}",
        inline=True,
    )
    card.add(f"People {estate.people}, shelter for {survey.shelter}", *workforce(survey), *guard(survey), inline=True)
    revenue, food = accounts.revenue_outlook(survey), accounts.food_outlook(survey, survey.season)
    card.add(f"Expected Revenue {signed(revenue.value)}", *_parts(revenue), inline=True)
    card.add(f"Expected Food {signed(food.value)}", *_parts(food), inline=True)
    card.add(f"Land: {count(len(estate.squares), 'square')}", *land(survey))
    goal = "" if estate.keep else f" The Keep needs Revenue {rules.keep.cost} and {rules.keep.squares} squares."
    card.footer = f"Expected at the end of {survey.season.title()}, before crime and events.{goal}"
    return card


def stocks(survey: EstateSurvey) -> str:
    return f"{bold(f'Revenue {survey.estate.revenue}')} · {bold(f'Food Stocks {survey.estate.food}')}"


def _parts(total: Total) -> list[str]:
    return [f"{part.label} {signed(part.amount)}" for part in total.parts] or ["Nothing"]


def workforce(survey: EstateSurvey) -> Iterator[str]:
    estate = survey.estate
    yield f"Townsfolk {estate.townsfolk}"
    for job in Job:
        if (hands := getattr(estate, job)) or survey.posts(job):
            yield f"{job.capitalize()} {hands} of {survey.posts(job)}" + (" (your number)" * (job in estate.quotas))


def guard(survey: EstateSurvey) -> Iterator[str]:
    estate = survey.estate
    yield f"Men-At-Arms {estate.men_at_arms}"
    others = {"Knights": estate.knights, "Knights in training": estate.squires, "Rebels": estate.rebels}
    yield from (f"{label} {number}" for label, number in others.items() if number)


def reeve(survey: EstateSurvey) -> str:
    food = "buys any Food that is missing" if survey.estate.reeve_buys_food else "buys no Food"
    return f"After each turn your reeve keeps the guard at {survey.estate.garrison} Men-At-Arms, and {food}."


def land(survey: EstateSurvey) -> Iterator[str]:
    estate, by_kind = survey.estate, defaultdict(list)
    for place, kind in survey.kinds():
        counted = Counter(row.name for row in survey.upgrades(place))
        upgrades = ", ".join(name if number == 1 else f"{name} ×{number}" for name, number in counted.items())
        by_kind[kind.name].append(f"{place} ({upgrades})" if upgrades else place)
    yield from (f"{name}: {', '.join(places)}" for name, places in by_kind.items())
    whole = [survey.rules.estate_upgrades[key].name for key in estate.around] + [survey.rules.keep.name] * estate.keep
    if whole:
        yield f"Guarding it all: {listed(whole)}"
    if estate.infested:
        yield f"Infested, and not yours: {', '.join(sorted(estate.infested))}"


def map_in_words(survey: EstateSurvey) -> str:
    estate = survey.estate
    around = f"The road crosses {', '.join(estate.road)}. Hills: {', '.join(estate.hills) or 'none'}"
    told = ". ".join(("A map of the estate on a grid from A1 to I9", *land(survey), around))
    return told if len(told) <= 1024 else f"A map of the estate's {len(estate.squares)} squares, as listed. {around}"


def at_a_glance(view: View) -> Iterator[str]:
    if has_estate(view) and (estate := view.realm.estate):
        yield from (f"Revenue {estate.revenue}", f"Food Stocks {estate.food}", f"Loyalty {estate.loyalty}")


def warnings(view: View) -> Iterator[str]:
    if has_estate(view):
        yield from (f"Estate: {trouble}" for trouble in troubles(EstateSurvey(view)))


def troubles(survey: EstateSurvey) -> Iterator[str]:
    yield from _dangers(survey)
    estate = survey.estate
    if (missing := -accounts.spare_food(survey, survey.season)) > 0:
        yield f"Food may run {missing} short this season. Buy some with {code('/estate granary')}."
    if (unpaid := -(estate.revenue + accounts.revenue_outlook(survey).value)) > 0:
        yield f"Revenue may fall {unpaid} short of what is due this season. Raise taxes, or sell Food."
    if estate.people > survey.shelter:
        yield f"No shelter for {estate.people - survey.shelter} of your people. Build housing before they leave."
    if idle := len(survey.fields()) - len(list(survey.worked_fields())):
        yield f"{count(idle, 'Field')} will yield nothing, for want of Farmers or a Farmstead."
    for esteem in dealings.PATRONS:
        rule, label = dealings.standing(survey, esteem), figures_of(Estate)[esteem].label
        if getattr(estate, esteem) - rule.decline < rule.trouble_under:
            yield f"{label} {getattr(estate, esteem)}; under {rule.trouble_under} it brings trouble. Make a gift."


def _dangers(survey: EstateSurvey) -> Iterator[str]:
    estate = survey.estate
    if estate.in_revolt:
        quelling = any(order.kind == Quell.key for order in survey.view.realm.orders)
        way_out = "Your men are quelling it." if quelling else f"End it with {code('/estate quell')}."
        yield f"Revolt, with {count(estate.rebels, 'Rebel')} so far. With no soldier left you are overthrown. {way_out}"
    elif estate.loyalty <= _LOW_LOYALTY:
        yield f"Loyalty {estate.loyalty}; at 0 your people revolt. Lower the taxes."
    if camps := survey.threats():
        yield f"Raiders can reach you from {listed(camps)}. Muster men, or invade."
    if estate.plague:
        yield "Plague is killing your people, until it burns out."


def plan_choices(view: View, *, by_id: bool = False) -> list[Choice]:
    survey = EstateSurvey(view)

    def note(plan: building.Blueprint) -> str:
        plan.check(survey)
        return f"{plan.cost(survey)} Revenue · {plan.row.about}"

    return possible_first(
        ((plan, plan.row.name) for plan in building.plans(view.rules)), note, lambda plan: plan.id if by_id else ""
    )


def plan_terms(survey: EstateSurvey, plan: building.Blueprint) -> str:
    upkeep = getattr(plan.row, "upkeep", 0)
    each = " a square" if isinstance(plan, building.UpgradeBlueprint) and not plan.row.built_on else ""
    return lines(plan.row.about, f"Cost: Revenue {plan.cost(survey)}. Upkeep {upkeep}{each}.", stocks(survey))


def land_choices(view: View) -> list[Choice]:
    survey = EstateSurvey(view)

    def note(place: str) -> str:
        marks = {
            f"{survey.land_price} Revenue": True,
            "hills": place in survey.estate.hills,
            "on the road": place in survey.estate.road,
            "open to raids": survey.is_risky(place),
        }
        return " · ".join(mark for mark, applies in marks.items() if applies)

    return [Choice(place, note=note(place)) for place in survey.for_sale()]


def ruin_choices(view: View) -> list[Choice]:
    return [
        Choice(place, note=f"{view.rules.estate_land.clearing} Revenue") for place in EstateSurvey(view).places(RUINED)
    ]


def tax_choices(view: View) -> list[Choice]:
    payers = EstateSurvey(view).estate.taxpayers
    return [
        Choice(rate.name, note=f"Revenue {rate.raised_from(payers)} and Loyalty {signed(rate.loyalty)} a season")
        for rate in view.rules.estate_taxes.values()
    ]


def unsold(survey: EstateSurvey, food: int) -> str:
    """Why less Food leaves than was offered, if it does."""
    lot = survey.rules.royal_granary.food_per_revenue_sold
    return f"Food sells in lots of {lot}, so you keep the other {food % lot}." if food % lot else ""


def ungiven(survey: EstateSurvey, esteem: dealings.Esteem, revenue: int) -> str:
    """Why less Revenue is given than was offered, if it is."""
    rule = dealings.standing(survey, esteem)
    if (spare := revenue - dealings.useful_gifts(survey, esteem) * rule.gift) > 0:
        return f"{rule.name} stops at 100, so you keep the other {spare}."
    odd = revenue % rule.gift
    return f"Each gift is {rule.gift} Revenue, so you keep the other {odd}." if odd else ""


def prices(survey: EstateSurvey) -> str:
    rules, granary = survey.rules, survey.rules.royal_granary
    faith, favour = rules.estate_faith, rules.kings_favour
    return lines(
        f"{bold('Royal Granary')}: 1 Revenue buys {granary.food_per_revenue_bought} Food, and "
        f"{granary.food_per_revenue_sold} Food sell for 1. The convoy is back at the next Collect.",
        f"{bold('Gifts')}: {faith.gift} Revenue raises Faith by {faith.gift_raises}; "
        f"{favour.gift} raises King's Favour by {favour.gift_raises}.",
        f"{bold(rules.lords_taxes.name)}: in Winter the King takes {rules.lords_taxes.percent}% of the year's earnings "
        f"above {rules.lords_taxes.free_earnings}. So far you have earned {survey.estate.earned}.",
        f"{bold('Treasury')}: send it any amount, or draw {dealings.allowance(survey)} more coin this season.",
    )


def counsel(advised: list[EstateAdvice]) -> str:
    told = (lines(bold(advice.what), small(advice.why)) for advice in advised)
    return lines(*told) or "Nothing needs doing that you can pay for now. Let the purse fill."
