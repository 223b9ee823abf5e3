"""`/setting show`, `calendar`, `word`, `names` and `file`."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import discord

from bot.files import attachments, handwritten
from bot.files import setting as setting_file
from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import servers
from bot.text.card import Card, File
from bot.text.markup import code
from bot.ui import Caller, Cog, long_change
from cogs.setting.cards import setting_card
from engine.core.play import Play
from engine.gm import setting

cog = Cog("Setting")

CHANGED, LOGGED = "The setting is changed", "changed the setting"


def _as_it_stands(caller: Caller, title: str) -> Card:
    if any(row.seen_by == "gm" for row in caller.campaign.rules.figures.values()):
        caller.go_behind_the_screen("looked at the setting's secret figures")
    return setting_card(title, caller.campaign.game, caller.campaign.rules)


async def alter(caller: Caller, fn: Callable[[Play], None]) -> None:
    async def work(change: Change) -> None:
        await caller.bot.games.compute(lambda: fn(change.play))
        change.log(caller.id, LOGGED)

    await caller.apply(work)


@cog.command("setting show", gm=True)
async def show(caller: Caller) -> Card:
    """See this campaign's own calendar, words, names and figures."""
    return _as_it_stands(caller, "The setting")


@cog.command(
    "setting calendar",
    gm=True,
    era="What follows the year, such as MR; or none",
    months="All twelve, with commas, from month 1 in winter; or none",
    seasons="All four, with commas, from spring; or none",
)
async def calendar(
    caller: Caller, era: str | None = None, months: str | None = None, seasons: str | None = None
) -> Card:
    """Name the era, the months and the seasons."""
    if not (era or months or seasons):
        return _as_it_stands(caller, "The setting")
    await alter(caller, lambda play: setting.set_calendar(play, era, months, seasons))
    return _as_it_stands(caller, CHANGED)


@cog.command(
    "setting word",
    gm=True,
    word="The game's word or phrase, such as chocobo",
    becomes="Yours, such as horse; leave it out to undo the swap",
)
async def swap_word(caller: Caller, word: str, becomes: str | None = None) -> Card:
    """Swap one of the game's words for your own, everywhere."""
    await alter(caller, lambda play: setting.swap(play, word, becomes))
    return _as_it_stands(caller, CHANGED)


@cog.command(
    "setting names",
    gm=True,
    of="Which list",
    names="Two or more, with commas; or none, to restore the game's own list",
    rename="Also rename the rivals, rulers, land and peoples that the game has named already",
)
async def set_names(
    caller: Caller, of: Literal["realms", "provinces", "people", "cultures", "faiths"], names: str, rename: bool = False
) -> Card:
    """Give the names that the game draws on."""
    await alter(caller, lambda play: setting.set_names(play, of, names, rename=rename))
    return _as_it_stands(caller, CHANGED)


@cog.command("setting file", gm=True, file="A TOML file of the setting; without one, you get it as it stands")
async def as_a_file(caller: Caller, file: discord.Attachment | None = None) -> Card:
    """Get the whole setting as a file, or change it with one."""
    game = caller.campaign.game
    caller.bot.file_throttle.admit(caller.guild_id)
    if file is None:
        card = _as_it_stands(caller, "The setting").noting(f"Edit it, and send it back with {code('/setting file')}.")
        card.files = [File("setting.toml", setting_file.write(game))]
        return card
    handwritten.check_size(file.size)
    upload, others = await attachments.fetch(file), await caller.other_campaigns()

    async def tried(campaign: Campaign) -> setting_file.Revision:
        job = partial(setting_file.tried, campaign.game, upload.data)
        return await caller.bot.games.luxuries.apart(caller.guild_id, job)

    def finish(change: Change, revision: setting_file.Revision) -> None:
        setting_file.apply(change.play, revision)
        servers.check_name(others, title := change.play.game.setting.title)
        change.campaign.name = title
        change.log(caller.id, LOGGED)

    await long_change.apply(caller, tried, finish)
    return _as_it_stands(caller, CHANGED)
