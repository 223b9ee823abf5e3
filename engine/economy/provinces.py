"""Provinces that change hands, and realms that fall."""

from engine.core import ledger, memory
from engine.core.effects import total
from engine.core.play import Play
from engine.core.view import View
from engine.economy import governing, payments
from engine.economy.stability import resting_unrest
from engine.rules.effects import Figure
from engine.state.decisions import Decision
from engine.state.economy import Gain
from engine.state.events import EVERYONE, Fact, only
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.thread import Thread
from engine.world import land
from engine.world.neighbours import found_rival

GAINS_KEPT = 12


class ProvinceLost(Fact):
    province: str
    reason: str
    dropped: list[str]  # the builds, threads and decisions that went with it


class ProvinceGained(Fact):
    province: str
    reason: str


class CapitalMoved(Fact, weight=5):
    realm: str
    lost: str
    capital: str


class RealmFell(Fact, weight=10):
    realm: str
    province: str  # its last


class Seceded(Fact, weight=8):
    realm: str
    province: str
    rival: str
    ruler: str


class CapitalRose(Fact, weight=7):
    realm: str
    province: str


def transfer(play: Play, province: Province, new_owner: Polity | None, reason: str, cause: str | None = None) -> None:
    """Move a province to a realm, a rival or nobody. The public news of how it came about is the caller's to tell.

    The former owner's threads and decisions about the province go with it, and all that concern a realm that falls.
    """
    former = play.game.polity(province.owner) if province.owner else None
    if former is new_owner:
        return
    was_capital = former is not None and former.capital == province.id
    _vacate(play, province, reason, cause)
    land.hand_over(play, province, new_owner)
    if former and not former.standing:
        _fall(play, former, province, cause)
    elif former:
        _regroup(play, former, province, was_capital, cause)
    if isinstance(new_owner, Realm):
        _take_in(play, new_owner, province, former, reason, cause)
    if new_owner:
        land.chart_around(play, new_owner)


def secede(play: Play, province: Province, cause: str | None = None) -> None:
    """A province breaks away as a new rival. A capital cannot, and costs Legitimacy instead."""
    if province.owner is None:
        return
    former, rule = play.game.polity(province.owner), play.rules.revolt
    if former.capital == province.id:
        rising = play.tell(CapitalRose(realm=former.name, province=province.name), EVERYONE, [former.id], cause)
        ledger.change(play, former, "legitimacy", -rule.capital_legitimacy, f"Rising in {province.name}", cause=rising)
        ledger.put(play, province, "unrest", min(province.unrest, rule.spent_unrest), "The rising", cause=rising)
        return
    transfer(play, province, None, "Secession", cause)
    temperament = play.dice("secession", former.id, province.id).pick(list(play.rules.temperaments))
    rebels = found_rival(play, [province], temperament, rule.rebel_rank)
    seceded = Seceded(realm=former.name, province=province.name, rival=rebels.name, ruler=rebels.ruler)
    told = play.tell(seceded, EVERYONE, [former.id, rebels.id], cause)
    ledger.relate(play, former, rebels, rule.rebel_relationship, "Secession", told)
    memory.remember(play, rebels, former, Did.CONQUEST, f"the secession of {province.name}", told, province=province.id)


def strain(view: View, halves: int) -> dict[str, int]:
    """What gaining a province of this Size does to the realm's figures."""
    zeal = total(view, Figure.CONQUEST_ENTHUSIASM)
    if zeal.parts:
        return {"enthusiasm": zeal.value}
    rule = view.rules.territory
    return {"prosperity": -(rule.prosperity * halves // 2), "enthusiasm": -(rule.enthusiasm * halves // 2)}


def _vacate(play: Play, province: Province, reason: str, cause: str | None) -> None:
    """Whatever its owner had under way there comes to nothing."""
    if province.owner in play.game.realms:
        here = [
            one
            for one in _threads_and_decisions(play)
            if one.realm == province.owner and one.scene.province == province.id
        ]
        dropped = [play.rules.holdings[holding].name for holding in province.building]
        dropped += [one.title if isinstance(one, Decision) else one.name for one in here if _known(one)]
        lost = ProvinceLost(province=province.name, reason=reason, dropped=dropped)
        play.tell(lost, only(province.owner), cause=cause)
        _withdraw(play, here)
    for holding in province.building:
        ledger.put(play, province, "building", 0, reason, key=holding, cause=cause)
    for field in ("integration", "converted", "assimilated"):
        ledger.put(play, province, field, 0, reason, cause=cause)
    province.building, province.idle, province.in_revolt, province.besieger = {}, [], False, None


def _regroup(play: Play, former: Realm | Rival, lost: Province, was_capital: bool, cause: str | None) -> None:
    if was_capital:
        seat = max(play.game.lands(former), key=lambda province: (not province.occupier, province.halves))
        former.capital = seat.id
        news = CapitalMoved(realm=former.name, lost=lost.name, capital=seat.name)
        moved = play.tell(news, EVERYONE, [former.id], cause)
        cost = play.rules.territory.lost_capital_legitimacy
        ledger.change(play, former, "legitimacy", -cost, f"Loss of {lost.name}", cause=moved)
    if isinstance(former, Realm):
        for army in former.armies.values():
            army.home = former.capital if army.home == lost.id else army.home
            army.province = army.home if army.province == lost.id else army.province


def _take_in(
    play: Play, realm: Realm, province: Province, former: Polity | None, reason: str, cause: str | None
) -> None:
    gained = play.tell(ProvinceGained(province=province.name, reason=reason), only(realm.id), cause=cause)
    gain = Gain(province=province.id, taken_from=former.id if former else None, date=play.date)
    # Otherwise two realms whose civics reward new land could hand one province back and forth.
    regained = any(earlier.province == province.id for earlier in realm.gains)
    realm.gains = [*realm.gains, gain][-GAINS_KEPT:]
    why = f"Gaining {province.name}"
    for figure, by in strain(play.view(realm), province.halves).items():
        ledger.change(play, realm, figure, min(by, 0) if regained else by, why, cause=gained)
    ledger.put(play, province, "integration", governing.months_to_integrate(play.view(realm)), why, cause=gained)
    ledger.put(play, province, "unrest", resting_unrest(play.view(realm), province).value, why, cause=gained)


def _fall(play: Play, fallen: Polity, last: Province, cause: str | None) -> None:
    fell = play.tell(RealmFell(realm=fallen.name, province=last.name), EVERYONE, [fallen.id], cause)
    _withdraw(play, [one for one in _threads_and_decisions(play) if fallen.id in _parties(one)])
    for province in play.game.provinces.values():
        if province.occupier == fallen.id:
            province.occupier = None
        if province.besieger == fallen.id:
            province.besieger = None
    for realm in play.realms():
        payments.end(play, realm, fallen, cause=fell)
    if isinstance(fallen, Realm):
        fallen.orders, fallen.last_orders, fallen.payments, fallen.armies = [], [], [], {}


def _threads_and_decisions(play: Play) -> list[Thread | Decision]:
    return [*play.game.threads.values(), *play.game.decisions.values()]


def _parties(item: Thread | Decision) -> tuple[str | None, ...]:
    return item.realm, item.scene.other, item.concerns if isinstance(item, Decision) else None


def _known(item: Thread | Decision) -> bool:
    return isinstance(item, Decision) or not item.hidden


def _withdraw(play: Play, items: list[Thread | Decision]) -> None:
    for item in items:
        del (play.game.threads if isinstance(item, Thread) else play.game.decisions)[item.id]
