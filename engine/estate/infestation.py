"""Infested squares: their raids, the land they take, and invading them."""

from collections import Counter

from engine.base.refusal import Refusal
from engine.core.orders import steps
from engine.core.orders.kind import Candidate, Preview
from engine.core.play import Play
from engine.core.view import View
from engine.estate import fighting
from engine.estate.manor import EstateNews, Manor, manors
from engine.estate.orders import INVADE, EstateOrder
from engine.estate.survey import EstateSurvey
from engine.rules.estate import RUINED
from engine.state.estate import Square
from engine.state.events import Fact
from engine.state.orders import Order
from engine.state.realm import Realm


class EstateSacked(EstateNews, weight=4):
    pass


class CampBurnt(EstateNews, weight=4):
    pass


class InvasionRepulsed(EstateNews, weight=3):
    pass


class SquareCaptured(Fact):
    square: str


class SquareFreed(Fact):
    square: str
    returned: bool


class Invade(EstateOrder):
    key = INVADE
    target_label = "square"

    def choices(self, view: View) -> list[Candidate]:
        return [Candidate("invade", "Invade", f"an Infested square; {view.rules.infestation.invasion_dice}d6 men fall")]

    def targets(self, view: View, name: str) -> list[Candidate]:
        if not self.offered(view):
            return []
        survey = EstateSurvey(view)
        odds = f"{chance_to_invade(survey)}% to win"
        return [Candidate(camp, camp, odds) for camp in sorted(survey.estate.infested)]

    def check(self, view: View, order: Order) -> None:
        survey = EstateSurvey(view)
        if order.target not in survey.estate.infested:
            raise Refusal("That square is not Infested.")
        if order.target not in survey.threats():
            raise Refusal(f"None of your land touches {order.target}. Buy a square beside it first, with /estate buy.")
        if not survey.estate.soldiers:
            raise Refusal("You have no soldiers to invade with. Raise some with /estate muster.")

    def preview(self, view: View, order: Order) -> Preview:
        cost = f"{view.rules.infestation.invasion_dice}d6 Men-At-Arms fall, and you win if any soldier is left."
        return Preview(
            (cost, f"With the soldiers you have now, the chance is {chance_to_invade(EstateSurvey(view))}%.")
        )

    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        manor, rule, camp = Manor(play, realm), play.rules.infestation, order.target_id
        if fighting.fight(manor, rule.invasion_dice, f"The invasion of {camp}"):
            manor.proclaim(CampBurnt)
            free(manor, camp)
            manor.sway(rule.victory_loyalty, f"Victory at {camp}")
        else:
            manor.proclaim(InvasionRepulsed)


def invasion(survey: EstateSurvey, square: str | None) -> Order:
    """The order to invade a square. With none named, it is for the order book to find the only one there is."""
    if not (square or survey.threats()):
        raise Refusal("No Infested square touches your land. Buy a square beside one first, with /estate buy.")
    if square and square not in survey.estate.infested:
        raise Refusal(f"{square} is not Infested. See /estate show.")
    return Order(kind=INVADE, name="invade", target=square)


def chance_to_invade(survey: EstateSurvey) -> int:
    """In percent, rounded down."""
    estate, ways = survey.estate, Counter({0: 1})
    for _ in range(survey.rules.infestation.invasion_dice):
        ways = sum((Counter({total + face: n for total, n in ways.items()}) for face in range(1, 7)), Counter())
    forces = estate.men_at_arms, estate.knights, survey.rules.knights.worth_in_men
    won = sum(n for losses, n in ways.items() if sum(fighting.casualties(losses, *forces)) < estate.soldiers)
    return won * 100 // ways.total()


def free(manor: Manor, camp: str) -> None:
    estate = manor.estate
    estate.infested.remove(camp)
    if returned := camp in estate.captured:
        estate.captured.remove(camp)
        estate.squares[camp] = Square(kind=RUINED)
    manor.tell(SquareFreed(square=camp, returned=returned))


def infest(manor: Manor, place: str) -> None:
    manor.estate.infested.append(place)
    if manor.estate.squares.pop(place, None):
        manor.estate.captured.append(place)
        manor.tell(SquareCaptured(square=place))


def invade(play: Play) -> None:
    if play.game.settings.estates:
        steps.carry_out(play, Invade())


def suffer_raids(play: Play) -> None:
    """From the rivals who reached the capital, and from the first camp to roll low."""
    ties = play.rules.estate_ties
    for manor in manors(play):
        if manor.estate.raid_met != manor.realm.capital_raided:
            manor.estate.raid_met = manor.realm.capital_raided
            if not fighting.defend(manor, ties.raid_dice, "The raid on the capital"):
                manor.befall(ties.if_broken, "The raid on the capital")
        stirring = (camp for camp in manor.threats() if manor.dice("raid").d(6) <= play.rules.infestation.raid_on)
        if camp := next(stirring, None):
            _raid(manor, camp)


def _raid(manor: Manor, camp: str) -> None:
    rule, name = manor.rules.infestation, f"A raid from {camp}"
    if fighting.defend(manor, rule.raid_dice, name):
        return
    manor.proclaim(EstateSacked)
    place = manor.dice("raided").pick(manor.exposed_to(camp))
    if manor.estate.squares[place].kind == RUINED:
        infest(manor, place)
    else:
        manor.ruin(place, name)
        manor.take(manor.dice("deaths").roll(rule.death_dice, 6), name)
    manor.sway(rule.terror_loyalty, name)
