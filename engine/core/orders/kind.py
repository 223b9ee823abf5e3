"""What each kind of order must be able to do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core.d100 import Odds
from engine.core.play import Play
from engine.core.view import View
from engine.state.officer import Officer
from engine.state.orders import Order
from engine.state.realm import Realm


@dataclass(frozen=True, slots=True)
class Candidate:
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


class OrderKind(ABC):
    """All but `resolve` work from a view, so that nothing they say can give away a secret."""

    key: ClassVar[str]
    label: ClassVar[str]
    about: ClassVar[str] = ""  # what it is for, in a line of a menu
    target_label: ClassVar[str] = "target"
    repeats: ClassVar[str] = ""  # for how long it can be told to repeat, as in "each season"

    def offered(self, view: View) -> bool:
        """False while its module is switched off, which hides it and freezes its orders."""
        return True

    @abstractmethod
    def choices(self, view: View) -> list[Candidate]:
        """Everything that an order's `name` can be, whether or not it can be done now."""

    def targets(self, view: View, name: str) -> list[Candidate] | None:
        """Everything that its `target` can be; None if it takes no target."""
        return None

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
        """Raise a Refusal unless it can be done. This is asked when it is given, and again when its step comes."""

    def check_with(self, view: View, order: Order, others: list[Order]) -> None:
        """Refuse what cannot be done on top of the realm's other orders. This is asked only when it is given."""
        return

    def check_due(self, view: View, order: Order) -> None:
        """Refuse what earlier orders have left no means for. This is asked only when its step comes."""
        return

    def given(self, play: Play, realm: Realm, order: Order) -> None:
        """Do what cannot wait for its step, such as asking the GM's leave."""
        return

    def check_drop(self, view: View, order: Order) -> None:
        """Refuse to let it be cancelled or replaced."""
        return

    @abstractmethod
    def preview(self, view: View, order: Order) -> Preview: ...

    @abstractmethod
    def resolve(self, play: Play, realm: Realm, order: Order) -> None: ...

    def continues(self, view: View, order: Order) -> bool:
        """Whether it stays in place after it is resolved."""
        return order.repeat

    def describe(self, view: View, order: Order) -> str:
        """`Sabotage: Varn`."""
        name = next((choice.name for choice in self.choices(view) if choice.id == order.name), self.label)
        targets = self.targets(view, order.name) or []
        return ": ".join([name, *(choice.name for choice in targets if choice.id == order.target)])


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
