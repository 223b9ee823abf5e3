"""Create Banner House and Uplift Banner House."""

from collections.abc import Iterator

from engine.base.refusal import Refusal
from engine.core.orders.kind import Candidate
from engine.core.orders.price import Price
from engine.core.view import View
from engine.house import assets, books, ties
from engine.house.action import Attempt, HouseOrder
from engine.state.events import EVERYONE, Fact
from engine.state.house import POWER, Banner
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.world import naming

OUTRIGHT = "new"


class HouseholdFounded(Fact, weight=2):
    realm: str
    house: str
    officer: str


class BannerRaised(Fact, weight=4):
    realm: str
    house: str
    banner: str


def status(view: View, officer: Officer) -> int:
    if officer.id == view.realm.ruler:
        return books.house_of(view).status
    return view.rules.create_banner_house.adventurer_status if officer.adventurer else officer.tier


class CreateBannerHouse(HouseOrder):
    key = "create-banner-house"
    target_question = "Who founds the household?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        officers = sorted(view.realm.officers.values(), key=lambda officer: status(view, officer))
        return [Candidate(o.id, o.styled, f"Status {status(view, o)}", (o.name, o.title or o.name)) for o in officers]

    def check_means(self, view: View, order: Order) -> None:
        officer, rule = view.realm.officers[order.target_id], view.rules.create_banner_house
        if officer.id == view.realm.ruler:
            raise Refusal(f"{officer.styled} is the lord of the House. Name an officer who serves it.")
        if (has := status(view, officer)) > rule.most_status:
            raise Refusal(
                f"A household goes to someone of Status {rule.most_status} or lower; {officer.styled} has {has}."
            )
        if any(banner.founder == officer.id for banner in books.house_of(view).banners):
            raise Refusal(f"{officer.styled} already has a household. Name another officer.")
        books.need(view, POWER, rule.power, "A household of knights")

    def lacking(self, view: View, order: Order) -> int:
        return 0

    def price(self, view: View, order: Order) -> Price:
        return Price(points={POWER: view.rules.create_banner_house.power})

    def expect(self, view: View, order: Order) -> Iterator[str]:
        power = view.rules.create_banner_house.power
        strength = ties.strength(view.rules, power)
        yield f"It ties up {power} Power. The knights join your armies with Strength {strength}."

    def perform(self, attempt: Attempt) -> bool:
        play, realm, house, rule = attempt.play, attempt.realm, attempt.house, attempt.play.rules.create_banner_house
        officer = realm.officers[attempt.target]
        news = HouseholdFounded(realm=realm.name, house=house.name, officer=officer.styled)
        household = assets.banner(play, house, f"Knights of {officer.name}", officer.id)
        books.invest(play, house, household, rule.power, rule.name, play.tell(news, EVERYONE, [realm.id]))
        return True


class UpliftBannerHouse(HouseOrder):
    key = "uplift-banner-house"
    target_question = "Which household, or a new banner?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        house = books.house_of(view)
        cost = assets.banner_cost(view.rules, house)
        households = (banner for banner in house.banners if not banner.uplifted)
        return [
            *(Candidate(one.id, one.name, f"{max(0, cost - one.points)} more Power") for one in households),
            Candidate(OUTRIGHT, "A new banner", f"{cost} Power", ("New", "Outright")),
        ]

    def check_means(self, view: View, order: Order) -> None:
        books.need(view, POWER, self._price(view, order), "That banner house")

    def lacking(self, view: View, order: Order) -> int | None:
        return None if order.target == OUTRIGHT else 1

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        return {POWER: self._price(view, order)}

    def expect(self, view: View, order: Order) -> Iterator[str]:
        yield f"A success ties up {self._price(view, order)} more Power; a failure costs nothing."
        yield "A banner house adds a die to House Fortunes, and sends its knights while it is loyal."

    def perform(self, attempt: Attempt) -> bool:
        play, realm, house, price = attempt.play, attempt.realm, attempt.house, self._price(attempt.view, attempt.order)
        if not attempt.roll().degrees:
            return False
        banner = self._household(attempt.view, attempt.order)
        if banner is None:
            lord = naming.person_name(play, play.dice("banner", realm.id), naming.people_in_play(play), realm.culture)
            banner = assets.banner(play, house, f"Knights of {lord}")
        banner.uplifted = True
        cause = play.tell(BannerRaised(realm=realm.name, house=house.name, banner=banner.name), EVERYONE, [realm.id])
        books.invest(play, house, banner, price, play.rules.uplift_banner_house.name, cause)
        return True

    def _household(self, view: View, order: Order) -> Banner | None:
        return next((banner for banner in books.house_of(view).banners if banner.id == order.target), None)

    def _price(self, view: View, order: Order) -> int:
        """What a household already ties up counts toward it."""
        household = self._household(view, order)
        return max(0, assets.banner_cost(view.rules, books.house_of(view)) - (household.points if household else 0))
