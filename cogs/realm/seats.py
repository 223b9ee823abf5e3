"""`/realm invite`, `leave` and `channel`: who plays a realm, and where they plan."""

import discord

from bot.model.change import Change
from bot.service import channels, seats
from bot.service.channels import Postable
from bot.text.buttons import GIVE_AN_ORDER, MY_REALM
from bot.text.card import Card
from bot.text.markup import bold, channel, code, lines, mention
from bot.ui import Caller, Cog
from bot.ui.council import echo
from cogs.realm import routes
from engine.base.refusal import Refusal

cog = Cog("Seats")


@cog.command("realm invite", player="Who is to share your realm, and all its secrets")
async def invite(caller: Caller, player: discord.Member) -> Card:
    """Ask someone to play your realm with you."""
    if player.bot:
        raise Refusal("A bot cannot play. Invite a person.")

    def ask(change: Change) -> None:
        realm = caller.realm_in(change)
        seats.invite(change.campaign, player.id, realm)
        text = f"{caller.name} invites {mention(player.id)} to play {bold(realm.name)}."
        join = routes.join(realm.id).button("Join", style="success")
        change.post(Card(text=text, buttons=[join]), ping=[player.id], news=False)

    await caller.change(ask)
    text = f"The invitation is posted in {channel(caller.campaign.channel)}. They join by pressing {bold('Join')}."
    return Card(text=text, buttons=[routes.uninvite(player.id).button("Withdraw it")], tone="good")


@cog.action(routes.uninvite)
async def uninvite(caller: Caller, player: int) -> Card:
    def withdraw(change: Change) -> None:
        if change.campaign.invitations.get(player) != caller.realm_in(change).id:
            raise Refusal("That invitation is no longer open.")
        del change.campaign.invitations[player]

    await caller.change(withdraw)
    return Card(text="The invitation is withdrawn.")


@cog.action(routes.join)
async def join(caller: Caller, realm_id: str) -> Card:
    def sit(change: Change) -> str:
        realm = seats.join(change, caller.id, realm_id)
        own = caller.seat_in(change.campaign).adventurer
        adventurer = f" Your Adventurer is {bold(realm.officers[own].name)}." if own else ""
        return f"You now play {bold(realm.name)}.{adventurer}"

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
    return routes.leave(realm.id).confirm(f"Leave {bold(realm.name)}? {after}", "Leave")


@cog.action(routes.leave)
async def left(caller: Caller, realm_id: str) -> Card:
    def rise(change: Change) -> str:
        realm = caller.realm_in(change)
        if realm.id != realm_id:
            raise Refusal("You have already left that realm.")
        seats.leave(change, caller.id)
        return realm.name

    return Card(text=f"You have left {bold(await caller.change(rise))}. {code('/realm found')} starts another realm.")


@cog.command("realm channel", channel="Where to post them; leave this out to see or close your council room")
async def council_room(caller: Caller, channel: Postable | None = None) -> Card:
    """Choose a council room, where your realm's orders, decisions and reports are also posted."""
    return await _asking_about(caller, channel) if channel else _present_room(caller)


def _present_room(caller: Caller) -> Card:
    if room := caller.campaign.rooms.get(caller.view.realm.id):
        return Card("Council room", f"Yours is {channel(room)}.", buttons=[routes.room(0).button("Close it")])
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
        f"Who can read there: {bold(channels.readers(room))}.",
    )
    return routes.room(room.id).confirm(question, "Use this channel", style="primary")


@cog.action(routes.room)
async def set_room(caller: Caller, room: int) -> Card:
    def move(change: Change) -> None:
        realm = caller.realm_in(change)
        change.campaign.rooms.pop(realm.id, None)
        if room:
            change.campaign.rooms[realm.id] = room
            echo(caller, change, "chose this channel", f"This is the council room of {bold(realm.name)}.")

    await caller.change(move)
    await caller.bot.outbox.retry(caller.campaign_id, caller.bot.clock())
    return Card(text=f"Your council room is {channel(room)}." if room else "Your council room is closed.", tone="good")
