"""Build Defenses and Establish Investment: holdings that are paid for by degrees, and then build themselves."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from engine.base import phrases
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.core.effects import Part
from engine.core.orders.kind import Candidate
from engine.core.view import View
from engine.house import assets, books
from engine.house.action import Attempt, HouseOrder, Question, progress
from engine.rules.house import DefenseHolding, WealthHolding
from engine.state.events import Fact, only
from engine.state.house import DEFENSE, INFLUENCE, WEALTH, Site
from engine.state.orders import Order, SiteDetails
from engine.state.province import Province


class HouseSitePaid(Fact):
    site: str
    due: str


class _Building(HouseOrder):
    target_question = "Which holding?"
    resource: ClassVar[str]

    @abstractmethod
    def rows(self, view: View) -> Mapping[str, DefenseHolding | WealthHolding]: ...

    @abstractmethod
    def sites(self, view: View) -> Sequence[Site]: ...

    @abstractmethod
    def begin(self, attempt: Attempt, province: str) -> Site: ...

    def unmet(self, view: View, kind: str, province: Province) -> str | None:
        """Why one cannot be begun there."""
        return None

    def site(self, view: View, kind: str | None, province: str) -> Site | None:
        return assets.at((site for site in self.sites(view) if site.kind == kind), province)

    def targets(self, view: View, name: str) -> list[Candidate]:
        unit = view.rules.house_resources[self.resource].name
        return [Candidate(key, row.name, f"{row.cost} {unit}", row.aliases) for key, row in self.rows(view).items()]

    def question(self, view: View, order: Order) -> Question:
        choices = [Candidate(province.id, province.name) for province in self._likeliest_first(view, order)]
        return Question("province", "Where", choices, self._where(view, order))

    def answer(self, order: Order, chosen: str) -> None:
        order.details = SiteDetails(province=chosen)

    def describe_target(self, view: View, order: Order, target: str) -> str:
        where = self._where(view, order)
        return f"{target} at {view.province(where).name}" if where in view.realm.provinces else target

    def check_means(self, view: View, order: Order) -> None:
        if why := self._hindrance(view, order, view.province(self._where(view, order))):
            raise Refusal(why)
        books.need(view, self.resource, 1, self.row(view.rules).name)

    def lacking(self, view: View, order: Order) -> int:
        site = self.site(view, order.target, self._where(view, order))
        return site.lacking if site else self.rows(view)[order.target_id].cost

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        return {self.resource: view.rules.house_tests.most_degrees}

    def expect(self, view: View, order: Order) -> Iterator[str]:
        site = self.site(view, order.target, self._where(view, order))
        cost = site.cost if site else self.rows(view)[order.target_id].cost
        yield from progress(view, self.resource, site.points if site else 0, cost)

    def perform(self, attempt: Attempt) -> bool:
        play, where = attempt.play, self._where(attempt.view, attempt.order)
        if not (result := attempt.roll()).degrees:
            return False
        site = self.site(attempt.view, attempt.target, where) or self.begin(attempt, where)
        books.invest(
            play, attempt.house, site, min(result.degrees, site.lacking), self.row(play.rules).name, result.event
        )
        if not site.lacking:
            paid = HouseSitePaid(site=site.name, due=str(play.date.next_month(max(1, site.months))))
            play.tell(paid, only(attempt.realm.id), cause=result.event)
        return not site.lacking

    def _where(self, view: View, order: Order) -> str:
        return order.details_as(SiteDetails).province or self._likeliest_first(view, order)[0].id

    def _likeliest_first(self, view: View, order: Order) -> list[Province]:
        def likelihood(province: Province) -> tuple[bool, bool, bool]:
            begun = self.site(view, order.target, province.id)
            return bool(self._hindrance(view, order, province)), not begun, province.id != view.realm.capital

        return sorted(view.provinces, key=likelihood)

    def _hindrance(self, view: View, order: Order, province: Province) -> str | None:
        site = self.site(view, order.target, province.id)
        if site and not site.lacking:
            return f"The {site.name} {'already stands' if site.finished else 'has all its points, and is being built'}."
        if province.occupier:
            return f"{province.name} is occupied. Win it back first."
        return None if site else self.unmet(view, order.target_id, province)


class BuildDefenses(_Building):
    key = "build-defenses"
    resource = DEFENSE

    def rows(self, view: View) -> Mapping[str, DefenseHolding]:
        return view.rules.defense_holdings

    def sites(self, view: View) -> Sequence[Site]:
        return books.house_of(view).strongholds

    def begin(self, attempt: Attempt, province: str) -> Site:
        return assets.stronghold(attempt.play, attempt.house, attempt.target, province)

    def difficulty(self, view: View, order: Order) -> int:
        return self.rows(view)[order.target_id].difficulty

    def modifiers(self, view: View, month: Date) -> tuple[Part, ...]:
        return (Part(month.season.title(), view.rules.build_defenses.seasons.get(month.season, 0)),)

    def expect(self, view: View, order: Order) -> Iterator[str]:
        row = self.rows(view)[order.target_id]
        yield from super().expect(view, order)
        yield f"It then takes {row.months} months to build, and gives {row.cost} free Military in battles there."


class EstablishInvestment(_Building):
    key = "establish-investment"
    resource = WEALTH

    def rows(self, view: View) -> Mapping[str, WealthHolding]:
        return view.rules.wealth_holdings

    def sites(self, view: View) -> Sequence[Site]:
        return books.house_of(view).investments

    def begin(self, attempt: Attempt, province: str) -> Site:
        return assets.investment(attempt.play, attempt.house, attempt.target, province)

    def unmet(self, view: View, kind: str, province: Province) -> str | None:
        house, row, room = books.house_of(view), self.rows(view)[kind], view.rules.establish_investment.per_domain
        if sum(site.province == province.id for site in house.investments) >= room:
            return f"{province.name} has room for {room} wealth holdings. Choose another province."
        if house.score(INFLUENCE) < row.needs_influence:
            return f"The {row.name} needs Influence {row.needs_influence}; your House has {house.score(INFLUENCE)}."
        if row.terrains and province.terrain not in row.terrains:
            return f"The {row.name} needs {phrases.either(row.terrains)}, and {province.name} is {province.terrain}."
        if row.coastal and not province.coastal:
            return f"The {row.name} needs a coast, and {province.name} has none."
        hosts = {}
        if row.needs_stronghold:
            least = view.rules.defense_holdings[row.needs_stronghold]
            there = (site for site in house.strongholds if site.finished and site.province == province.id)
            hosts[least.name] = any(site.cost >= least.cost for site in there)
        if row.needs_community:
            town, size = view.rules.communities[row.needs_community], assets.size(view.rules, house, province.id)
            hosts[town.name] = size is not None and size.cost >= town.cost
        if hosts and not any(hosts.values()):
            return f"The {row.name} needs at least a {phrases.either(list(hosts))}, and {province.name} has none."
        return None

    def expect(self, view: View, order: Order) -> Iterator[str]:
        row = self.rows(view)[order.target_id]
        yield from super().expect(view, order)
        yield f"It then takes {f'{row.months} + ' if row.months else ''}{row.month_dice}d6 months. {row.about}"
