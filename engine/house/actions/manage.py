"""Manage Resources."""

from collections.abc import Iterator, Mapping

from engine.base import phrases
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.orders.kind import Candidate
from engine.core.view import View
from engine.house import books
from engine.house.action import Attempt, HouseOrder, Question
from engine.state.house import MOST_POINTS
from engine.state.orders import Order, ResourceDetails


def sources(view: View, destination: str | None) -> list[str]:
    """The Resources that generate this one, the one with the most free points first."""
    rows = view.rules.house_resources
    able = (key for key, row in rows.items() if destination in row.generates and key != destination)
    return sorted(able, key=lambda key: -books.house_of(view).free(key))


def draw(order: Order, points: Mapping[str, int]) -> None:
    """Set the points from each source. A first source that gives nothing is none, so the largest takes its place."""
    if not (drawn := {key: each for key, each in points.items() if each}):
        raise Refusal("Write how many points to gain, from at least one source.")
    first = order.details_as(ResourceDetails).source
    if first is None or first not in drawn:
        first = max(drawn, key=lambda key: drawn[key])
    order.amount = drawn.pop(first)
    order.details = ResourceDetails(source=first, other_sources=drawn)


class ManageResources(HouseOrder):
    key = "manage-resources"
    target_question = "Which Resource should gain?"

    def amount_label(self, view: View, name: str) -> str:
        return "Points to gain"

    def targets(self, view: View, name: str) -> list[Candidate]:
        rows = view.rules.house_resources
        notes = {key: phrases.either([rows[source].name for source in sources(view, key)]) for key in rows}
        return [Candidate(key, row.name, notes[key] and f"from {notes[key]}", row.aliases) for key, row in rows.items()]

    def question(self, view: View, order: Order) -> Question:
        rows = view.rules.house_resources
        choices = [Candidate(key, rows[key].name) for key in sources(view, order.target)]
        return Question("source", "First source, which pays one for one", choices, self._first_source(view, order))

    def answer(self, order: Order, chosen: str) -> None:
        order.details_as(ResourceDetails).source = chosen

    def generated(self, view: View, order: Order) -> dict[str, int]:
        """The points from each source, the first source first."""
        first, rows = self._first_source(view, order), view.rules.house_resources
        named = order.details_as(ResourceDetails).other_sources
        others = {key: points for key, points in named.items() if key in rows and key != first}
        return {first: order.amount or 1, **others} if first and first in rows else {}

    def costs(self, view: View, order: Order) -> dict[str, int]:
        rows, drawn = view.rules.house_resources, self.generated(view, order).items()
        return {key: points * (rows[key].secondary_cost if place else 1) for place, (key, points) in enumerate(drawn)}

    def describe_target(self, view: View, order: Order, target: str) -> str:
        drawn = self.generated(view, order)
        named = phrases.listed([view.rules.house_resources[key].name for key in drawn])
        return f"{sum(drawn.values())} {target} from {named}" if drawn else target

    def check_means(self, view: View, order: Order) -> None:
        rows, drawn = view.rules.house_resources, self.generated(view, order)
        name, able = rows[order.target_id].name, sources(view, order.target)
        if not able:
            raise Refusal(f"No other Resource generates {name}. It rises only by House Fortunes.")
        if not drawn or min(drawn.values()) < 1:
            raise Refusal("Each source must generate at least 1 point.")
        for key in drawn:
            if key not in able:
                instead = phrases.either([rows[source].name for source in able])
                raise Refusal(f"{rows[key].name} does not generate {name}. Draw on {instead}.")
        for key, cost in self.costs(view, order).items():
            books.need(view, key, cost, f"Generating {drawn[key]} {name}")
        if books.house_of(view).score(order.target_id) + sum(drawn.values()) > MOST_POINTS:
            raise Refusal(f"{name} cannot go above {MOST_POINTS}.")

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        mishap = view.rules.manage_resources.critical_loss
        return {key: max(cost, mishap) for key, cost in self.costs(view, order).items()}

    def difficulty(self, view: View, order: Order) -> int:
        rule = view.rules.manage_resources
        return rule.difficulty + rule.step * (max(self.generated(view, order).values(), default=1) - 1)

    def expect(self, view: View, order: Order) -> Iterator[str]:
        house, rows = books.house_of(view), view.rules.house_resources
        moves = {key: -cost for key, cost in self.costs(view, order).items()}
        moves[order.target_id] = sum(self.generated(view, order).values())
        shown = (f"{rows[key].name} {house.score(key)} → {house.score(key) + by}" for key, by in moves.items())
        yield f"On a success: {', '.join(shown)}."
        yield f"A failure moves nothing. A critical one costs each source {view.rules.manage_resources.critical_loss}."

    def perform(self, attempt: Attempt) -> bool:
        play, house, view, name = attempt.play, attempt.house, attempt.view, attempt.play.rules.manage_resources.name
        points, costs = sum(self.generated(view, attempt.order).values()), self.costs(view, attempt.order)
        result = attempt.roll()
        mishap = play.rules.manage_resources.critical_loss if result.critical else 0
        for key, cost in costs.items():
            books.spend(play, house, key, cost if result.degrees else mishap, name, result.event)
        if result.degrees:
            ledger.change(play, house, "resources", points, name, key=attempt.target, cause=result.event)
        return bool(result.degrees)

    def _first_source(self, view: View, order: Order) -> str | None:
        return order.details_as(ResourceDetails).source or next(iter(sources(view, order.target)), None)
