"""Rounding and limits for worked-out figures, done so that the parts still add up."""

from fractions import Fraction
from itertools import starmap
from math import lcm
from operator import floordiv

from engine.core.effects import Part, Total

Share = tuple[str, Fraction]  # a part before any rounding


def within(figure: Total, low: int, high: int) -> Total:
    if (value := figure.value) < low:
        return Total((*figure.parts, Part(f"Never under {low}", low - value)))
    if value > high:
        return Total((*figure.parts, Part(f"Never over {high}", high - value)))
    return figure


def exact(shares: list[Share]) -> Fraction:
    return Fraction(*_sum([amount.as_integer_ratio() for _, amount in shares]))


def rounded_once(shares: list[Share]) -> Total:
    """Only the sum is rounded down, so the fractions that the parts drop make a part of their own."""
    ratios = [amount.as_integer_ratio() for _, amount in shares]
    wholes = list(starmap(floordiv, ratios))
    parts = [Part(label, whole) for (label, _), whole in zip(shares, wholes, strict=True)]
    rest = floordiv(*_sum(ratios)) - sum(wholes)
    return Total((*parts, Part("Rounding", rest)) if rest else tuple(parts))


def _sum(ratios: list[tuple[int, int]]) -> tuple[int, int]:
    """Never below nothing. Adding them as fractions would reduce each sum on the way."""
    common = lcm(*[under for _, under in ratios])
    return max(0, sum([over * common // under for over, under in ratios])), common
