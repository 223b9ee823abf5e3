"""Keeps a worked-out figure in its range, with parts that still add up."""

from engine.effects import Part, Total


def within(figure: Total, low: int, high: int) -> Total:
    if figure.value < low:
        return Total((*figure.parts, Part(f"Never under {low}", low - figure.value)))
    if figure.value > high:
        return Total((*figure.parts, Part(f"Never over {high}", high - figure.value)))
    return figure
