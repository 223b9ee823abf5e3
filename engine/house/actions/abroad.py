"""Wage Wars and Espionage."""

from collections.abc import Iterator

from engine.base.calendar import Date
from engine.base.phrases import signed
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders.kind import Candidate, Earlier
from engine.core.orders.price import FREE, Price
from engine.core.view import View
from engine.court import spying
from engine.house import ties
from engine.house.action import Attempt, HouseOrder, next_season, season_end
from engine.state.events import Fact, only
from engine.state.house import Sighting
from engine.state.orders import Order
from engine.state.rival import Rival
from engine.war import approval, declaring, wars

LEAD = "lead"


class HouseTookTheField(Fact):
    bonus: int


class HouseSpied(Fact):
    other: str
    found: list[tuple[str, str]]


class HouseSpiesNoticed(Fact):
    house: str
    other: str


def _others(view: View) -> list[Candidate]:
    others = sorted((key for key in view.polities if key != view.reader), key=lambda key: key not in view.neighbours)
    return [
        Candidate(key, view.names[key], f"Relationship {signed(view.realm.relations.get(key, 0))}") for key in others
    ]


class WageWars(HouseOrder):
    """Leading the armies is a target of its own, so that an order left over from one war can never start another."""

    key = "wage-wars"
    target_question = "Lead your armies, or declare war on whom?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        enemies, bonus = view.affairs.enemies(view.realm.id), view.rules.wage_wars.battle_bonus
        aliases = ("Lead", "Battle", "Battles", *(view.names[key] for key in enemies))
        lead = Candidate(LEAD, "Lead the armies", f"+{bonus} in this season's battles", aliases)
        return [lead, *(other for other in _others(view) if other.id not in enemies)]

    def describe_target(self, view: View, order: Order, target: str) -> str:
        return target if order.target == LEAD else f"Declare war on {target}"

    def check_means(self, view: View, order: Order) -> None:
        if order.target != LEAD:
            wars.check_declaration(view, view.realm.id, order.target_id)
        elif not view.affairs.wars_of(view.realm.id):
            raise Refusal("You are not at war. To begin one, name a realm as the target.")

    def price(self, view: View, order: Order) -> Price:
        return FREE if order.target == LEAD else Price(follows=declaring.follows(view, order.target_id))

    def suppose(self, view: View, order: Order) -> View:
        return view if order.target == LEAD else declaring.suppose(view, order.target_id)

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        return declaring.drawn_in(view, order.target_id)

    def clock(self, order: Order) -> str | None:
        return ties.IN_THE_FIELD if order.target == LEAD else None

    def opens(self, view: View, order: Order, month: Date, last: Date | None) -> Date:
        if order.target not in view.polities:
            return next_season(month, last)
        # Declared any sooner, its first battle could fall within the same tick, before other players can answer.
        unwarned = not (view.is_rival(order.target_id) or approval.is_needed(view, order.target_id))
        return season_end(month) if unwarned else month

    def expect(self, view: View, order: Order) -> Iterator[str]:
        rule = view.rules.wage_wars
        if order.target == LEAD:
            yield f"Your commanders have +{rule.battle_bonus} in that season's battles."
        else:
            yield from declaring.consequences(view, order.target_id)
            if approval.is_needed(view, order.target_id):
                yield "It needs the GM's approval, which is asked when its month comes."
            yield "It costs no Authority, and the first attack is announced with it."
        yield f"House Fortunes has {signed(rule.fortunes)} that season."

    def perform(self, attempt: Attempt) -> bool:
        play, realm, rule = attempt.play, attempt.realm, attempt.play.rules.wage_wars
        if attempt.target != LEAD:
            approval.seek_war(play, realm, play.game.polity(attempt.target), order=attempt.order)
            return True
        ties.lead(play, realm)
        play.tell(HouseTookTheField(bonus=rule.battle_bonus), only(realm.id))
        return False


class Espionage(HouseOrder):
    key = "espionage"
    target_question = "On whom?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        return _others(view)

    def is_covert(self, view: View, order: Order) -> bool:
        return True

    def check_means(self, view: View, order: Order) -> None:
        """Any realm that still stands can be spied on."""

    def expect(self, view: View, order: Order) -> Iterator[str]:
        other = view.polity(order.target_id)
        yield f"A success reveals {'its temperament' if other.is_rival else 'the Resources of its House'}."
        yield f"A critical failure is noticed: Relationship {signed(view.rules.espionage.relationship)}."

    def perform(self, attempt: Attempt) -> bool:
        play, realm, house, result = attempt.play, attempt.realm, attempt.house, attempt.roll()
        other, found = play.game.polity(attempt.target), []
        if result.critical:
            cause = play.tell(HouseSpiesNoticed(house=house.name, other=other.name), play.privately(realm.id, other.id))
            ledger.relate(play, realm, other, play.rules.espionage.relationship, f"The spies of {house.name}", cause)
        if not result.degrees:
            return False
        if isinstance(other, Rival):
            clue = spying.learn_temperament(play, realm, other)
            found = [(clue.label, clue.shown)]
        elif other.house:
            house.sightings[other.id] = Sighting(date=play.date, resources=dict(other.house.resources))
            found = [(play.rules.house_resources[key].name, str(score)) for key, score in other.house.resources.items()]
        play.tell(HouseSpied(other=other.name, found=found), only(realm.id), [realm.id, other.id], result.event)
        return True
