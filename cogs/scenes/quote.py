"""**Add to the chronicle**, in a message's own menu. Discord sends its words with no privileged intent."""

import discord

from bot.model.change import Change
from bot.service import channels
from bot.text.card import Card
from bot.text.markup import address, code, plain
from bot.ui import Caller, Cog, Field, Form
from cogs.gm import routes as gm_routes
from engine.base import names
from engine.base.refusal import Refusal
from engine.story import quotations

cog = Cog("Quoting")


@cog.message_command("Add to the chronicle")
async def quote(caller: Caller, message: discord.Message) -> Card | Form:
    """Keep a message in the chronicle: at once for a GM, and with a GM's leave for a player."""
    campaign = caller.campaign
    if not names.clean(message.content) or message.author == caller.bot.user or message.is_system():
        raise Refusal(
            "Choose a message in which someone has written something. Pictures and my own cards are not kept."
        )
    words = plain(message.clean_content)[: names.LONG_TEXT_LIMIT]
    seat = campaign.seats.get(message.author.id)
    realm = campaign.game.realms[seat.realm] if seat else None
    character = realm.officers.get(seat.adventurer or "") if seat and realm else None
    outsider = "The GM" if message.author.id == campaign.founder else "An onlooker"  # No person's name is stored.
    speaker = outsider if realm is None else f"{character.name} of {realm.name}" if character else realm.name
    in_private = not channels.is_open(caller.interaction, campaign.channel)
    if caller.is_gm:
        return gm_routes.quote(
            message.channel.id,
            message.id,
            message.author.id,
            words=Field(
                "Said in private; everyone will read it" if in_private else "The words",
                words,
                long=True,
                limit=names.LONG_TEXT_LIMIT,
            ),
            speaker=Field("Who speaks (empty for narration)", speaker, required=False, limit=3 * names.NAME_LIMIT),
        ).form("Add to the chronicle")
    link = address(caller.guild_id, message.channel.id, message.id)

    def offer(change: Change) -> None:
        change.writer = message.author.id
        own = caller.dialect.guard(words)[: names.LONG_TEXT_LIMIT]
        quotations.offer(change.play, caller.realm_in(change), own, speaker, link, in_private=in_private)

    await caller.change(offer)
    return Card(
        text=f"It waits in {code('/gm inbox')} for the GM's leave. Your report will say what they decide.", tone="good"
    )
