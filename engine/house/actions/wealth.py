"""Host Tournaments and Generate Coin, which spend Wealth for good."""

from collections.abc import Iterator

from engine.base.calendar import Date
from engine.core import ledger
from engine.core.orders.kind import Candidate
from engine.core.orders.price import Price
from engine.core.view import View
from engine.house import books, ties
from engine.house.action import Attempt, HouseOrder, next_season
from engine.house.pool import SIDES
from engine.state.events import EVERYONE, Fact
from engine.state.house import INFLUENCE, WEALTH
from engine.state.orders import Order


class TournamentNews(Fact):
    realm: str
    house: str
    place: str
    tournament: str


class TournamentHeld(TournamentNews, weight=3):
    pass


class TournamentFlopped(TournamentNews, weight=2):
    pass


class HostTournaments(HouseOrder):
    key = "host-tournaments"
    target_question = "How great a tournament?"

    def targets(self, view: View, name: str) -> list[Candidate]:
        return [
            Candidate(key, row.name, f"{row.wealth} Wealth", row.aliases) for key, row in view.rules.tournaments.items()
        ]

    def check_means(self, view: View, order: Order) -> None:
        row = view.rules.tournaments[order.target_id]
        books.need(view, WEALTH, row.wealth, f"A {row.name.lower()}")

    def price(self, view: View, order: Order) -> Price:
        return Price(points={WEALTH: view.rules.tournaments[order.target_id].wealth})

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        return {
            WEALTH: view.rules.host_tournaments.critical_loss + order.repeat * self.price(view, order).points[WEALTH]
        }

    def difficulty(self, view: View, order: Order) -> int:
        return view.rules.tournaments[order.target_id].difficulty

    def expect(self, view: View, order: Order) -> Iterator[str]:
        row = view.rules.tournaments[order.target_id]
        yield f"It spends {row.wealth} Wealth, whatever the roll."
        yield f"A success wins Legitimacy +{row.legitimacy}, and Influence: the best of a d6 for each degree."

    def perform(self, attempt: Attempt) -> bool:
        play, realm, house = attempt.play, attempt.realm, attempt.house
        row, rule = play.rules.tournaments[attempt.target], play.rules.host_tournaments
        dice, result = play.dice("lists", realm.id), attempt.roll()
        told = TournamentHeld if result.degrees else TournamentFlopped
        place = play.game.provinces[realm.capital].name
        news = told(realm=realm.name, house=house.name, place=place, tournament=row.name.lower())
        cause = play.tell(news, EVERYONE, [realm.id])
        books.spend(play, house, WEALTH, row.wealth + rule.critical_loss * result.critical, row.name, cause)
        if result.degrees:
            books.gain(play, house, INFLUENCE, max(dice.d(SIDES) for _ in range(result.degrees)), row.name, cause)
            ledger.change(play, realm, "legitimacy", row.legitimacy, row.name, cause=cause)
            ties.sway_banners(play, realm, house, rule.banner_loyalty, row.name, cause)
        elif not result.critical:
            books.gain(play, house, INFLUENCE, min(dice.d(SIDES), dice.d(SIDES)), row.name, cause)
        return bool(result.degrees)


def coin(view: View, degrees: int) -> int:
    built = (site for site in books.house_of(view).investments if site.finished)
    percent = 100 + sum(view.rules.wealth_holdings[site.kind].coin_percent for site in built)
    return degrees * view.rules.generate_coin.coin * percent // 100


class GenerateCoin(HouseOrder):
    key = "generate-coin"

    def check_means(self, view: View, order: Order) -> None:
        books.need(view, WEALTH, view.rules.generate_coin.wealth, view.rules.generate_coin.name)

    def price(self, view: View, order: Order) -> Price:
        return Price(points={WEALTH: view.rules.generate_coin.wealth})

    def at_stake(self, view: View, order: Order) -> dict[str, int]:
        return {WEALTH: order.repeat * view.rules.generate_coin.wealth}

    def clock(self, order: Order) -> str:
        return self.key

    def opens(self, view: View, order: Order, month: Date, last: Date | None) -> Date:
        return next_season(month, last)

    def expect(self, view: View, order: Order) -> Iterator[str]:
        yield f"It spends {view.rules.generate_coin.wealth} Wealth, whatever the roll, and can be done once a season."
        yield f"Each degree brings the treasury {coin(view, 1)} coin."

    def perform(self, attempt: Attempt) -> bool:
        play, rule, result = attempt.play, attempt.play.rules.generate_coin, attempt.roll()
        books.spend(play, attempt.house, WEALTH, rule.wealth, rule.name, result.event)
        ledger.change(play, attempt.realm, "coin", coin(attempt.view, result.degrees), rule.name, cause=result.event)
        return False
