"""What a realm does at once, with no order to wait for the turn."""

from collections.abc import Callable

from bot.chronicle.report import outcome
from bot.model.change import Change
from bot.text.markup import lines
from bot.ui.caller import Caller
from bot.ui.council import echo
from engine.core.play import Play
from engine.state.realm import Realm


async def do(caller: Caller, did: str, deed: Callable[[Play, Realm], str | None]) -> str:
    """Returns the news, which the council room hears too: what `deed` says or, if it says nothing, what came of it."""

    def make(change: Change) -> str:
        play, realm = change.play, caller.realm_in(change)
        if news := deed(play, realm) or lines(*outcome(play.events, play.view(realm))):
            echo(caller, change, did, news)
        return news

    return await caller.change(make)
