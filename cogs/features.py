"""Every feature."""

from discord.ext import commands

from cogs.ambitions import manifest as ambitions
from cogs.court import manifest as court
from cogs.crises import manifest as crises
from cogs.economy import manifest as economy
from cogs.ending import manifest as ending
from cogs.estate import manifest as estate
from cogs.game import manifest as game
from cogs.gm import manifest as gm
from cogs.house import manifest as house
from cogs.orders import manifest as orders
from cogs.realm import manifest as realm
from cogs.rivals import manifest as rivals
from cogs.scenes import manifest as scenes
from cogs.seats import manifest as seats
from cogs.setting import manifest as setting
from cogs.story import manifest as story
from cogs.treaties import manifest as treaties
from cogs.voice import manifest as voice
from cogs.war import manifest as war
from cogs.world import manifest as world

# The realm's sheet and `/why` show what the features add in this order.
FEATURES = (
    economy.FEATURE,
    war.FEATURE,
    treaties.FEATURE,
    court.FEATURE,
    ambitions.FEATURE,
    crises.FEATURE,
    orders.FEATURE,
    realm.FEATURE,
    seats.FEATURE,
    story.FEATURE,
    scenes.FEATURE,
    voice.FEATURE,
    estate.FEATURE,
    house.FEATURE,
    world.FEATURE,
    rivals.FEATURE,
    setting.FEATURE,
    game.FEATURE,
    ending.FEATURE,
    gm.FEATURE,
)


async def setup(bot: commands.Bot) -> None:
    for feature in FEATURES:
        await feature.setup(bot)
