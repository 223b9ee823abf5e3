"""The Trends page of `/realm show`."""

from bot.store.ledgers import read_ledgers
from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.ui import Caller, Cog
from cogs.realm import routes
from cogs.realm.trends_cards import trends_card

cog = Cog("Trends")


@cog.action(routes.trends)
async def trends(caller: Caller, before: int | None = None) -> Card:
    realm, campaign = caller.view.realm, caller.campaign
    ledgers = await read_ledgers(caller.bot.database, campaign, before or campaign.turn)
    card = await caller.bot.games.compute(
        lambda: trends_card(realm.name, ledgers.figures(realm.id), caller.dialect.say)
    )
    if ledgers.earlier:
        card.buttons.append(routes.trends(ledgers.earlier).button("◀ Earlier"))
    if before:
        card.buttons.append(routes.trends().button("Latest ▶"))
    card.buttons.append(MY_REALM)
    return card
