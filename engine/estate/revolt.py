"""Revolts on the estate: Rebels, clashes, quelling and overthrow."""

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.estate import fighting, granting
from engine.estate.manor import EstateNews, Manor, manors
from engine.estate.orders import QUELL, EstateOrder
from engine.estate.survey import estate_of
from engine.state.events import Fact
from engine.state.orders import Order
from engine.state.realm import Realm


class PeasantsRose(EstateNews, weight=6):
    pass


class PeasantsCrushed(EstateNews, weight=5):
    pass


class LordOverthrown(EstateNews, weight=8):
    pass


class HideoutsFound(Fact):
    pass


class RebelsLayLow(Fact):
    rolled: int


class Quell(EstateOrder):
    key = QUELL

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate("quell", "Quell the revolt", "a season's search, then a clash every season")]

    def check(self, view: View, order: Order) -> None:
        if not estate_of(view).in_revolt:
            raise Refusal("There is no revolt on your estate to quell.")
        if not estate_of(view).soldiers:
            raise Refusal("You have no soldiers to send against the Rebels. Raise some with /estate muster.")

    def preview(self, view: View, order: Order) -> Preview:
        rule = view.rules.estate_revolt
        search = "The hideouts are known." if estate_of(view).hideouts_found else "The search takes one season."
        clash = f"Each clash kills 1d6 × {rule.rebels_per_pip} Rebels and {rule.men_lost_dice}d6 Men-At-Arms."
        return Preview((f"{search} Then your men fight every season until no Rebel is left.", clash))

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        manor = Manor(play, realm)
        if manor.estate.hideouts_found:
            _clash(manor)
        else:
            manor.estate.hideouts_found = True
            manor.tell(HideoutsFound())
            _simmer(manor)

    def continues(self, view: View, order: Order) -> bool:
        return estate_of(view).rebels > 0


def rage(play: Play) -> None:
    quell = Quell()
    for manor in manors(play):
        estate, realm, in_revolt = manor.estate, manor.realm, manor.estate.in_revolt
        if in_revolt and estate.loyalty < play.rules.estate_revolt.rages_under_loyalty:
            _recruit(manor)
        had_rebels = estate.rebels > 0
        orders = [order for order in steps.waiting(realm, quell) if steps.stands(play, realm, quell, order)]
        for order in orders:
            steps.resolve(play, realm, quell, order)
            steps.finish(play, realm, quell, order)
        if not orders:
            estate.hideouts_found = False
            _simmer(manor)
        if in_revolt and not estate.rebels:
            estate.hideouts_found = False
            if had_rebels:
                manor.proclaim(PeasantsCrushed)
            manor.put("loyalty", max(estate.loyalty, play.rules.estate_revolt.loyalty_after), "The revolt is over")


def _recruit(manor: Manor) -> None:
    if manor.estate.commoners and not manor.estate.rebels:
        manor.proclaim(PeasantsRose)
    roll = manor.dice("rebels").d(6)
    reason = f"Joining the revolt (rolled {roll})"
    manor.change("rebels", manor.take(roll * manor.rules.estate_revolt.rebels_per_pip, reason), reason)


def _simmer(manor: Manor) -> None:
    """A clash that nobody sought, which leaves a square in ruins."""
    estate, rule = manor.estate, manor.rules.estate_revolt
    if estate.loyalty < rule.rages_under_loyalty and estate.rebels >= rule.rebels_to_fight and estate.soldiers:
        if (roll := manor.dice("clash").d(6)) <= rule.clash_on:
            _clash(manor)
            manor.ruin_any("A clash with the Rebels")
        else:
            manor.tell(RebelsLayLow(rolled=roll))


def _clash(manor: Manor) -> None:
    rule, name = manor.rules.estate_revolt, "A clash with the Rebels"
    fighting.fight(manor, rule.men_lost_dice, name)
    manor.change("rebels", -manor.dice("rebels-slain").d(6) * rule.rebels_per_pip, name)


def overthrow(play: Play) -> None:
    rule = play.rules.estate_revolt
    for manor in manors(play):
        if manor.estate.rebels >= rule.rebels_to_fight and not manor.estate.soldiers:
            event = manor.proclaim(LordOverthrown)
            ledger.change(play, manor.realm, "legitimacy", rule.overthrow_legitimacy, "Overthrown", cause=event)
            granting.forfeit(play, manor.realm)
