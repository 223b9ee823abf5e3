"""Dice as roleplayers write them: `2d6+3`, `4d6kh3`, `d%`."""

import re
import unicodedata
from dataclasses import dataclass

from engine.base.dice import Dice
from engine.base.refusal import Refusal

MOST_DICE, MOST_SIDES, MOST_TERMS, LONGEST = 100, 1000, 10, 100

_TERM = re.compile(
    r"\s*(?P<sign>[-+]?)\s*"
    r"(?:(?P<count>\d*)d(?P<sides>\d+|%)(?:\s*(?P<rule>kh|kl|k|dh|dl)(?P<how_many>\d*))?|(?P<number>\d{1,6}))\s*",
    re.ASCII,
)
_HOW = "Write dice such as 2d6+3, d%, 4d6kh3 to keep the highest three, or 2d20kl1 to keep the lowest."


@dataclass(frozen=True)
class Throw:
    """One term of a roll. A plain number has no dice."""

    sign: int
    written: str
    value: int
    kept: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


def roll(typed: str, dice: Dice) -> list[Throw]:
    terms = _terms(unicodedata.normalize("NFKC", typed).lower().replace("−", "-").replace("–", "-"))
    if len(terms) > MOST_TERMS or sum(int(term["count"] or 1) for term in terms if term["sides"]) > MOST_DICE:
        raise Refusal(f"A roll has at most {MOST_DICE} dice, in {MOST_TERMS} parts.")
    if not any(term["sides"] for term in terms):
        raise Refusal(f"There are no dice in that. {_HOW}")
    return [_throw(term, dice) for term in terms]


def total(throws: list[Throw]) -> int:
    return sum(throw.sign * throw.value for throw in throws)


def _terms(text: str) -> list[re.Match[str]]:
    if len(text) > LONGEST:
        raise Refusal(f"A roll is at most {LONGEST} characters.")
    terms: list[re.Match[str]] = []
    while (place := terms[-1].end() if terms else 0) < len(text):
        term = _TERM.match(text, place)
        if term is None or (terms and not term["sign"]):
            raise Refusal(f"I cannot read “{text[place:].strip()}”. {_HOW} Words go in the label.")
        terms.append(term)
    return terms


def _throw(term: re.Match[str], dice: Dice) -> Throw:
    sign, written = -1 if term["sign"] == "-" else 1, "".join(term[0].split()).lstrip("+-")
    if term["number"]:
        return Throw(sign, written, int(term["number"]))
    count, sides = int(term["count"] or 1), 100 if term["sides"] == "%" else int(term["sides"])
    if not (count and 2 <= sides <= MOST_SIDES):
        raise Refusal(f"{written} cannot be rolled: it takes one die or more, of 2 to {MOST_SIDES:,} sides.")
    rule, how_many = term["rule"] or "", int(term["how_many"] or 1)
    keep = count if not rule else how_many if rule.startswith("k") else count - how_many
    if not 1 <= keep <= count:
        raise Refusal(f"{written} must keep at least one die, and no more than it rolls.")
    faces = [dice.d(sides) for _ in range(count)]
    if rule:
        faces.sort(reverse=rule not in ("kl", "dh"))
    return Throw(sign, written, sum(faces[:keep]), tuple(faces[:keep]), tuple(faces[keep:]))
