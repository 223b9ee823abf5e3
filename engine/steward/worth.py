"""What the steward thinks things are worth, in coin. It weighs figures and effects, so homebrew is weighed too."""

from collections.abc import Iterable, Mapping

from engine.core import d100, decisions
from engine.core.effects import applies
from engine.economy.feed import spoilage
from engine.rules.court import ProjectEffect
from engine.rules.effects import Effect, Figure
from engine.rules.outcomes import Consequence, Outcome, Stakes
from engine.state.decisions import Option
from engine.state.economy import ABUNDANT, FULFILLED
from engine.steward.plan import Plan

FIGURES = {
    "coin": 1,
    "grain": 0.5,
    "prosperity": 15,
    "enthusiasm": 12,
    "legitimacy": 4,
    "unrest": -0.8,
    "commoners": 10,
    "burghers": 25,
    "loyalty": 4,
    "injury": -15,
}
CARD, FRIEND, AIDE, PROVINCE = 8, 6, 60, 400
# The other parts of an outcome: those that are counted, and those that happen or do not.
_EACH = {"stage": -5, "companies": 8, "work": 5}
_ONCE = {"thread": -25, "discovery": 40, "builds": 45, "ruins": -45, "adopts": 40, "wrong": -5, "favour": 5, "claim": 5}

# What one point of a figure brings in a season.
_EACH_SEASON = {
    Figure.TRADE: 1,
    Figure.TRADE_PERCENT: 0.12,
    Figure.TAX_PERCENT: 0.5,
    Figure.HARVEST_PERCENT: 0.15,
    Figure.RESTING_UNREST: -0.5,
    Figure.AUTHORITY: 1.5,
    Figure.PRESTIGE: 0.5,
    Figure.PROSPERITY_YIELD: FIGURES["prosperity"],
    Figure.ENTHUSIASM_YIELD: FIGURES["enthusiasm"],
    Figure.MILITARY: 0.15,
    Figure.FREE_MILITARY: 0.05,
    Figure.STRENGTH_PERCENT: 0.1,
    Figure.HORDE_COST: -0.5,
    Figure.HIGH_QUALITY: 2,
    Figure.MORALE: 1.5,
    Figure.RESEARCH_LINES: 1.5,
}
_NEEDS = {Figure.GOODS: ("goods", 1.2), Figure.FAITH: ("faith", 0.6)}
_TESTS = {ProjectEffect.RAISE: 0.25, ProjectEffect.SWAY: 0.04, ProjectEffect.WATCH: 0.03}


def of_effects(plan: Plan, effects: Iterable[Effect]) -> float:
    """What they bring in each season."""
    return sum(effect.amount * _of_a_point(plan, effect) for effect in effects)


def of_outcome(plan: Plan, outcome: Outcome) -> float:
    realm, lasting = plan.realm, outcome.lasting
    shares = {figure: getattr(realm, figure) * percent // 100 for figure, percent in outcome.percent.items()}
    return (
        sum(of_figures(changes.items()) for changes in (outcome.realm, shares, outcome.province, outcome.officer))
        + of_figures(outcome.every_province.items()) * len(realm.provinces)
        + outcome.collects * plan.income / 100
        + FRIEND * (sum(outcome.factions.values()) + outcome.relationship)
        + of_cards(outcome.advantages)
        + (of_effects(plan, lasting.effects) * lasting.seasons if lasting else 0)
        + sum(worth * getattr(outcome, part) for part, worth in _EACH.items())
        + sum(worth for part, worth in _ONCE.items() if getattr(outcome, part))
        - outcome.debt * sum(loan.owed for loan in realm.loans.values()) / 100
    )


def of_option(plan: Plan, option: Option) -> float:
    """Its stakes, where they are shown, less its price."""
    price = of_figures(option.price.items())
    if not (stakes := option.stakes):
        return -price
    chance = chance_of(plan, stakes)
    return chance * of_outcome(plan, stakes.outcome) + (1 - chance) * of_outcome(plan, stakes.failure) - price


def chance_of(plan: Plan, stakes: Stakes) -> float:
    odds = decisions.best_odds(plan.view, stakes)
    return odds.chance / 100 if odds else not stakes.skills


def of_consequence(plan: Plan, consequence: Consequence) -> float:
    return of_outcome(plan, consequence) - PROVINCE * consequence.secedes - AIDE * consequence.defects


def of_figures(changes: Iterable[tuple[str, int]]) -> float:
    return sum(FIGURES.get(figure, 0) * by for figure, by in changes)


def of_cards(cards: Mapping[str, int]) -> float:
    return CARD * sum(cards.values())


def expected_dos(odds: d100.Odds) -> float:
    """Passes spread evenly over the rolls under the target."""
    return odds.chance / 100 * (1 + (odds.chance - 1) / 20)


def _of_a_point(plan: Plan, effect: Effect) -> float:
    if effect.figure is Figure.TEST:
        projects = plan.rules.projects.items()
        return sum(_TESTS.get(row.does, 0) for key, row in projects if applies(effect, ["project", row.group, key]))
    if effect.figure in _NEEDS:
        need, worth = _NEEDS[effect.figure]
        band = plan.realm.needs.get(need, FULFILLED)
        return worth * (0.2 if band == ABUNDANT else 1 if band == FULFILLED else 3)
    if effect.figure is Figure.SPOILAGE_PERCENT:
        return 0 if spoilage(plan.view).value < plan.rules.feed.spoilage else -0.6
    return _EACH_SEASON.get(effect.figure, 0)
