"""Acquiring items for the armory, which needs no dice and so happens at once."""

from collections import Counter

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.characteristics import wealth
from engine.core.effects import Part, Total, discounted
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.rules.effects import Figure
from engine.state.officer import Officer
from engine.state.realm import Realm


def value(view: View, key: str) -> Total:
    item = view.rules.items[key]
    return discounted(view, Figure.VALUE, Part("Value", item.value), item.tags)


def wealth_bonus(view: View) -> int:
    return wealth(view).value // view.rules.acquisitions.wealth_each


def left(view: View, adventurer: Officer) -> int:
    """How many acquisitions an Adventurer can still make this Chapter."""
    return max(0, wealth_bonus(view) - adventurer.acquired)


def unlimited(view: View, key: str) -> bool:
    return value(view, key).value <= view.rules.acquisitions.permanent_wealth


@deed
def acquire(play: Play, realm: Realm, adventurer: Officer, wanted: Counter[str]) -> None:
    """All of the items, or none."""
    view = play.view(realm)
    if not adventurer.adventurer:
        raise Refusal(f"{adventurer.styled} is an Aide, and only an Adventurer makes acquisitions.")
    counted = {key: count for key, count in wanted.items() if not unlimited(view, key)}
    for key in counted:
        if (needed := value(view, key).value) > (has := wealth(view).value):
            name = play.rules.items[key].name
            raise Refusal(f"{name} needs Wealth {needed}; you have {has}. A Funding or a Windfall would add to it.")
    if (used := sum(counted.values())) > (remaining := left(view, adventurer)):
        raise Refusal(
            f"That takes {used} of {adventurer.name}'s acquisitions, and Wealth {wealth(view).value} leaves "
            f"{remaining} this Chapter."
        )
    reason = f"Acquired by {adventurer.name}"
    for key, count in wanted.items():
        ledger.change(play, realm, "armory", count, reason, key=key)
    ledger.change(play, adventurer, "acquired", used, reason)
