"""The Trends page of `/realm show`."""

from functools import partial

from bot.store.ledgers import Ledgers, read_ledgers
from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.text.dialect import Dialect
from bot.ui import Caller, Cog
from cogs.realm import routes
from cogs.realm.trends_cards import trends_card
from engine.state.game import Game

cog = Cog("Trends")


@cog.action(routes.trends)
async def trends(caller: Caller, before: int | None = None) -> Card:
    realm, campaign = caller.view.realm, caller.campaign
    ledgers = await read_ledgers(caller.bot.database, campaign, before or campaign.turn)
    job = partial(_card, ledgers, campaign.game, realm.id)
    card = await caller.bot.games.luxuries.apart(caller.guild_id, job)
    if ledgers.earlier:
        card.buttons.append(routes.trends(ledgers.earlier).button("◀ Earlier"))
    if before:
        card.buttons.append(routes.trends().button("Latest ▶"))
    card.buttons.append(MY_REALM)
    return card


def _card(ledgers: Ledgers, game: Game, realm: str) -> Card:
    return trends_card(game.realms[realm].name, ledgers.figures(realm), Dialect.of(game).say)
