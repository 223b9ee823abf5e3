"""The figures of a realm that are worked out from others."""

from engine.core.effects import Part, Total, halves, total
from engine.core.view import View
from engine.rules.effects import Figure
from engine.state.holder import show_halves


def wealth(view: View) -> Total:
    return _by_size(view, "Prosperity", view.realm.prosperity, Figure.WEALTH_SIZE, Figure.WEALTH)


def military(view: View) -> Total:
    return _by_size(view, "Enthusiasm", view.realm.enthusiasm, Figure.MILITARY_SIZE, Figure.MILITARY)


def prestige(view: View) -> Total:
    """The Prestige Points that the realm has at the start of a Chapter."""
    return Total.of(Part("Every realm", view.rules.new_realm.prestige), *total(view, Figure.PRESTIGE).parts)


def _by_size(view: View, label: str, rating: int, extra_size: Figure, extra: Figure) -> Total:
    counted = total(view, extra_size)
    size = halves(view) + counted.value
    note = "".join([f", with {part.label}" for part in counted.parts])
    base = Part(f"{label} {rating} × Size {show_halves(size)}{note}", rating * size // 2)
    return Total((base, *total(view, extra).parts))
