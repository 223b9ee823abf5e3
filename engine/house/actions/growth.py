"""Encourage Growth."""

from collections.abc import Iterator

from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.orders.kind import Candidate
from engine.core.view import View
from engine.house import assets, books
from engine.house.action import Attempt, HouseOrder, progress
from engine.state.events import EVERYONE, Fact
from engine.state.house import LANDS, POPULATION
from engine.state.orders import Order


class CommunityGrew(Fact, weight=3):
    realm: str
    house: str
    province: str
    size: str


class EncourageGrowth(HouseOrder):
    key = "encourage-growth"
    target_question = "In which domain?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        sizes = ((p, assets.size(view.rules, books.house_of(view), p.id)) for p in view.provinces)
        return [Candidate(p.id, p.name, size.name if size else "no community yet") for p, size in sizes]

    def check_means(self, view: View, order: Order) -> None:
        province = view.province(order.target)
        if assets.next_size(view.rules, books.house_of(view), province.id) is None:
            raise Refusal(f"The community of {province.name} can grow no further.")
        if province.occupier:
            raise Refusal(f"{province.name} is occupied. Win it back first.")
        books.need(view, LANDS, 1, view.rules.encourage_growth.name)

    def lacking(self, view: View, order: Order) -> int:
        house = books.house_of(view)
        largest = max(size.cost for size in view.rules.communities.values())
        return largest - assets.community_points(house, order.target)

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        return {LANDS: view.rules.house_tests.most_degrees}

    def difficulty(self, view: View, order: Order) -> int:
        return self._terms(view, order)[0]

    def clock(self, order: Order) -> str:
        return f"{self.key} {order.target}"

    def opens(self, view: View, order: Order, month: Date, last: Date | None) -> Date:
        return max(month, last.next_month(self._terms(view, order)[1])) if last else month

    def expect(self, view: View, order: Order) -> Iterator[str]:
        house, wait = books.house_of(view), self._terms(view, order)[1]
        if coming := assets.next_size(view.rules, house, order.target):
            yield from progress(view, LANDS, assets.community_points(house, order.target), coming.cost)
            yield f"It then becomes a {coming.name}."
        yield f"You may roll here once {f'in {wait} months' if wait > 1 else 'a month'}."

    def perform(self, attempt: Attempt) -> bool:
        play, house, name = attempt.play, attempt.house, attempt.play.rules.encourage_growth.name
        result, coming = attempt.roll(), assets.next_size(play.rules, house, attempt.target)
        if not (result.degrees and coming):
            return False
        community = assets.community(play, house, attempt.target)
        books.invest(play, house, community, min(result.degrees, coming.cost - community.points), name, result.event)
        if community.points < coming.cost:
            return False
        place = play.game.provinces[attempt.target].name
        grew = CommunityGrew(realm=attempt.realm.name, house=house.name, province=place, size=coming.name.lower())
        cause = play.tell(grew, EVERYONE, [attempt.realm.id])
        books.gain(play, house, POPULATION, coming.population, f"The {coming.name} at {place}", cause)
        return True

    def _terms(self, view: View, order: Order) -> tuple[int, int]:
        """The Difficulty, and the months between rolls."""
        size = assets.size(view.rules, books.house_of(view), order.target) or view.rules.encourage_growth
        return size.difficulty, size.wait
