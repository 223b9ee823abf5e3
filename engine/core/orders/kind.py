"""What each kind of order must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import ClassVar

from msgspec import Struct

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core.d100 import Odds
from engine.core.orders.price import FREE, Price
from engine.core.play import Play
from engine.core.view import View
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.realm import Realm


class Candidate(Struct, frozen=True):
    """Something that an order can name."""

    id: str
    name: str
    note: str = ""  # its cost, or whatever else helps to choose
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Preview:
    """What an order is expected to do."""

    lines: tuple[str, ...] = ()
    odds: Odds | None = None
    changes: tuple[tuple[str, str, str], ...] = ()  # label, before, after
    when: Date | None = None  # for an order that does not simply wait for the seasonal turn
    # The reckoning fills these in.
    price: Price = FREE
    warning: str | None = None


class Phase(IntEnum):
    """When in a season the tick comes to an order. `engine.turn` runs them in this order."""

    MONTHS = auto()
    HOUSE = auto()
    ACTS = auto()
    PROJECTS = auto()
    CONSTRUCTIONS = auto()
    UPGRADES = auto()
    LATER = auto()


Earlier = Sequence[tuple["OrderKind", Order]]  # the orders that will have been carried out before one


class OrderKind(ABC):
    """All but `resolve` work from a view, so that nothing they say can give away a secret."""

    key: ClassVar[str]
    label: ClassVar[str]
    about: ClassVar[str] = ""  # what it is for, in a line of a menu
    target_label: ClassVar[str] = "target"
    to_find_one: ClassVar[str] = ""  # advice for a realm that has no target for it
    repeats: ClassVar[str] = ""  # for how long it can be told to repeat, as in "each season"
    phase: ClassVar[Phase] = Phase.LATER
    # Whether it may be given behind orders that leave it no means, as these may yet come.
    queues: ClassVar[bool] = False

    def offered(self, view: View) -> bool:
        """False while its module is switched off, which hides it and freezes its orders."""
        return True

    @abstractmethod
    def choices(self, view: View) -> list[Candidate]:
        """Everything that an order's `name` can be, whether or not it can be done now."""

    def called(self, view: View, name: str) -> str | None:
        """The name of one choice, if it is one. Look it up directly where `choices` is long or costly."""
        return next((choice.name for choice in self.choices(view) if choice.id == name), None)

    def targets(self, view: View, name: str) -> list[Candidate] | None:
        """Everything that its `target` can be; None if it takes no target."""
        return None

    def target_called(self, view: View, name: str, target: str) -> str | None:
        """The name of one target, if it is one. Look it up directly where `targets` is long or costly."""
        return next((choice.name for choice in self.targets(view, name) or () if choice.id == target), None)

    def amount_label(self, view: View, name: str) -> str | None:
        """What its `amount` counts, as in "Coin to send"; None if it takes no amount."""
        return None

    def assign(self, view: View, order: Order, adventurer: str | None) -> None:
        """Fill in whose order it is, for a kind that is one officer's own. `adventurer` is the giver's."""
        return

    def slot(self, order: Order) -> object:
        """A new order replaces the one of its kind that has the same slot."""
        return order.name

    @abstractmethod
    def check(self, view: View, order: Order) -> None:
        """Refuse it for any cause but its price. A card asks on the view that the earlier orders will leave."""

    def price(self, view: View, order: Order) -> Price:
        """It is checked, shown and paid with no further code. This is asked only of an order that passes `check`."""
        return FREE

    def suppose(self, view: View, order: Order) -> View:
        """`view.supposing` whatever it surely changes, its price aside, that a later order's `check` or card reads."""
        return view

    def doubt(self, view: View, order: Order, earlier: Earlier) -> str | None:
        """A warning, if a roll or an answer that comes first could make it lapse or cost more."""
        return None

    def in_turn(self, view: View, orders: list[Order]) -> list[Order]:
        """The orders of its phase as the tick will take them."""
        return orders

    def check_limits(self, view: View, order: Order, others: list[Order]) -> None:
        """Refuse a new order that would not lapse but is one too many, as a thirteenth in a queue of twelve is."""
        return

    def given(self, play: Play, realm: Realm, order: Order) -> None:
        """Do what cannot wait for its step, such as asking the GM's leave."""
        return

    def check_drop(self, view: View, order: Order) -> None:
        """Refuse to let it be cancelled or replaced."""
        return

    @abstractmethod
    def preview(self, view: View, order: Order) -> Preview: ...

    def with_the_rest(self, now: View, after: View, others: Price) -> Preview:
        """What the card of an order with a price adds about the season's orders taken together."""
        return Preview()

    @abstractmethod
    def resolve(self, play: Play, realm: Realm, order: Order) -> None:
        """Do it. Its price has been paid."""

    def is_covert(self, view: View, order: Order) -> bool:
        """Whether it is done in secret. Its line is then for the realm alone, whatever comes to light."""
        return False

    def put_to(self, order: Order) -> str | None:
        """The realm that it is openly addressed to, which hears its line."""
        return None

    def continues(self, view: View, order: Order) -> bool:
        """Whether it stays in place after it is resolved."""
        return order.repeat

    def describe(self, view: View, order: Order) -> str:
        """`Sabotage: Varn`."""
        name = self.called(view, order.name) or self.label
        target = order.target and self.target_called(view, order.name, order.target)
        return f"{name}: {target}" if target else name


class CrewedKind(OrderKind):
    """A kind that officers carry out. An officer has one order at a time within each duty."""

    duty: ClassVar[str] = "chapter"
    needs_training: ClassVar[bool] = True

    @abstractmethod
    def skills(self, view: View, order: Order) -> tuple[str, ...]:
        """The skills that bear on it. An order with none takes no officer."""

    @abstractmethod
    def odds(self, view: View, order: Order, officer: Officer) -> Odds: ...

    def leaders_odds(self, view: View, order: Order) -> Odds | None:
        """For a preview: none if its officer has since left."""
        officer = look_up(view.realm.officers, order.officer)
        return self.odds(view, order, officer) if officer else None
