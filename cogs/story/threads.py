"""`/threads`: the troubles that grow by the month, and who works on them."""

from collections.abc import Iterator

from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.text.markup import bold, code
from bot.ui import Caller, Cog
from bot.ui.ordering import Ordering
from bot.ui.pages import leads_back
from cogs.story.threads_cards import ends_on, threads_card
from engine.base.refusal import Refusal
from engine.core.view import View
from engine.state.thread import THREAD_END
from engine.story.threads import WORK, worker

cog = Cog("Threads")
work = Ordering(WORK)


@cog.command("threads", name=work.names("The thread to work on"), officer=work.officers("Who works on it"))
async def threads(caller: Caller, name: str | None = None, officer: str | None = None) -> Card:
    """See your open threads, or set an officer on one."""
    if not name and not officer:
        return await listing(caller)
    open_now = WORK.choices(caller.view)
    if not open_now:
        raise Refusal(f"{caller.view.realm.name} has no open thread to work on.")
    if not name and len(open_now) > 1:
        raise Refusal(f"Which thread? Give its name as well, such as {open_now[0].name}.")
    return await work.give(caller, name or open_now[0].name, officer=officer)


@leads_back(MY_REALM)
async def listing(caller: Caller) -> Card:
    card = threads_card(caller.view)
    card.menus = [work.menu(caller, "Set the best free officer on a thread")]
    return card


def about_to_end(view: View) -> Iterator[str]:
    """Of every thread that would end within the season, since most ticks take a whole one."""
    for thread in view.threads.values():
        if ends_on(view, thread) <= view.date.next_turn() and not worker(view, thread):
            yield (
                f"The thread {bold(thread.name)} is at {thread.stage} and reaches {THREAD_END}"
                f" on {ends_on(view, thread)}. Set an officer on it with {code('/threads')}."
            )
