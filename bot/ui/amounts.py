"""Whole numbers, as a command's option and as a box of a form."""

from discord import app_commands

from bot.text.forms import Field
from engine.base.refusal import Refusal

Amount = app_commands.Range[int, 1, 1_000_000]
Count = app_commands.Range[int, 0, 1_000_000]


def amount_field(label: str, value: int | None = None) -> Field:
    return Field(label, str(value) if value else "", limit=12)


def number(typed: str, what: str = "An amount") -> int:
    if not typed.isdecimal():
        raise Refusal(f"{what} is a whole number, in digits alone, such as 30.")
    return int(typed)
