"""A style at the table: the steward's agenda with the style's own concerns worked into it."""

from collections.abc import Mapping
from functools import cache, partial

from engine.core.play import Play
from engine.realms.identity import choose_civics
from engine.state.realm import Realm
from engine.steward import abroad, ambitions, answers, court, frontier, household, regency, spending
from engine.steward.advice import Agenda, Concern
from engine.steward.plan import Charge, Plan, Prudence
from engine.styles import buying, conquest, growth, renown, scheming, tactics
from engine.styles.style import Bent, Style
from engine.war import deals

Seats = Mapping[str, Style]  # by realm; the steward runs any other


def adopt(play: Play, realm: Realm, style: Style) -> None:
    choose_civics(play, realm, style.civics, style.government)


def act(play: Play, seats: Seats) -> None:
    """Every realm's orders, deeds and answers for the month to come."""
    charges = [charge(realm, seats.get(realm.id)) for realm in play.realms()]
    regency.act(play, charges, {key: agenda(style) for key, style in seats.items()})


def charge(realm: Realm, style: Style | None) -> Charge:
    prudence = Prudence(style.builds_above, style.least_gain, style.aides) if style else Prudence()
    return Charge(realm.id, tuple(one.id for one in realm.adventurers), bold=True, prudence=prudence)


@cache
def agenda(style: Style) -> Agenda:
    """What suits its bent comes straight after its ambitions, and the rest where the steward does the like."""
    settle, spend = partial(growth.settle, style), partial(growth.spend_the_hoard, style)
    declare, muster = partial(conquest.declare_war, style), partial(conquest.raise_an_army, style)
    vassals, friends = partial(scheming.seek_vassals, style), partial(scheming.court_friends, style)
    peace = partial(conquest.seek_peace, style)
    first: dict[Bent, list[Concern]] = {
        Bent.LAND: [settle],
        Bent.WAR: [declare, muster],
        Bent.WORKS: [household.study, household.build],
        Bent.INTRIGUE: [vassals, declare],
    }
    instead: dict[Concern, list[Concern]] = {
        answers.answer_all: [partial(_answer, style)] if style.answers else [],
        ambitions.choose: [partial(renown.choose_an_ambition, style)],
        abroad.sue_for_peace: [peace],
        ambitions.pursue: [ambitions.pursue, *first[style.bent]],
        frontier.settle: [declare, partial(conquest.press_the_war, style), settle, vassals],
        spending.spend: [partial(buying.buy, style)],
        court.find_work: [partial(_find_work, style)],
        abroad.arm: [
            partial(conquest.band_together, style),
            abroad.arm,
            muster,
            friends,
            spend,
            partial(tactics.deploy, style),
        ],
    }
    lists = (dict.fromkeys(new for old in usual for new in instead.get(old, [old])) for usual in Agenda())
    # A peace that is accepted at once would leave later orders with no battle.
    return Agenda(*(sorted(concerns, key=lambda concern: concern is peace) for concerns in lists))


def _answer(style: Style, plan: Plan) -> None:
    answers.answer_all(plan, {deals.OFFER: partial(conquest.to_an_offer, style)})


def _find_work(style: Style, plan: Plan) -> None:
    court.find_work(plan, [*renown.jobs(style, plan), *scheming.jobs(style, plan)])
