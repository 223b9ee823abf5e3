"""What an order costs. The same `Price` is shown on its card, counted against the next order, and paid by the tick."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field

from engine.base import phrases
from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.play import Play
from engine.core.view import View
from engine.state.holder import figures_of
from engine.state.realm import Realm

_PAID_IN = ("authority", "coin", "prosperity", "enthusiasm")


@dataclass(frozen=True, slots=True)
class Price:
    authority: int = 0
    coin: int = 0
    _: KW_ONLY
    prosperity: int = 0
    enthusiasm: int = 0
    # The House's free points, by Resource, that go whatever the roll. Its action takes them, with what the dice add.
    points: Mapping[str, int] = field(default_factory=dict)
    # How the realm's figures move as it is carried out, as Legitimacy does in a war. It is never too poor for these.
    follows: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def of_all(cls, prices: Iterable["Price"]) -> "Price":
        due, points, follows = Counter[str](), Counter[str](), Counter[str]()
        for price in prices:
            due.update(price.due)
            points.update(price.points)
            follows.update(price.follows)
        return cls(**due, points=dict(points), follows=dict(follows))

    @property
    def due(self) -> dict[str, int]:
        """What the realm must have, and pays, by figure."""
        return {} if self is FREE else {figure: amount for figure in _PAID_IN if (amount := getattr(self, figure))}

    def beyond(self, other: "Price") -> str:
        """`10 Legitimacy`: what it takes that the other does not. Empty if that is nothing."""
        return phrases.listed(_so_much(figure, amount) for figure, amount in (self._taken - other._taken).items())

    @property
    def _taken(self) -> Counter[str]:
        return Counter(self.due) + Counter({figure: -by for figure, by in self.follows.items() if by < 0})

    def __str__(self) -> str:
        return phrases.listed([_so_much(figure, amount) for figure, amount in self.due.items()]) or "nothing"

    def in_words(self, view: View) -> str:
        """`costs 2 Authority and 10 Legitimacy`, with all that it takes and brings; empty if that is nothing."""
        if self is FREE:
            return ""
        points = (f"{amount} {view.rules.house_resources[key].name}" for key, amount in self.points.items())
        costs = phrases.listed([*(_so_much(figure, amount) for figure, amount in self._taken.items()), *points])
        brings = phrases.listed(_so_much(figure, by) for figure, by in self.follows.items() if by > 0)
        return ", and ".join(f"{verb} {what}" for verb, what in (("costs", costs), ("brings", brings)) if what)


FREE = Price()


class Shortfall(Refusal):
    """An order lacks only the means, which may yet come."""


def label(figure: str) -> str:
    return figures_of(Realm)[figure].label


def check_means(view: View, price: Price) -> None:
    if price is FREE:
        return
    asked = [(label(figure), needs, getattr(view.realm, figure)) for figure, needs in price.due.items()]
    if house := view.realm.house:
        rows = view.rules.house_resources
        asked += [(f"free {rows[key].name}", needs, house.free(key)) for key, needs in price.points.items()]
    short = [f"{what} {needs}, and the {has} left is {needs - has} short" for what, needs, has in asked if needs > has]
    if short:
        raise Shortfall(f"It needs {'; and '.join(short)}.")


def pay(play: Play, realm: Realm, price: Price, reason: str) -> None:
    for figure, amount in price.due.items():
        ledger.change(play, realm, figure, -amount, reason)


def after_paying(view: View, price: Price) -> View:
    """The view once the price is paid, and all has followed from it."""
    if price is FREE:
        return view
    moves = Counter({figure: -amount for figure, amount in price.due.items()})
    moves.update(price.follows)
    realm, tracked = view.realm, figures_of(Realm)
    left: dict[str, object] = {key: tracked[key].clamp(getattr(realm, key) + by) for key, by in moves.items()}
    if price.points and (house := realm.house):
        scores = {key: max(0, house.score(key) - points) for key, points in price.points.items()}
        left["house"] = house.altered(resources=house.resources | scores)
    return view.supposing(left)


def _so_much(figure: str, amount: int) -> str:
    return f"{amount} {figure if figure == 'coin' else label(figure)}"
