"""An estate in play: the few ways in which anything changes it."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Concatenate, Generic, ParamSpec, TypeVar

from engine.base.dice import Dice
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.gate import check_may_act, deed
from engine.core.play import Play
from engine.core.record import recording
from engine.estate.survey import EstateSurvey, has_estate
from engine.rules.estate import FREE, RUINED, EstateFortune
from engine.state.estate import Square
from engine.state.events import EVERYONE, Fact, only
from engine.state.realm import Realm

P = ParamSpec("P")
T = TypeVar("T")

# Those with no work are the first to be taken, and those who grow the food the last.
COMMONERS = ("townsfolk", "workers", "miners", "farmers")


class EstateNews(Fact):
    """What the whole table hears of an estate."""

    realm: str
    ruler: str


class SquareRuined(Fact):
    square: str
    was: str
    upgrades: list[str]
    reason: str


class Manor(EstateSurvey):
    def __init__(self, play: Play, realm: Realm) -> None:
        super().__init__(play.view(realm))
        self.play, self.realm = play, realm
        if play.step:
            self.season = play.date.season

    def dice(self, purpose: str) -> Dice:
        return self.play.dice(f"estate-{purpose}", self.realm.id)

    def tell(self, fact: Fact) -> str:
        return self.play.tell(fact, only(self.realm.id))

    def proclaim(self, news: type[EstateNews]) -> str:
        ruler = self.view.polity(self.realm.id).ruler
        return self.play.tell(news(realm=self.realm.name, ruler=ruler), EVERYONE, [self.realm.id])

    def change(self, figure: str, by: int, reason: str) -> int:
        return ledger.change(self.play, self.estate, figure, by, reason)

    def put(self, figure: str, value: int, reason: str) -> int:
        return ledger.put(self.play, self.estate, figure, value, reason)

    def pay(self, cost: int, what: str) -> None:
        self.check_purse(what, cost)
        self.change("revenue", -cost, what)

    def sway(self, by: int, reason: str) -> None:
        """Move Loyalty, which a revolt freezes and Hovels cap."""
        if not self.estate.in_revolt:
            self.change("loyalty", min(by, max(0, self.loyalty_cap - self.estate.loyalty)), reason)

    def take(self, people: int, reason: str, among: tuple[str, ...] = COMMONERS) -> int:
        """Take away so many people, or as many as there are, and return how many that was."""
        left = people
        for figure in among:
            left += self.change(figure, -left, reason)
        return people - left

    def ruin(self, place: str, reason: str) -> None:
        upgrades = [upgrade.name for upgrade in self.upgrades(place)]
        self.tell(SquareRuined(square=place, was=self.kind(place).name, upgrades=upgrades, reason=reason))
        self.estate.squares[place] = Square(kind=RUINED)

    def ruin_any(self, reason: str, *, built: bool = False) -> None:
        """Ruin a random square or, with `built`, one that has something on it."""
        places = [
            place
            for place, square in sorted(self.estate.squares.items())
            if square.kind != RUINED and not (built and square.kind == FREE and not square.upgrades)
        ]
        if places:
            self.ruin(self.dice("ruin").pick(places), reason)

    def befall(self, fortune: EstateFortune, reason: str) -> None:
        estate = self.estate
        self.change("revenue", fortune.revenue - estate.revenue * fortune.revenue_lost_percent // 100, reason)
        self.change("food", -(estate.food * fortune.food_lost_percent // 100), reason)
        if fortune.death_dice:
            self.take(self.dice("deaths").roll(fortune.death_dice, 6), reason)
        self.sway(fortune.loyalty, reason)
        self.change("faith", fortune.faith, reason)
        self.change("favour", fortune.favour, reason)
        if fortune.ruins_on and self.dice("damage").d(6) <= fortune.ruins_on:
            self.ruin_any(reason, built=True)


def manors(play: Play) -> Iterator[Manor]:
    """Every estate that takes its turn: none while the module is off."""
    return (Manor(play, realm) for realm in play.realms() if has_estate(play.view(realm)))


class Dealing(Generic[P, T]):
    """Something that a lord does on the estate. Between ticks it is a deed; in a turn it is the reeve's doing."""

    def __init__(self, do: Callable[Concatenate[Manor, P], T]) -> None:
        @wraps(do)
        def as_deed(play: Play, realm: Realm, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return do(Manor(play, realm), *args, **kwargs)

        self._do, self.deed = do, deed(as_deed)

    def __call__(self, manor: Manor, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if manor.play.step:
            return self._do(manor, *args, **kwargs)
        check_may_act(manor.realm)
        with recording(manor.play, manor.realm, self.deed.do, args, kwargs):
            return self._do(manor, *args, **kwargs)


def manage_estate(play: Play, realm: Realm) -> Manor:
    """The estate, for a dealing."""
    check_may_act(realm)
    return Manor(play, realm)


def check_amount(amount: int) -> None:
    if amount < 1:
        raise Refusal("An amount is a whole number above 0.")
