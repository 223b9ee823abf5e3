"""What armies cost. Monthly pay is an advance on the season's upkeep, so a season always costs exactly one."""

from engine.core import ledger
from engine.core.effects import Part, Total
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import EVERYONE, Fact, only
from engine.state.forces import Army
from engine.state.realm import Realm
from engine.war import armies
from engine.war.armies import MONTHS_A_SEASON


class CompaniesDeserted(Fact, weight=4):
    realm: str
    army: str
    province: str


class ContractEnded(Fact):
    army: str


def rate(view: View, army: Army) -> int:
    return (view.rules.mercenaries if army.hired else view.rules.companies).upkeep


def owed(view: View, army: Army) -> int:
    return max(0, army.companies * rate(view, army) - army.paid)


def upkeep(view: View) -> Total:
    """What the armies will still cost between now and the end of the next Upkeep."""

    def to_come(army: Army) -> int:
        if army.hired and army.contract < view.date.months_to_turn:
            return army.contract * army.companies * rate(view, army) // MONTHS_A_SEASON
        return owed(view, army)

    return Total.of(*(Part(army.name, to_come(army)) for army in view.realm.armies.values()))


def pay_fielded(play: Play) -> None:
    """Companies wait for Upkeep when the treasury is short. Mercenaries do not."""
    month = play.date.month % MONTHS_A_SEASON  # 0 in the first month of a season
    for realm in play.realms():
        view = play.view(realm)
        for army in [army for army in realm.armies.values() if army.fielded or army.hired]:
            whole = army.companies * rate(view, army)
            # The thirds are cut so that they add up, whatever the upkeep.
            third = whole * (month + 1) // MONTHS_A_SEASON - whole * month // MONTHS_A_SEASON
            due = min(third, owed(view, army))
            if army.hired and due > realm.coin:
                _desert(play, realm, army, army.companies)
            else:
                army.paid -= ledger.change(play, realm, "coin", -due, f"Monthly pay of {army.name}")


def pay_upkeep(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm)
        for army in sorted(realm.armies.values(), key=lambda army: army.hired):
            if owed(view, army) > realm.coin:
                _desert(play, realm, army, army.companies - (army.paid + realm.coin) // rate(view, army))
            ledger.change(play, realm, "coin", -owed(view, army), f"Upkeep of {army.name}")
            army.paid = 0


def tick_contracts(play: Play) -> None:
    for realm in play.realms():
        for army in [army for army in realm.armies.values() if army.hired]:
            ledger.change(play, army, "contract", -1, "A month served")
            if not army.contract:
                cause = play.tell(ContractEnded(army=army.name), only(realm.id))
                army.hired = False  # in case other troops march with them
                armies.lose(play, realm, army, army.companies, "Contract ended", cause)


def _desert(play: Play, realm: Realm, army: Army, companies: int) -> None:
    news = CompaniesDeserted(realm=realm.name, army=army.name, province=play.game.provinces[army.province].name)
    armies.lose(play, realm, army, companies, "Went unpaid", play.tell(news, EVERYONE, [realm.id]))
