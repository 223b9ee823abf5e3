"""Feed: eating, buying what is missing, starvation and spoilage."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from engine.core import ledger
from engine.core.effects import Part, Total, applying
from engine.core.play import Play
from engine.core.view import View
from engine.economy.totals import within
from engine.rules.effects import Figure
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm


class Famine(Fact, weight=7):
    realm: str
    province: str  # the worst hit
    dead: int


@dataclass(frozen=True, slots=True)
class Meal:
    """One season's Feed."""

    needed: int
    spent: int  # coin
    bought: int
    eaten: int
    dead: int
    spoilt: int


def feed(play: Play) -> None:
    for realm in play.realms():
        served = meal(play.view(realm), realm.grain, realm.coin)
        realm.fed = 100 * served.eaten // served.needed if served.needed else 100
        ledger.change(play, realm, "coin", -served.spent, "Grain bought")
        ledger.change(play, realm, "grain", served.bought, "Grain bought")
        ledger.change(play, realm, "grain", -served.eaten, "Eaten")
        _starve(play, realm, served.dead)
        ledger.change(play, realm, "grain", -served.spoilt, "Spoilage")


def meal(view: View, grain: int, coin: int) -> Meal:
    """How Feed goes with this much in the store and the treasury."""
    rule = view.rules.feed
    needed = appetite(view).value
    spent = min(coin, ceil(Fraction(max(0, needed - grain), rule.grain_per_coin)))
    bought = spent * rule.grain_per_coin
    eaten = min(needed, grain + bought)
    spoilt = (grain + bought - eaten) * spoilage(view).value // 100
    return Meal(needed, spent, bought, eaten, (needed - eaten) // rule.grain_per_death, spoilt)


def appetite(view: View) -> Total:
    """The grain that the realm eats in a season."""
    ration = view.rules.feed.ration
    return Total.of(
        *(Part(province.name, province.pops * ration) for province in view.provinces),
        Part("Companies", view.realm.companies * ration),
    )


def spoilage(view: View) -> Total:
    """The percentage of the store that spoils in a season."""
    # The realm has one store, so holdings of one kind, which share their effect, help it once.
    once = {id(one.effect): Part(one.label, one.amount) for one in applying(view, Figure.SPOILAGE_PERCENT)}
    return within(Total.of(Part("Any store", view.rules.feed.spoilage), *once.values()), 0, 100)


def _starve(play: Play, realm: Realm, dead: int) -> None:
    """The dead are shared among the provinces by their pops, and commoners die first."""
    provinces = sorted(play.game.lands(realm), key=lambda province: -province.pops)
    living = sum(province.pops for province in provinces)
    if not (dead := min(dead, living)):
        return
    cause = play.tell(Famine(realm=realm.name, province=provinces[0].name, dead=dead), EVERYONE, [realm.id])
    for province in provinces:
        share = ceil(Fraction(dead * province.pops, living)) if dead else 0
        dead, living = dead - share, living - province.pops
        commoners = min(share, province.commoners)
        ledger.change(play, province, "commoners", -commoners, "Starvation", cause=cause)
        ledger.change(play, province, "burghers", commoners - share, "Starvation", cause=cause)
