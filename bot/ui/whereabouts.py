"""Which of a server's campaigns an interaction means."""

from collections.abc import Sequence
from typing import Any, Literal

import discord

from bot.model.campaign import CampaignHeader
from bot.service import servers
from bot.store.former_gms import Gms
from bot.text.markup import channel, listed
from engine.base.refusal import Refusal

# What a handler is about. "Restoring" is a campaign too, except in the channel of one that was lately deleted.
Scope = Literal["campaign", "restoring", "server"]

Interaction = discord.Interaction[Any]


class WhichCampaign(Refusal):
    def __init__(self, among: Sequence[CampaignHeader]) -> None:
        where = listed(channel(header.channel) for header in among) or "the channel of the one that you mean"
        super().__init__(
            f"This server has several campaigns, so nothing was changed. Try again in one of them: {where}."
        )
        self.among = among


def manages_server(interaction: Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def runs(interaction: Interaction, gms: CampaignHeader | Gms) -> bool:
    """Whether this is one of a campaign's own GMs, as against a manager of the whole server."""
    user, role = interaction.user, gms.gm_role
    has_role = role is not None and isinstance(user, discord.Member) and user.get_role(role) is not None
    return has_role or user.id == gms.founder


def here(interaction: Interaction, headers: Sequence[CampaignHeader]) -> CampaignHeader | None:
    return servers.owner_of(headers, interaction.channel_id or 0, servers.parent_of(interaction.channel))


def meant(interaction: Interaction, headers: Sequence[CampaignHeader], *, gm: bool) -> CampaignHeader | None:
    """The channel's; elsewhere the only one, or the person's only one. Otherwise they must be asked."""
    if len(headers) < 2:
        return headers[0] if headers else None
    if found := here(interaction, headers):
        return found
    among = known(interaction, headers)
    if gm and not manages_server(interaction):
        among = [header for header in among if runs(interaction, header)] or among
    own = [header for header in among if _takes_part(interaction, header)]
    for few in (among, own):
        if len(few) == 1:
            return few[0]
    raise WhichCampaign(among)


def vacated(interaction: Interaction, former: Sequence[Gms], *, anywhere: bool) -> Gms | None:
    """The deleted campaign that was in this channel or, if `anywhere` will do, one that this person ran."""
    was_here = (gms for gms in former if gms.channel == interaction.channel_id)
    return next(was_here, None) or next((gms for gms in former if anywhere and runs(interaction, gms)), None)


def known(interaction: Interaction, headers: Sequence[CampaignHeader]) -> list[CampaignHeader]:
    """A campaign in a channel that is hidden from someone is not offered to them."""
    return [
        header
        for header in headers
        if manages_server(interaction) or _takes_part(interaction, header) or _can_see(interaction, header.channel)
    ]


def _takes_part(interaction: Interaction, header: CampaignHeader) -> bool:
    user = interaction.user.id
    return user in header.seats or user in header.invitations or runs(interaction, header)


def _can_see(interaction: Interaction, channel_id: int) -> bool:
    place = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    if isinstance(place, discord.Thread):
        place = None if place.is_private() else place.parent
    user = interaction.user
    return bool(place and isinstance(user, discord.Member) and place.permissions_for(user).view_channel)
