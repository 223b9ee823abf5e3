"""What the estate's commands and buttons share: acting on the estate, and asking for an amount."""

from collections.abc import Callable

from bot.change import Change
from bot.text import estate as words
from bot.text.card import Arg, Button, Card
from bot.text.markup import lines
from bot.text.report import outcome
from bot.ui.caller import Caller
from bot.ui.forms import Field, Form
from bot.ui.ordering import echo
from engine.estate.manor import Manor, at_hand
from engine.estate.survey import Survey
from engine.refusal import Refusal

BACK = Button("Estate", "estate", style="primary")


async def act(caller: Caller, deed: Callable[[Manor], object], then: str = "", *buttons: Button) -> Card:
    """Does something on the caller's estate at once, and tells what came of it."""

    def do(change: Change) -> str:
        realm = caller.realm_in(change)
        deed(at_hand(change.play, realm))
        if told := lines(*outcome(change.play.events, change.play.view(realm))):
            echo(caller, change, "saw to the estate", told)
        return told

    told = lines(await caller.change(do), then) or "That is how things already stand."
    return Card(text=f"{told}\n\n{words.stocks(Survey(caller.view))}", buttons=[*buttons, BACK], tone="good")


def ask_amount(title: str, label: str, action: str, *args: Arg, value: int | None = None) -> Form:
    return Form(title, action, *args, amount=Field(label, str(value or ""), limit=12))


def number(typed: str) -> int:
    """An amount from a form."""
    if not typed.isdecimal():
        raise Refusal("An amount is a whole number, in digits alone, such as 30.")
    return int(typed)
