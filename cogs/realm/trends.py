"""The Trends page of `/realm show`."""

from bot.store.ledgers import read_ledgers
from bot.text.card import Button, Card
from bot.ui import Caller, Cog, action
from bot.ui.pages import page
from cogs.realm.trends_cards import trends_card

cog = Cog("Trends")


@page("Trends")
@action("trends")
async def trends(caller: Caller, before: int | None = None) -> Card:
    realm, campaign = caller.view.realm, caller.campaign
    ledgers = await read_ledgers(caller.bot.database, campaign, before or campaign.turn)
    card = await caller.bot.games.compute(lambda: trends_card(realm.name, ledgers.figures(realm.id)))
    if ledgers.earlier:
        card.buttons.append(Button("◀ Earlier", "trends", ledgers.earlier))
    if before:
        card.buttons.append(Button("Latest ▶", "trends"))
    card.buttons.append(Button("My realm", "realm"))
    return card


setup = cog.setup
