"""`/game setup`, `settings` and `delete`: the life of a campaign."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.model.campaign import NOBODY, Campaign
from bot.model.change import Change
from bot.model.seating import Joining
from bot.service import channels, ending, founding, geography, servers
from bot.service.games import NoGame
from bot.store import former_gms
from bot.store.former_gms import Gms
from bot.text import shared_routes
from bot.text.buttons import MOVE_THE_CLOCK
from bot.text.card import Card
from bot.text.markup import code, mention, small
from bot.ui import Caller, Cog
from bot.ui.channel_option import ChosenChannel
from cogs.game import routes, starting
from cogs.game.settings_cards import settings_card, welcome
from engine.base import names
from engine.base.calendar import START, Date, split_era
from engine.base.optional import required
from engine.base.refusal import Refusal
from engine.gm.setting import revised
from engine.realms.founding import DEFAULT_REALMS, DEFAULT_RIVALS, MOST_FIRST_RIVALS, MOST_REALMS, configure, new_game
from engine.rules import load_rules
from engine.state.ending import MOST_YEARS
from engine.state.game import GameSettings, Wars
from engine.state.setting import Setting

cog = Cog("Game")


_OPTIONS = {
    "name": "What the campaign is called, to tell it from others on this server",
    "channel": "Where the chronicle is posted",
    "gm_role": "A role whose members are GMs too",
    "estates": "Give each ruler an estate to run",
    "houses": "Give each ruler a noble House",
    "years": "How many game years the campaign lasts, from its first; 0 for no set end",
}


@cog.command(
    "game setup",
    gm=False,
    scope="server",
    **_OPTIONS | {"channel": "Where the chronicle is posted (default: here)"},
    start=f"The first date, such as Spring 1492 DR (default: {START})",
    rivals=f"How many rival realms to begin with (default: {DEFAULT_RIVALS})",
    realms=f"How many players' realms to size the continent for (default: {DEFAULT_REALMS}, and room for latecomers)",
)
async def setup_game(
    caller: Caller,
    name: str | None = None,
    channel: ChosenChannel | None = None,
    gm_role: discord.Role | None = None,
    estates: bool = False,
    houses: bool = False,
    start: str | None = None,
    rivals: app_commands.Range[int, 0, MOST_FIRST_RIVALS] = DEFAULT_RIVALS,
    realms: app_commands.Range[int, 1, MOST_REALMS] = DEFAULT_REALMS,
    years: app_commands.Range[int, 0, MOST_YEARS] = 0,
) -> Card:
    """Make a world for a new campaign in this channel. Needs Manage Server."""
    if not caller.manages_server:
        raise Refusal("Setting a game up needs the Manage Server permission. Ask someone who has it.")
    called = names.new_name(name) if name else ""
    where = await starting.place(caller, called, channel)
    role = _gm_role(gm_role)
    written, era = split_era(start or str(START))
    date, settings = Date.parse(written), GameSettings(estates=estates, houses=houses)
    setting = revised(Setting(), era=era)
    seed = founding.draw_seed()
    briefly = partial(caller.bot.games.luxuries.briefly, caller.guild_id)
    game = await briefly(lambda: new_game(seed, load_rules(), date, rivals, settings, realms))
    game.setting = setting
    ending.set_length(game, years)
    outlines = await briefly(lambda: geography.sketch(game, rivers=True))

    def begin(change: Change) -> None:
        change.keep(outlines)
        change.log(caller.id, "set the game up")
        change.post(welcome(change.campaign), news=False)

    await starting.start(caller, founding.new_campaign(game, caller.guild_id, caller.id, where, role, called), begin)
    card = settings_card("The world is made", caller.campaign).add(
        "What next",
        f"Each player founds a realm with {code('/realm found')} and gives orders. You may play too.",
        f"Then move the clock with {code('/tick')}, or let {code('/game schedule')} do it.",
        small(f"{code('/game settings')} changes the above. {code('/game import')} brings a campaign of your own."),
    )
    if await caller.other_campaigns():
        card.footer = "This server has several campaigns. A command means the one whose channel it is typed in."
    card.buttons = [MOVE_THE_CLOCK]
    return card


def _gm_role(role: discord.Role | None) -> int | None:
    if role and role.is_default():
        raise Refusal("That role would make everyone a GM, free to read every secret. Choose a role of the GMs' own.")
    return role.id if role else None


@cog.command(
    "game settings",
    gm=True,
    scope="campaign",
    **_OPTIONS,
    wars="Which wars players may start without the GM's approval",
    joining="Whether a newcomer may found a realm at once, must ask the GM, or waits for /gm seat",
    crises="Whether a crisis comes about once in five years; off also lifts one that has come",
    head_gm="Who becomes head GM, in place of the present one; they need no role",
)
async def change_settings(
    caller: Caller,
    channel: ChosenChannel | None = None,
    gm_role: discord.Role | None = None,
    estates: bool | None = None,
    houses: bool | None = None,
    wars: Literal["ask", "rivals", "open"] | None = None,
    joining: Joining | None = None,
    head_gm: discord.Member | None = None,
    years: app_commands.Range[int, 0, MOST_YEARS] | None = None,
    crises: bool | None = None,
    name: str | None = None,
) -> Card:
    """See or change the game's settings."""
    if all(
        option is None for option in (channel, gm_role, estates, houses, wars, joining, head_gm, years, crises, name)
    ):
        return _settings_with_buttons("Settings", caller.campaign)
    where, role = channel and await channels.chosen(caller.interaction, channel), _gm_role(gm_role)
    called, others = names.new_name(name) if name else "", await caller.other_campaigns()
    servers.check_name(others, called)
    if channel:
        servers.check_channel(others, channel.id, servers.parent_of(channel))

    def arrange(change: Change) -> None:
        campaign = change.campaign
        campaign.channel, campaign.gm_role = where or campaign.channel, role or campaign.gm_role
        campaign.name = called or campaign.name
        campaign.chosen_joining = joining or campaign.chosen_joining
        if head_gm:
            _hand_over(caller, change, head_gm)
        if years is not None:
            ending.change_length(change, years)
        configure(change.play, estates=estates, houses=houses, wars=wars and Wars(wars), crises=crises)
        change.log(caller.id, "changed the settings")

    await caller.change(arrange)
    await caller.bot.outbox.retry(caller.campaign_id, caller.bot.clock())
    return _settings_with_buttons("Settings changed", caller.campaign)


def _hand_over(caller: Caller, change: Change, to: discord.Member) -> None:
    """Not for a GM by role, who could otherwise make sure of outlasting it."""
    if not (caller.manages_server or caller.id == change.campaign.founder):
        raise Refusal("Only the head GM, or someone with Manage Server, can hand the campaign over.")
    if to.bot:
        raise Refusal("A bot cannot be a GM. Name a person.")
    if to.id != change.campaign.founder:
        change.campaign.founder = to.id
        change.log(caller.id, "handed the campaign over")
        change.post(Card(text=f"{mention(to.id)} is now the head GM."), ping=[to.id], news=False)


def _settings_with_buttons(title: str, campaign: Campaign) -> Card:
    card = settings_card(title, campaign)
    card.footer = "/game settings and /game schedule change these."
    card.buttons = [routes.no_role().button("Have no GM role")] if campaign.gm_role else []
    return card


@cog.action(routes.no_role)
async def clear_gm_role(caller: Caller) -> Card:
    def clear(change: Change) -> None:
        change.campaign.gm_role = None
        change.log(caller.id, "changed the settings")

    await caller.change(clear)
    return settings_card("Settings changed", caller.campaign)


@cog.command("game delete", gm=True)
@cog.action(shared_routes.ask_delete)
async def ask_to_delete(caller: Caller) -> Card:
    """Erase this campaign and all that is kept about it."""
    if caller.header is None:
        raise NoGame
    question = "The world, every realm, the chronicle and the log are erased for good. Export first to keep a copy."
    card = routes.delete().confirm(question, "Delete", title=f"Delete {await starting.called(caller)}?")
    card.buttons.insert(0, routes.export().button("Export first", style="primary"))
    return card


@cog.action(routes.delete)
async def delete(caller: Caller) -> Card:
    games, header = caller.bot.games, required(caller.header)
    await games.erase(header.id, caller.pressed_serial)
    if not caller.manages_server:
        await games.former_gms.note(
            caller.guild_id, Gms(header.channel, header.founder, header.gm_role), caller.bot.clock()
        )
    elif await caller.campaigns():  # So that an import there replaces none of them.
        await games.former_gms.note(caller.guild_id, Gms(header.channel, NOBODY, None), caller.bot.clock())
    days = former_gms.KEPT.days
    back = (
        ""
        if caller.manages_server
        else f" For {days} days its GMs can still {code('/game import')} an export in its channel."
    )
    return Card(
        "The game is deleted",
        f"The host's backups hold it until newer ones replace them. {code('/game setup')} starts anew.{back}",
    )
