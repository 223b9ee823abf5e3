"""What the estate's orders share. Only what a die decides is an order; the rest is done at once."""

from engine.estate.survey import has_estate
from engine.orders.kind import OrderKind
from engine.state.orders import Order
from engine.view import View


class EstateOrder(OrderKind):
    label = "Estate"
    about = "Invade an Infested square, or quell a revolt."

    def offered(self, view: View) -> bool:
        return has_estate(view)

    @classmethod
    def is_one(cls, order: Order) -> bool:
        return any(order.kind == kind.key for kind in cls.__subclasses__())
