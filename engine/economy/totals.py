"""Rounding and limits for worked-out figures, done so that the parts still add up."""

from math import lcm
from operator import floordiv

from engine.core.effects import AMOUNT, Part, Total

Share = tuple[str, int, int]  # a part before any rounding: its label, numerator and denominator


def within(figure: Total, low: int, high: int) -> Total:
    if (value := figure.value) < low:
        return Total((*figure.parts, Part(f"Never under {low}", low - value)))
    if value > high:
        return Total((*figure.parts, Part(f"Never over {high}", high - value)))
    return figure


def exact(shares: list[Share]) -> tuple[int, int]:
    """Their sum as a numerator and a denominator, and never below nothing."""
    common = lcm(*[under for _, _, under in shares])
    return max(0, sum([over * common // under for _, over, under in shares])), common


def rounded_once(shares: list[Share]) -> Total:
    """Only the sum is rounded down, so the fractions that the parts drop make a part of their own."""
    parts = [Part(label, over // under) for label, over, under in shares]
    rest = floordiv(*exact(shares)) - sum(map(AMOUNT, parts))
    return Total((*parts, Part("Rounding", rest)) if rest else tuple(parts))
