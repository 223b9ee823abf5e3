"""Standing armies: their Strength, and how they are formed, split, merged and disbanded."""

from itertools import count

from engine.base import names, phrases
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.characteristics import military
from engine.core.effects import Part, Total
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.state.forces import Army
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.story.dragons import dragon_power

MONTHS_A_SEASON = 3
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth")


def strength(view: View, army: Army) -> int:
    units = sum(unit.strength for unit in army.units if view.settings.has(unit.module))
    return 0 if army.mustering else army.companies * view.rules.companies.strength + units


def field_power(view: View) -> Total:
    armies = (Part(army.name, strength(view, army)) for army in view.realm.armies.values())
    return Total.of(Part("Military", military(view).value), *armies, *dragon_power(view))


def power_of(play: Play, polity: Polity) -> int:
    """The Field Power of a realm or a rival."""
    if isinstance(polity, Realm):
        return field_power(play.view(polity)).value
    return play.game.rivals[polity.id].field_power


def get(realm: Realm, army_id: str) -> Army:
    if army_id not in realm.armies:
        raise Refusal("That army is no more.")
    return realm.armies[army_id]


def find(view: View, typed: str | None) -> Army:
    """The army that was named or, where none was, the only one."""
    armies = view.realm.armies
    if not armies:
        raise Refusal("You have no army. Raise companies with /act.")
    if typed:
        return armies[names.match(typed, {key: army.name for key, army in armies.items()}, "army")]
    if len(armies) > 1:
        raise Refusal(f"Say which army: {phrases.either([army.name for army in armies.values()])}.")
    return next(iter(armies.values()))


def check_room(view: View) -> None:
    if len(view.realm.armies) >= (most := view.rules.companies.most_armies):
        raise Refusal(f"A realm can have {most} armies. Join two of them with /army merge first.")


def form(play: Play, realm: Realm, province: str, name: str | None = None, *, hired: bool = False) -> Army:
    """A new army with nobody in it yet."""
    taken = [army.name for army in realm.armies.values()]
    noun = "Free Company" if hired else "Army"
    numbered = (f"{_ORDINALS[n]} {noun}" if n < len(_ORDINALS) else f"{noun} {n + 1}" for n in count())
    unused = (one for one in numbered if names.fold(one) not in map(names.fold, taken))
    army = Army(
        id=play.game.new_id(realm.id, "a"),
        name=names.new_name(name, taken) if name else next(unused),
        realm=realm.id,
        home=province,
        province=province,
        companies=0,
        hired=hired,
    )
    realm.armies[army.id] = army
    return army


def lose(play: Play, realm: Realm, army: Army, companies: int, reason: str, cause: str | None = None) -> None:
    ledger.change(play, army, "companies", -companies, reason, cause=cause)
    strike_off_if_empty(realm, army)


def strike_off_if_empty(realm: Realm, army: Army) -> None:
    if not (army.companies or army.units):
        del realm.armies[army.id]
        realm.orders = [order for order in realm.orders if order.name != army.id]


@deed
def split(play: Play, realm: Realm, army: Army, companies: int, name: str | None = None) -> Army:
    _check_mustered(army)
    check_room(play.view(realm))
    if not 0 < companies < army.companies + bool(army.units):
        raise Refusal(f"{army.name} has Companies {army.companies}, and some must stay with it.")
    new = form(play, realm, army.home, name, hired=army.hired)
    new.province, new.posted, new.contract = army.province, army.posted, army.contract
    new.paid = army.paid * companies // army.companies
    army.paid -= new.paid
    ledger.change(play, army, "companies", -companies, f"Detached as {new.name}")
    ledger.change(play, new, "companies", companies, f"Detached from {army.name}")
    return new


@deed
def merge(play: Play, realm: Realm, army: Army, into: Army) -> None:
    _check_mustered(army, into)
    if army is into:
        raise Refusal("Name two different armies.")
    if army.province != into.province:
        raise Refusal(f"{army.name} and {into.name} must be in one province. Bring them together with /army move.")
    if (army.hired, army.contract) != (into.hired, into.contract):
        raise Refusal("Mercenaries merge only with mercenaries whose contract ends in the same month.")
    absorb(play, realm, army, into)


def absorb(play: Play, realm: Realm, army: Army, into: Army) -> None:
    into.paid, into.units, army.units = into.paid + army.paid, [*into.units, *army.units], []
    ledger.change(play, into, "companies", army.companies, f"{army.name} joined {into.name}")
    lose(play, realm, army, army.companies, f"{army.name} joined {into.name}")


@deed
def disband(play: Play, realm: Realm, army: Army, companies: int) -> None:
    check_disbanding(army, companies)
    if (due := severance(play.view(realm), army, companies)) > realm.coin:
        raise Refusal(f"Mercenaries who are sent away take a month's pay, Coin {due}; you have {realm.coin}.")
    ledger.change(play, realm, "coin", -due, f"Paying off {army.name}")
    army.paid -= army.paid * companies // army.companies
    lose(play, realm, army, companies, "Disbanded")


def severance(view: View, army: Army, companies: int) -> int:
    """Without it, mercenaries hired on the eve of a battle could be sent away before they had drawn any pay."""
    return companies * view.rules.mercenaries.upkeep // MONTHS_A_SEASON if army.hired else 0


def check_disbanding(army: Army, companies: int) -> None:
    if not 0 < companies <= army.companies:
        raise Refusal(f"{army.name} has Companies {army.companies}, so no more than that can go.")


def _check_mustered(*armies: Army) -> None:
    for army in armies:
        if army.mustering:
            raise Refusal(f"{army.name} is still mustering.")
