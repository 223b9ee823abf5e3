"""Choices that several features offer."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from bot.text.card import Choice
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.state.officer import Officer

T = TypeVar("T")


def possible_first(
    named: Iterable[tuple[T, str]], note: Callable[[T], str], value: Callable[[T], str] = lambda _: ""
) -> list[Choice]:
    """Each with its note. Those for which `note` raises a Refusal come last, and say why."""
    now, later = [], []
    for thing, name in named:
        try:
            now.append(Choice(name, value(thing), note(thing)))
        except Refusal as refusal:
            later.append(Choice(name, value(thing), f"Not now: {refusal}"))
    return now + later


def by_name(officers: Iterable[Officer]) -> list[Choice]:
    """For an option that takes an officer's name."""
    return [Choice(officer.styled, officer.name) for officer in officers]


def standing_names(view: View) -> dict[str, str]:
    """By id, of every realm and rival that has not fallen."""
    return {key: one.name for key, one in view.polities.items()}


def player_realm_names(view: View) -> dict[str, str]:
    return {key: one.name for key, one in view.polities.items() if not one.is_rival}
