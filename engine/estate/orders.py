"""What the estate's orders share. Only what a die decides is an order; the rest is done at once."""

from engine.estate.survey import has_estate
from engine.orders.kind import OrderKind
from engine.view import View

INVADE, QUELL = "estate-invade", "estate-quell"


class EstateOrder(OrderKind):
    label = "Estate"
    about = "Invade an Infested square, or quell a revolt."

    def offered(self, view: View) -> bool:
        return has_estate(view)
