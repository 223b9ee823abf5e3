"""A realm that players run. Its own players see all of it, so nothing here may be a secret from them."""

from engine.base.calendar import Date
from engine.rules.effects import Effect
from engine.state.ambitions import Ambitious
from engine.state.court import Court
from engine.state.domain import Domain
from engine.state.economy import Economy
from engine.state.estate import Estate
from engine.state.forces import Forces
from engine.state.holder import Saved
from engine.state.house import House
from engine.state.learnt import Learnt
from engine.state.orders import Order
from engine.state.polity import Polity
from engine.state.renown import Renowned


class Modifier(Saved):
    """Effects that hold until the Chapter of the seasonal turn `until` ends."""

    name: str
    effects: tuple[Effect, ...]
    until: Date
    source: str | None = None  # a key for the rule that laid it, if that must find it again


class Realm(Ambitious, Renowned, Forces, Domain, Economy, Court, Polity):
    house: House | None = None
    estate: Estate | None = None
    estate_lost: Date | None = None  # after which only the GM can grant another
    modifiers: list[Modifier] = []
    orders: list[Order] = []
    last_orders: list[Order] = []
    orders_locked: bool = False  # after an undo, when the dice to come are known
    proclaimed: list[Date] = []  # when, in the last season that it did
    renamed: list[Date] = []  # its provinces, likewise
    learnt: dict[str, Learnt] = {}  # by the id of the other realm
