"""`/realm invite` and `leave`: players share a realm, and give one up."""

import discord

from bot.model.change import Change
from bot.service import joining, seats
from bot.text import shared_routes
from bot.text.buttons import WAYS_TO_PLAY
from bot.text.card import Card
from bot.text.markup import bold, channel, code, mention
from bot.ui import Caller, Cog
from bot.ui.actions import follow
from bot.ui.wiring import Response
from cogs.seats import routes
from engine.base.refusal import Refusal

cog = Cog("Seats")


@cog.command("realm invite", player="Who is to share your realm, and all its secrets")
async def invite(caller: Caller, player: discord.Member) -> Card:
    """Ask someone to play your realm with you."""
    if player.bot:
        raise Refusal("A bot cannot play. Invite a person.")

    def ask(change: Change) -> None:
        realm = caller.realm_in(change)
        joining.invite(change.campaign, caller.id, player.id, realm)
        text = f"{mention(caller.id)} invites {mention(player.id)} to play {bold(realm.name)}."
        join = routes.join(realm.id).button("Join", style="success")
        change.post(Card(text=text, buttons=[join]), ping=[player.id], news=False)

    await caller.change(ask)
    text = f"The invitation is posted in {channel(caller.campaign.channel)}. They join by pressing {bold('Join')}."
    return Card(text=text, buttons=[routes.uninvite(player.id).button("Withdraw it")], tone="good")


@cog.action(routes.uninvite)
async def uninvite(caller: Caller, player: int) -> Card:
    def withdraw(change: Change) -> None:
        if change.campaign.invited_to(player) != caller.realm_in(change).id:
            raise Refusal("That invitation is no longer open.")
        del change.campaign.invitations[player]

    await caller.change(withdraw)
    return Card(text="The invitation is withdrawn.")


@cog.action(routes.join)
async def join(caller: Caller, realm_id: str) -> Response:
    def sit(change: Change) -> str:
        joining.accept_invitation(change, caller.id, realm_id)
        realm = caller.realm_in(change)
        own = caller.seat_in(change.campaign).adventurer
        adventurer = f" Your Adventurer is {bold(realm.officers[own].name)}." if own else ""
        return f"You now play {bold(realm.name)}.{adventurer}"

    card = Card(text=await caller.change(sit), tone="good")
    card.text += " Only you give them orders; the Aides and all else are shared."
    if room := caller.campaign.rooms.get(realm_id):
        card.text += f" The realm plans in {channel(room)}."
    else:
        card.buttons.append(shared_routes.council_room().button("Council room"))
    await caller.show(card)
    return await follow(caller, shared_routes.first_steps())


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
    return routes.leave().confirm(f"Leave {bold(realm.name)}? {after}", "Leave")


@cog.action(routes.leave)
async def left(caller: Caller) -> Card:
    def rise(change: Change) -> str:
        realm = caller.realm_in(change)
        seats.move(change, caller.id, None)
        return realm.name

    text = f"You have left {bold(await caller.change(rise))}. {code('/realm found')} starts another realm."
    return Card(text=text, buttons=[WAYS_TO_PLAY])
