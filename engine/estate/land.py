"""Buying and clearing land. Each is paid for and done at once."""

from engine.base import phrases
from engine.base.refusal import Refusal
from engine.estate.manor import Dealing, Manor
from engine.rules.estate import FREE, RUINED
from engine.state.estate import Square
from engine.state.events import Fact


class SquareBought(Fact):
    square: str
    risky: bool


class SquareCleared(Fact):
    square: str


@Dealing
def buy(manor: Manor, place: str | None = None) -> str:
    """Buy this square or else the safest on offer, and return which it was."""
    estate, offered = manor.estate, manor.for_sale()
    if place in estate.squares:
        raise Refusal(f"{place} is already yours.")
    if place in estate.infested:
        raise Refusal(f"{place} is Infested. Drive the enemy out first, with /estate invade.")
    if not offered:
        raise Refusal("There is no land left to buy.")
    place = place or offered[0]
    if place not in offered:
        raise Refusal(
            f"{place} is neither beside your land nor on the road. You could buy {phrases.either(offered[:4])}."
        )
    manor.pay(manor.land_price, f"Buying {place}")
    estate.squares[place] = Square(kind=FREE)
    manor.tell(SquareBought(square=place, risky=manor.is_risky(place)))
    return place


@Dealing
def clear(manor: Manor, place: str | None = None) -> None:
    ruins = manor.places(RUINED)
    if not ruins:
        raise Refusal("None of your squares is Ruined, so there is nothing to clear.")
    place = place or ruins[0]
    if place not in ruins:
        raise Refusal(f"{place} is not a Ruined square of yours. You could clear {phrases.either(ruins[:4])}.")
    manor.pay(manor.rules.estate_land.clearing, f"Clearing {place}")
    manor.estate.squares[place] = Square(kind=FREE)
    manor.tell(SquareCleared(square=place))
