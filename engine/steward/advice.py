"""The steward's advice: who is asked, in what order, and carrying out what they say."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import Fact, only
from engine.state.realm import Realm
from engine.steward import abroad, ambitions, answers, court, frontier, household, modules, spending
from engine.steward.plan import Charge, Counsel, Plan

Concern = Callable[[Plan], None]

# What cannot wait for the season's last month.
PRESSING: tuple[Concern, ...] = (
    answers.answer_all,
    court.play_cards,
    court.work_threads,
    ambitions.choose,
    ambitions.pursue_with_the_house,
    modules.run_the_house,
)

# The earlier a concern comes, the better its claim on officers, Authority and coin.
EVERYTHING: tuple[Concern, ...] = (
    *PRESSING,
    abroad.sue_for_peace,
    abroad.defend,
    household.calm,
    household.mend_the_treasury,
    ambitions.pursue,
    household.set_taxes,
    frontier.settle,
    court.upgrade,
    court.find_work,
    court.train,
    household.build,
    household.study,
    abroad.propose_a_pact,
    household.feast,
    abroad.arm,
    abroad.send_an_envoy,
    household.soothe,
    spending.spend,
    modules.run_the_estate,
)

_PERSONAL = (court.work_threads, court.find_work, court.train)


class Agenda(NamedTuple):
    """The concerns of a season's first months, and of its last."""

    pressing: Sequence[Concern] = PRESSING
    everything: Sequence[Concern] = EVERYTHING


class StewardActed(Fact):
    what: str
    why: str
    asked: bool = False  # a player read the advice, and accepted it


def advise(view: View, charge: Charge, concerns: Sequence[Concern] = EVERYTHING) -> list[Counsel]:
    """What the steward would do on top of the orders already given. It rolls no dice and changes nothing."""
    if not view.realm.standing:
        return []
    plan = Plan(view, charge)
    for concern in concerns:
        if charge.whole or concern in _PERSONAL:
            concern(plan)
    return plan.counsel


def follow(
    play: Play, realm: Realm, advice: Iterable[Counsel], *, asked: bool = False
) -> list[tuple[Counsel, Refusal]]:
    """Carry advice out, for the report to show. Returns what turned out to be impossible."""
    refused = []
    for counsel in advice:
        before = len(play.events)
        try:
            counsel.deed(play, realm)
        except Refusal as refusal:
            refused.append((counsel, refusal))
        else:
            play.tell(StewardActed(what=counsel.what, why=counsel.why, asked=asked), only(realm.id))
            play.events.insert(before, play.events.pop())  # The report gives the deed before what came of it.
    return refused
