"""A realm's figures before and after a change that has not happened yet."""

from collections.abc import Callable

from engine.core.characteristics import military, wealth
from engine.core.effects import Total
from engine.core.view import View
from engine.economy.collect import income
from engine.economy.stability import stability

Figures = dict[str, Callable[[View], Total]]
HEADLINE: Figures = {"Income": income, "Wealth": wealth, "Military": military, "Stability": stability}


def imagined(view: View) -> View:
    """A view whose `realm` and `provinces` are copies, to be changed freely. So it is not still."""
    other = view.supposing(provinces=[province.copied() for province in view.provinces])
    other.realm, other.answers = view.realm.copied(), None
    return other


def compared(before: View, after: View, figures: Figures) -> tuple[tuple[str, str, str], ...]:
    return tuple((label, str(figure(before).value), str(figure(after).value)) for label, figure in figures.items())
