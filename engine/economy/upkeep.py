"""Upkeep and the yearly stipends. Armies are paid by `engine.war`, between the holdings and the officers."""

from engine.core import ledger
from engine.core.effects import Part, Total
from engine.core.play import Play
from engine.core.view import View
from engine.economy.loans import interest
from engine.state.events import Fact, only
from engine.state.officer import Officer
from engine.state.realm import Realm

WASTE = "Used up by the court"


class StandsIdle(Fact):
    unpaid: list[str]


class InterestUnpaid(Fact):
    loan: str
    unpaid: int


def upkeep(view: View) -> Total:
    """What the next Upkeep asks as things stand, armies aside."""
    realm, rule = view.realm, view.rules.upkeep
    return Total.of(
        Part("Holdings", rule.holding * sum(len(province.holdings) for province in view.provinces)),
        Part("Aides", rule.aide * len(realm.aides)),
        Part("Research", rule.research * len(realm.studying)),
        Part("Interest", sum(interest(view, loan) for loan in realm.loans.values())),
    )


def stipends(view: View) -> Total:
    return Total.of(*(Part(officer.styled, view.rules.stipends.coin) for officer in view.realm.officers.values()))


def hoard_limit(view: View) -> int:
    """The coin above which a share is lost at the year's end."""
    return view.rules.stipends.hoard_collects * view.realm.last_collect


def pay_holdings(play: Play) -> None:
    """The capital's are paid first, and in each province the oldest."""
    for realm in play.realms():
        provinces = sorted(play.game.lands(realm), key=lambda province: province.id != realm.capital)
        kept = [(province, holding) for province in provinces for holding in province.holdings]
        unpaid = kept[_pay_for(play, realm, len(kept), play.rules.upkeep.holding, "Upkeep of holdings") :]
        for province in provinces:
            province.idle = [holding for where, holding in unpaid if where is province]
        _stand_idle(play, realm, [f"the {play.rules.holdings[key].name} in {where.name}" for where, key in unpaid])


def pay_aides(play: Play) -> None:
    for realm in play.realms():
        _pay_officers(play, realm, realm.aides, play.rules.upkeep.aide, "Aides' pay")


def pay_research(play: Play) -> None:
    for realm in play.realms():
        paid = _pay_for(play, realm, len(realm.studying), play.rules.upkeep.research, "Upkeep of research")
        realm.unfunded = realm.studying[paid:]
        _stand_idle(play, realm, [f"research into {play.rules.research[line].name}" for line in realm.unfunded])


def pay_interest(play: Play) -> None:
    rule = play.rules.loans
    for realm in play.realms():
        for loan in realm.loans.values():
            due = interest(play.view(realm), loan)
            paid = -ledger.change(play, realm, "coin", -due, "Interest")
            if unpaid := due - paid:
                cause = play.tell(InterestUnpaid(loan=loan.name, unpaid=unpaid), only(realm.id))
                added = min(unpaid, max(0, rule.most_owed - loan.owed))
                ledger.change(play, loan, "owed", added, "Unpaid interest", cause=cause)
                ledger.change(play, realm, "legitimacy", -rule.unpaid_legitimacy, "Unpaid interest", cause=cause)


def pay_stipends(play: Play) -> None:
    rule = play.rules.stipends
    for realm in play.realms():
        _pay_officers(play, realm, list(realm.officers.values()), rule.coin, "Stipends")
        hoard = max(0, realm.coin - hoard_limit(play.view(realm)))
        ledger.change(play, realm, "coin", -(hoard * rule.hoard_percent // 100), WASTE)


def _pay_officers(play: Play, realm: Realm, officers: list[Officer], each: int, reason: str) -> None:
    """The Aides nearest to leaving are paid first. An Adventurer who goes without bears no grudge."""
    queue = sorted(officers, key=lambda officer: (officer.adventurer, officer.loyalty))
    for officer in queue[_pay_for(play, realm, len(queue), each, reason) :]:
        if not officer.adventurer:
            ledger.change(play, officer, "loyalty", -play.rules.upkeep.unpaid_loyalty, "Went unpaid")


def _pay_for(play: Play, realm: Realm, count: int, each: int, reason: str) -> int:
    """Pay for as many as the treasury covers in full, and return how many that was."""
    paid = min(count, realm.coin // each) if each else count
    ledger.change(play, realm, "coin", -paid * each, reason)
    return paid


def _stand_idle(play: Play, realm: Realm, unpaid: list[str]) -> None:
    if unpaid:
        play.tell(StandsIdle(unpaid=unpaid), only(realm.id))
