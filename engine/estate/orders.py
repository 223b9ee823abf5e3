"""What the estate's orders share. Only what a die decides is an order; the rest is done at once."""

from engine.core.orders.kind import OrderKind
from engine.core.view import View
from engine.estate.survey import has_estate

INVADE, QUELL = "estate-invade", "estate-quell"


class EstateOrder(OrderKind):
    label = "Estate"
    about = "Invade an Infested square, or quell a revolt."

    def offered(self, view: View) -> bool:
        return has_estate(view)
