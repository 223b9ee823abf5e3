"""`/house show` and `/house queue`: the House's sheet, and what it has waiting or under way."""

from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.text.markup import bold
from bot.ui import Caller, Cog, deeds
from bot.ui.ordering import withdraw
from bot.ui.pages import leads_back
from cogs.house import routes
from cogs.house.controls import house_view, queue_card, sheet_card
from engine.core.play import Play
from engine.house import works
from engine.house.actions import QUEUE
from engine.state.realm import Realm

cog = Cog("House")


@cog.command("house show")
@leads_back(MY_REALM)
@cog.action(routes.show)
async def show(caller: Caller) -> Card:
    """See your House: its Resources, holdings, troops and coming actions."""
    return sheet_card(caller)


@cog.command("house queue")
@cog.action(routes.queue)
async def queue(caller: Caller) -> Card:
    """See which action takes which month; add, reorder or cancel them."""
    return queue_card(caller)


@cog.action(routes.cancel, stale=queue_card)
async def cancel(caller: Caller, order_id: str) -> Card:
    QUEUE.waiting(house_view(caller).realm, order_id)
    news = await withdraw(caller, order_id, "a House Action")
    return queue_card(caller).noting(news)


@cog.action(routes.first, stale=queue_card)
async def take_first(caller: Caller, order_id: str) -> Card:
    house_view(caller)
    await caller.play(lambda play, realm: QUEUE.bring_forward(play, realm, order_id))
    return queue_card(caller)


@cog.action(routes.abandon, stale=sheet_card)
async def ask_to_give_up(caller: Caller, work_id: str) -> Card:
    work = works.unfinished(house_view(caller), work_id)
    question = f"Give up {bold(work.name)}? Its points become free again, but the months spent on it are lost."
    return routes.abandoned(work_id).confirm(question, "Give it up")


@cog.action(routes.abandoned, stale=sheet_card)
async def give_up(caller: Caller, work_id: str) -> Card:
    def abandon(play: Play, realm: Realm) -> str:
        return f"{bold(works.give_up(play, realm, work_id))} is given up."

    news = await deeds.do(caller, "gave up a work of the House", abandon)
    return sheet_card(caller).noting(news)
