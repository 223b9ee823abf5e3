"""`/forget`: anyone may have what is stored about them erased."""

import asyncio
from contextlib import suppress

from bot.service import forgetting
from bot.store import wiping
from bot.text.card import Card
from bot.text.markup import bullets, code, count
from bot.ui import Caller, Cog, Wiring
from bot.ui.errors import add_contact
from cogs.seats import routes

cog = Cog("Forgetting")

_FOR_POSTS = 10  # seconds
_STAYS = (
    "Realms, their orders and their history stay for the table, with the names, letters, petitions and rulings that "
    "you typed into them. A GM can change those names."
)
_OUT_OF_REACH = (
    "Your own messages, my older posts, exports, and the host's backups until they are renewed. If the host restores "
    f"one, your table is told: use {code('/forget')} again."
)


@cog.command("forget", scope="server")
async def ask(caller: Caller) -> Card:
    """Erase what is stored about you, in every server. It shows what will go, and asks first."""
    caller.bot.forget_throttle.admit(caller.id)
    if not (traces := await forgetting.traces_of(caller.bot.games, caller.id)):
        _drop_from_memory(caller)
        return _with_what_is_left(Card("Nothing is stored about you"), caller, traces.seen.doors)
    card = routes.forget().confirm(bullets(traces.lines()), "Forget me", title="Erase all this, in every server?")
    way_back = "No undo brings it back. To play a realm of yours again, you would need an invitation or a GM."
    return _with_what_is_left(card.add("For good", way_back).add("What stays", _STAYS), caller)


@cog.action(routes.forget, scope="server")
async def forget(caller: Caller) -> Card:
    bot, games = caller.bot, caller.bot.games
    bot.forget_throttle.admit(caller.id)
    traces = await forgetting.traces_of(games, caller.id)
    damaged = await forgetting.forget(games, traces)
    with suppress(TimeoutError):  # The posts that put them out of threads are the last to hold their id.
        await asyncio.wait_for(bot.outbox.sent(), _FOR_POSTS)
    if traces and (file := bot.database.file):
        await games.compute(lambda: wiping.wipe(file, wiping.BRIEF))
    _drop_from_memory(caller)
    if damaged:
        text = (
            f"I could not change {count(len(damaged), 'campaign')} whose saved game is damaged. Once a GM has mended "
            f"or deleted that, use {code('/forget')} again. All else is erased."
        )
        return add_contact(Card("You are partly forgotten", text, tone="warning"), caller)
    card = Card("You are forgotten", "If you play again, you begin as a newcomer.", tone="good")
    return _with_what_is_left(card, caller, (await games.store.people.sightings(caller.id)).doors)


def _drop_from_memory(caller: Caller) -> None:
    caller.bot.members.forget(caller.id)
    Wiring.of(caller.bot).forget(caller.id)


def _with_what_is_left(card: Card, caller: Caller, doors: int = 0) -> Card:
    if doors:
        card.add("Still to do", f"I keep your id until I have taken you out of {count(doors, 'private thread')}.")
    return add_contact(card.add("What I cannot reach", _OUT_OF_REACH), caller)
