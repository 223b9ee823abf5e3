"""`/petition`: anything that the rules do not cover."""

from bot.model.change import Change
from bot.text.buttons import MY_REALM, MY_TURN
from bot.text.card import Card
from bot.text.markup import code
from bot.ui import Caller, Cog
from bot.ui.council import echo
from engine.story import petitions

cog = Cog("Petition")


@cog.command("petition", text="What your realm wants to do, in your own words")
async def petition(caller: Caller, text: str) -> Card:
    """Ask the GM for anything that the rules do not cover."""

    def send(change: Change) -> None:
        petitions.petition(change.play, caller.realm_in(change), text)
        echo(caller, change, "petitioned the GM", text)

    await caller.change(send)
    sent = f"It stays open until the GM answers, and the answer comes to your {code('/inbox')}."
    return Card("Your petition has gone to the GM", sent, buttons=[MY_TURN, MY_REALM], tone="good").add(
        "What you wrote", text
    )
