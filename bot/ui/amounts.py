"""Whole numbers, as a command's option and as a box of a form."""

from discord import app_commands

from bot.text.card import Arg
from bot.ui.forms import Field, Form
from engine.base.refusal import Refusal

Amount = app_commands.Range[int, 1, 1_000_000]
Count = app_commands.Range[int, 0, 1_000_000]


def ask_amount(title: str, label: str, action: str, *args: Arg, value: int | None = None) -> Form:
    return Form(title, action, *args, amount=Field(label, str(value or ""), limit=12))


def number(typed: str, what: str = "An amount") -> int:
    if not typed.isdecimal():
        raise Refusal(f"{what} is a whole number, in digits alone, such as 30.")
    return int(typed)
