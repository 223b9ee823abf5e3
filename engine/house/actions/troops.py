"""Train Troops."""

from collections.abc import Iterator

from engine.base import names
from engine.base.refusal import Refusal
from engine.core.orders.kind import Candidate
from engine.core.view import View
from engine.house import assets, books, ties
from engine.house.action import Attempt, HouseOrder, Question, progress
from engine.rules import Rules
from engine.state.events import Fact, only
from engine.state.house import POPULATION, POWER, WEALTH, Troop
from engine.state.orders import Order, TroopDetails


class TroopsTrained(Fact):
    unit: str
    strength: int


def read_unit(rules: Rules, typed: str) -> tuple[str | None, str]:
    """The training and the type in a unit's name, such as Veteran Archers."""
    first, _, rest = names.clean(typed).partition(" ")
    drills = (names.fold(row.name) for row in rules.unit_training.values())
    return (first, rest) if rest and names.fold(first) in drills else (None, typed)


class TrainTroops(HouseOrder):
    """A House drills one unit of each type at a time, and an order for that type goes on with it."""

    key = "train-troops"
    target_question = "Which kind of unit?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        rows = view.rules.unit_types.items()
        return [Candidate(key, row.name, f"{row.cost} Power, plus training", row.aliases) for key, row in rows]

    def question(self, view: View, order: Order) -> Question | None:
        if self._drilling(view, order):
            return None
        usual = view.rules.train_troops.usual_training
        rows = sorted(view.rules.unit_training.items(), key=lambda row: row[0] != usual)
        choices = [Candidate(key, row.name, f"{row.cost} Power") for key, row in rows]
        return Question("training", "Training", choices, self._training(view, order))

    def answer(self, order: Order, chosen: str) -> None:
        order.details = TroopDetails(training=chosen)

    def describe_target(self, view: View, order: Order, target: str) -> str:
        if troop := self._drilling(view, order):
            return troop.name
        drill = view.rules.unit_training.get(self._training(view, order))
        return f"{drill.name} {target}" if drill else target

    def check_means(self, view: View, order: Order) -> None:
        row = view.rules.unit_types[order.target_id]
        books.need(view, POWER, 1, view.rules.train_troops.name)
        if self._drilling(view, order):
            return
        if self._training(view, order) not in view.rules.unit_training:
            raise Refusal("There is no longer such a level of training.")
        if row.coastal and not any(province.coastal for province in view.provinces):
            raise Refusal(f"{row.name} need a coast, and {view.realm.name} has none.")
        for resource, points in self._levy(view, order).items():
            books.need(view, resource, points, f"Raising {row.name}")

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        return {POWER: view.rules.house_tests.most_degrees, **self._levy(view, order)}

    def expect(self, view: View, order: Order) -> Iterator[str]:
        rules = view.rules
        if troop := self._drilling(view, order):
            points, cost = troop.points, troop.cost
        else:
            drill = rules.unit_training[self._training(view, order)]
            points, cost = 0, rules.unit_types[order.target_id].cost + drill.cost
            for resource, spent in self._levy(view, order).items():
                yield f"The first success also spends {spent} {rules.house_resources[resource].name}."
        yield from progress(view, POWER, points, cost)
        yield f"It then joins your armies with Strength {ties.strength(rules, cost)}."

    def perform(self, attempt: Attempt) -> bool:
        play, house, view, name = attempt.play, attempt.house, attempt.view, attempt.play.rules.train_troops.name
        if not (result := attempt.roll()).degrees:
            return False
        if (troop := self._drilling(view, attempt.order)) is None:
            for resource, points in self._levy(view, attempt.order).items():
                books.spend(play, house, resource, points, name, result.event)
            troop = assets.troop(play, house, attempt.target, self._training(view, attempt.order))
        books.invest(play, house, troop, min(result.degrees, troop.lacking), name, result.event)
        if not troop.lacking:
            troop.finished = True
            strength = ties.strength(play.rules, troop.points)
            play.tell(TroopsTrained(unit=troop.name, strength=strength), only(house.realm), cause=result.event)
        return troop.finished

    def _training(self, view: View, order: Order) -> str:
        return order.details_as(TroopDetails).training or view.rules.train_troops.usual_training

    def _drilling(self, view: View, order: Order) -> Troop | None:
        return next((t for t in books.house_of(view).troops if t.kind == order.target and not t.finished), None)

    def _levy(self, view: View, order: Order) -> dict[str, int]:
        """What raising the unit spends for good."""
        row = view.rules.unit_types[order.target_id]
        drill = view.rules.unit_training[self._training(view, order)]
        return {key: n for key, n in ((POPULATION, row.population), (WEALTH, drill.hire * row.hired)) if n}
