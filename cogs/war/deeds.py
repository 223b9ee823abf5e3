"""What a realm does with its forces at once."""

from collections.abc import Callable

from bot.text.card import Card
from bot.ui import deeds
from bot.ui.caller import Caller
from cogs.war import army_cards as words
from engine.core.play import Play
from engine.state.realm import Realm


async def act(caller: Caller, deed: Callable[[Play, Realm], str]) -> Card:
    """Does something with the caller's forces at once, and shows them as they then stand."""
    news = await deeds.do(caller, "saw to the army", deed)
    return words.forces(caller.view).noting(news)
