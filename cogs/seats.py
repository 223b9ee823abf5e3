"""`/realm invite`, `leave` and `channel`: who plays a realm, and where they plan."""

import discord

from bot import channels, seats
from bot.change import Change
from bot.channels import Postable
from bot.text.card import Button, Card
from bot.text.markup import bold, channel, code, lines, listed, mention
from bot.ui import Caller, Cog, action, confirm
from bot.ui.ordering import echo
from bot.ui.turn import GIVE_AN_ORDER, MY_REALM
from engine.refusal import Refusal

cog = Cog("Seats")


@cog.command("realm invite", player="Who is to share your realm, and all its secrets")
async def invite(caller: Caller, player: discord.Member) -> Card:
    """Ask someone to play your realm with you."""
    if player.bot:
        raise Refusal("A bot cannot play. Invite a person.")

    def ask(change: Change) -> None:
        realm, campaign = caller.realm_in(change), change.campaign
        if player.id in campaign.seats:
            theirs = campaign.game.realms[campaign.seats[player.id].realm].name
            raise Refusal(
                f"{mention(player.id)} already plays {bold(theirs)}, and must use {code('/realm leave')} first."
            )
        if campaign.invitations.get(player.id) == realm.id:
            raise Refusal(f"{mention(player.id)} is already invited. They can also join from {code('/help')}.")
        campaign.invitations[player.id] = realm.id
        text = f"{caller.name} invites {mention(player.id)} to play {bold(realm.name)}."
        change.post(Card(text=text, buttons=[_join_button(realm.id)]), ping=[player.id], news=False)

    await caller.change(ask)
    text = f"The invitation is posted in {channel(caller.campaign.channel)}. They join by pressing {bold('Join')}."
    return Card(text=text, buttons=[Button("Withdraw it", "realm.uninvite", player.id)], tone="good")


def _join_button(realm: str) -> Button:
    return Button("Join", "realm.join", realm, style="success")


@action("realm.uninvite", lasting=True)
async def uninvite(caller: Caller, player: int) -> Card:
    def withdraw(change: Change) -> None:
        if change.campaign.invitations.get(player) != caller.realm_in(change).id:
            raise Refusal("That invitation is no longer open.")
        del change.campaign.invitations[player]

    await caller.change(withdraw)
    return Card(text="The invitation is withdrawn.")


@action("realm.join", lasting=True)
async def join(caller: Caller, realm_id: str) -> Card:
    def sit(change: Change) -> str:
        campaign = change.campaign
        realm = campaign.game.realms.get(realm_id)
        if realm is None or campaign.invitations.get(caller.id) != realm_id:
            raise Refusal(f"That invitation is not for you, or no longer open. Ask for a {code('/realm invite')}.")
        if caller.id in campaign.seats:
            raise Refusal(f"You already play {bold(caller.realm_in(change).name)}. Use {code('/realm leave')} first.")
        seats.move(change, caller.id, realm.id)
        adventurer = realm.officers[campaign.seats[caller.id].adventurer or ""]
        return f"You now play {bold(realm.name)}. Your Adventurer is {bold(adventurer.name)}."

    card = Card(text=await caller.change(sit), buttons=[GIVE_AN_ORDER, MY_REALM], tone="good")
    card.text += " Only you give them orders; the Aides and all else are shared."
    if room := caller.campaign.rooms.get(realm_id):
        card.text += f" The realm plans in {channel(room)}."
    else:
        card.text += f" To plan together, choose a council room with {code('/realm channel')}."
    return card


@cog.command("realm leave")
async def leave(caller: Caller) -> Card:
    """Stop playing your realm."""
    realm = caller.view.realm
    alone = len(caller.campaign.players(realm.id)) == 1
    after = (
        "It goes on with no player, and only the GM can seat one."
        if alone
        else "Its other players can invite you back."
    )
    return confirm(f"Leave {bold(realm.name)}? {after}", "Leave", "realm.leave", realm.id)


@action("realm.leave")
async def left(caller: Caller, realm_id: str) -> Card:
    def rise(change: Change) -> str:
        realm, campaign = caller.realm_in(change), change.campaign
        if realm.id != realm_id:
            raise Refusal("You have already left that realm.")
        seats.move(change, caller.id, None)
        if not campaign.players(realm.id):
            campaign.invitations = {user: to for user, to in campaign.invitations.items() if to != realm.id}
            campaign.rooms.pop(realm.id, None)
        return realm.name

    return Card(text=f"You have left {bold(await caller.change(rise))}. {code('/realm found')} starts another realm.")


@cog.command("realm channel", channel="Where to post them; leave this out to see or close your council room")
async def council_room(caller: Caller, channel: Postable | None = None) -> Card:
    """Choose a council room, where your realm's orders, decisions and reports are also posted."""
    return await _asking_about(caller, channel) if channel else _present_room(caller)


def _present_room(caller: Caller) -> Card:
    if room := caller.campaign.rooms.get(caller.view.realm.id):
        return Card("Council room", f"Yours is {channel(room)}.", buttons=[Button("Close it", "realm.room", 0)])
    return Card(
        "Council room",
        "You have none, so your realm's orders, decisions and reports are shown only to whoever asks for them. To plan "
        f"together, make a private channel or thread that I can post in, and name it in {code('/realm channel')}.",
    )


async def _asking_about(caller: Caller, room: Postable) -> Card:
    name, user = caller.view.realm.name, caller.interaction.user
    if not (isinstance(user, discord.Member) and room.permissions_for(user).read_messages):
        raise Refusal("Choose a channel that you can read.")
    await channels.chosen(caller.interaction, room)
    question = lines(
        f"Post every order, decision and report of {bold(name)} in {channel(room.id)}, secrets included?",
        f"Who can read there: {bold(_readers(room))}.",
    )
    return confirm(question, "Use this channel", "realm.room", room.id, style="primary")


def _readers(room: Postable) -> str:
    if isinstance(room, discord.Thread):
        if room.is_private() or room.parent is None:
            return "the thread's members, and anyone with Manage Threads"
        place: discord.abc.GuildChannel = room.parent
    else:
        place = room
    if place.permissions_for(room.guild.default_role).read_messages:
        return "everyone on this server"
    roles = [f"the role {role.name}" for role in room.guild.roles if place.permissions_for(role).read_messages]
    allowed = [who for who, overwrite in place.overwrites.items() if overwrite.read_messages]
    people = [mention(who.id) for who in allowed if not isinstance(who, discord.Role)]
    return listed([*roles, *people, "the server's owner and administrators"])


@action("realm.room", lasting=True)
async def set_room(caller: Caller, room: int) -> Card:
    def move(change: Change) -> None:
        realm = caller.realm_in(change)
        change.campaign.rooms.pop(realm.id, None)
        if room:
            change.campaign.rooms[realm.id] = room
            echo(caller, change, "chose this channel", f"This is the council room of {bold(realm.name)}.")

    await caller.change(move)
    await caller.bot.outbox.retry(caller.guild_id, caller.bot.clock())
    return Card(text=f"Your council room is {channel(room)}." if room else "Your council room is closed.", tone="good")


setup = cog.setup
