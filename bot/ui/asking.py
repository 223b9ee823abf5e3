"""Asking which campaign a command is for, and carrying it on with the answer."""

from datetime import timedelta

from bot.service import servers
from bot.text.card import Card
from bot.text.markup import bold, bullets, channel, code, lines, small
from bot.text.shared_routes import choose_campaign
from bot.ui.caller import Caller
from bot.ui.whereabouts import WhichCampaign
from bot.ui.wiring import Action, Held, Response, Wiring
from engine.base.refusal import Refusal

KEPT = timedelta(minutes=15)


def question(caller: Caller, doubt: WhichCampaign, command: Held) -> Card:
    """A command's options may be files and people, which no button can carry, so it waits in memory."""
    if not doubt.among:
        raise doubt
    held = Wiring.of(caller.bot).held
    while held and next(iter(held.values())).at < command.at - KEPT:
        del held[next(iter(held))]
    held[caller.id, caller.interaction.id] = command
    titles = [(servers.title(header, caller.interaction.guild), header) for header in doubt.among]
    text = lines(
        bullets(
            f"{bold(header.name)}, in {channel(header.channel)}" if header.name else channel(header.channel)
            for header in doubt.among
        ),
        small("In a campaign's own channel or threads, I do not need to ask."),
    )
    buttons = [choose_campaign(caller.interaction.id, header.id).button(title) for title, header in titles]
    return Card("Which campaign is that for?", text, buttons=buttons)


async def _carry_on(caller: Caller, asked: int, campaign_id: int) -> Response:
    await caller.turn_to(campaign_id)
    command = Wiring.of(caller.bot).held.pop((caller.id, asked), None)
    if caller.header is None:
        raise Refusal(f"That campaign is gone, so nothing was changed. {code('/help')} shows what you can do now.")
    if command is None or command.at < caller.bot.clock() - KEPT:
        raise Refusal(f"I no longer have that command. Type it again in {channel(caller.header.channel)}.")
    return await command.run(caller)


CARRY_ON = Action(choose_campaign, _carry_on, scope="server")
