"""What a ruler does on the estate at once."""

from collections.abc import Callable

from bot.text.card import Button, Card
from bot.text.markup import lines
from bot.ui import deeds
from bot.ui.caller import Caller
from cogs.estate import cards as words
from cogs.estate import routes
from engine.core.play import Play
from engine.estate.manor import Manor, manage_estate
from engine.estate.survey import EstateSurvey
from engine.state.realm import Realm

BACK = routes.show().button("Estate", style="primary")


async def act(caller: Caller, deed: Callable[[Manor], object], then: str = "", *buttons: Button) -> Card:
    """Does something on the caller's estate at once, and tells what came of it."""

    def on_the_estate(play: Play, realm: Realm) -> None:
        deed(manage_estate(play, realm))

    told = (
        lines(await deeds.do(caller, "saw to the estate", on_the_estate), then) or "That is how things already stand."
    )
    return Card(text=f"{told}\n\n{words.stocks(EstateSurvey(caller.view))}", buttons=[*buttons, BACK], tone="good")
