"""`/log`: what the GMs have done."""

from bot.text.buttons import STATUS
from bot.text.card import Card
from bot.text.markup import lines, mention, when
from bot.ui import Caller, Cog
from cogs.game import routes

cog = Cog("Log")
LOG_PAGE = 15


@cog.command("log")
async def log(caller: Caller) -> Card:
    """Which GM did what kind of thing, and when."""
    return await log_page(caller, 0)


@cog.action(routes.log)
async def log_page(caller: Caller, page: int) -> Card:
    entries = await caller.bot.games.history.log(caller.campaign, page * LOG_PAGE, LOG_PAGE + 1)
    text = lines(*(f"{when(entry.at)} {mention(entry.user_id)} {entry.what}." for entry in entries[:LOG_PAGE]))
    card = Card("What the GMs have done", text or "Nothing yet.")
    if page:
        card.buttons.append(routes.log(page - 1).button("Newer"))
    if len(entries) > LOG_PAGE:
        card.buttons.append(routes.log(page + 1).button("Older"))
    card.buttons.append(STATUS)
    return card
