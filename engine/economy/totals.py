"""Rounding and limits for worked-out figures, done so that the parts still add up."""

from fractions import Fraction
from math import floor, lcm

from engine.core.effects import Part, Total

Share = tuple[str, Fraction]  # a part before any rounding


def within(figure: Total, low: int, high: int) -> Total:
    if (value := figure.value) < low:
        return Total((*figure.parts, Part(f"Never under {low}", low - value)))
    if value > high:
        return Total((*figure.parts, Part(f"Never over {high}", high - value)))
    return figure


def exact(shares: list[Share]) -> Fraction:
    common = lcm(*[amount.denominator for _, amount in shares])  # Adding them one by one would reduce each sum.
    return Fraction(max(0, sum([amount.numerator * common // amount.denominator for _, amount in shares])), common)


def rounded_once(shares: list[Share]) -> Total:
    """Only the sum is rounded down, so the fractions that the parts drop make a part of their own."""
    parts = [Part(label, floor(amount)) for label, amount in shares]
    rest = Total.of(Part("Rounding", floor(exact(shares)) - sum(part.amount for part in parts)))
    return Total((*parts, *rest.parts))
