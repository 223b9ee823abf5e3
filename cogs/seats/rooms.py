"""`/realm channel` and `/diplomacy talks`: where players plan, and where two realms meet."""

import discord

from bot.model.change import Change
from bot.service import channels, discord_threads, rooms, servers
from bot.service.channels import ChannelFault, Postable
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.choices import standing_names
from bot.text.markup import bold, channel, code, lines, listed, mention
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.channel_option import ChosenChannel
from bot.ui.council import echo
from cogs.seats import routes
from engine.base import names
from engine.base.optional import required
from engine.base.refusal import Refusal

cog = Cog("Rooms")

MOST_TALKS = 100  # In one campaign.

_OTHER_READERS = "Anyone with Manage Threads on this server can read it too, as can its owner and administrators."
_MAKE = routes.make_room().button("Make a private thread", style="primary")


@cog.command("realm channel", channel="A channel of your own to use; leave this out to make, see or close your room")
async def council_room(caller: Caller, channel: ChosenChannel | None = None) -> Card:
    """Make or choose a council room, where your realm's orders, decisions and reports are also posted."""
    return await _asking_about(caller, channel) if channel else await present_room(caller)


@cog.action(shared_routes.council_room)
async def present_room(caller: Caller) -> Card:
    campaign, realm = caller.campaign, caller.seat.realm
    if room := campaign.rooms.get(realm):
        card = Card("Council room", f"Yours is {channel(room)}.", buttons=[routes.room(0).button("Close it")])
        if room == rooms.thread_of(campaign, realm):
            card.text += f" I keep your realm's players in it. {_OTHER_READERS}"
            card.buttons.insert(0, routes.make_room().button("Let me in"))
        return card
    if closed := campaign.closed_rooms.get(realm):
        why = f"{channel(closed)} is closed, because the seats have changed since it was chosen."
        try:
            card = await _asking_about(caller, await channels.reach(required(caller.interaction.guild), closed))
        except (ChannelFault, Refusal):
            return Card("Council room", why, buttons=[_MAKE])
        card.buttons.insert(1, _MAKE)
        return card.noting(why)
    text = lines(
        "You have none, so your realm's orders, decisions and reports are shown only when its players ask for them.",
        f"I can make a private thread, and keep your realm's players in it. {_OTHER_READERS}",
        f"Or name a channel of your own in {code('/realm channel')}.",
    )
    return Card("Council room", text, buttons=[_MAKE])


async def _asking_about(caller: Caller, room: Postable) -> Card:
    name, user = caller.view.realm.name, caller.interaction.user
    if not (isinstance(user, discord.Member) and room.permissions_for(user).read_messages):
        raise Refusal("Choose a channel that you can read.")
    await channels.chosen(caller.interaction, room)
    servers.check_channel(await caller.other_campaigns(), room.id, servers.parent_of(room))
    question = lines(
        f"Post every order, decision and report of {bold(name)} in {channel(room.id)}, secrets included?",
        f"Who can read there: {bold(channels.readers(room))}.",
    )
    return routes.room(room.id).confirm(question, "Use this channel", style="primary")


@cog.action(routes.room)
async def set_room(caller: Caller, room: int) -> Card:
    if room:
        servers.check_channel(await caller.other_campaigns(), room, None)

    def move(change: Change) -> None:
        realm = caller.realm_in(change)
        if room in change.campaign.threads and room != rooms.thread_of(change.campaign, realm.id):
            raise Refusal("I keep another realm's players in that thread. Choose a room of your own.")
        rooms.choose(change.campaign, realm.id, room)
        echo(caller, change, "chose this channel", f"This is the council room of {bold(realm.name)}.")

    await caller.change(move)
    await caller.bot.outbox.retry(caller.campaign_id, caller.bot.clock())
    return Card(text=f"Your council room is {channel(room)}." if room else "Your council room is closed.", tone="good")


@cog.action(routes.make_room)
async def make_room(caller: Caller) -> Card:
    realm = caller.view.realm
    greeting = f"This is the council room of {bold(realm.name)}. Its orders, decisions and reports are posted here."
    thread = await _open(caller, f"Council of {realm.name}", greeting, realm.id)
    await caller.bot.outbox.retry(caller.campaign_id, caller.bot.clock())
    return Card(text=f"Your council room is {channel(thread)}. {_OTHER_READERS}", tone="good")


def _other_players(caller: Caller) -> list[str]:
    polities, campaign = caller.view.polities, caller.campaign
    return [one.name for key, one in polities.items() if key != caller.seat.realm and campaign.players(key)]


@cog.command("diplomacy talks", realm=Autocomplete("Another realm that has a player", from_caller=_other_players))
async def talks(caller: Caller, realm: str) -> Card:
    """Open a private thread for your realm's players and another's."""
    view, campaign = caller.view, caller.campaign
    own = view.realm
    other = view.polity(names.match(realm, standing_names(view), "realm"))
    if other.id == own.id:
        raise Refusal(f"That is your own realm. Its players plan in {code('/realm channel')}.")
    if not campaign.players(other.id):
        raise Refusal(f"Nobody plays {other.name}. Write to it with {code('/diplomacy message')}.")
    is_new = rooms.thread_of(campaign, own.id, other.id) is None
    if is_new and sum(len(thread.realms) > 1 for thread in campaign.threads.values()) >= MOST_TALKS:
        raise Refusal(f"A game holds {MOST_TALKS} rooms for talks. Write with {code('/diplomacy message')}.")
    both, binding = listed([own.name, other.name]), code("/diplomacy treaty")
    greeting = f"{bold(own.name)} asks {bold(other.name)} to talk. To bind what you agree, use {binding}."
    thread = await _open(caller, f"Talks between {both}", greeting, own.id, other.id)
    return Card(text=f"The players of {both} meet in {channel(thread)}. {_OTHER_READERS}", tone="good")


async def _open(caller: Caller, name: str, greeting: str, *realms: str) -> int:
    """The thread of these realms, the caller's first. It is made if they have none, or theirs has been deleted."""
    guild, known = required(caller.interaction.guild), rooms.thread_of(caller.campaign, *realms)
    if known and not await discord_threads.is_gone(guild, known):
        made = known
    else:
        made = (await discord_threads.create(guild, caller.campaign.channel, name, private=True)).id

    def keep(change: Change) -> int:
        campaign = change.campaign
        if caller.realm_in(change).id != realms[0] or not campaign.game.realms.keys() >= set(realms):
            raise Refusal("The seats have just changed, so nothing was done. Please try again.")
        # If another player got there first, theirs is kept. Nobody was let into the one made here.
        thread = made if (kept := rooms.thread_of(campaign, *realms)) == known else kept or made
        text = lines(greeting, _OTHER_READERS) if thread != kept else f"{mention(caller.id)} is here."
        rooms.keep(change, thread, realms, Card(text=text))
        if len(realms) == 1:
            rooms.choose(campaign, realms[0], thread)
        return thread

    return await caller.change(keep)
