"""Players who have fallen silent, or have left the server."""

import discord

from bot.model.campaign import CampaignHeader
from bot.model.change import Change
from bot.model.seating import SEASONS_OF_SILENCE
from bot.service.channels import UNREACHABLE
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import bold, count, mention
from engine.base.refusal import Refusal

_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013
_SEATS = shared_routes.seats().button("Seats (GM)")


def close_season(header: CampaignHeader) -> list[int]:
    """Count a season against those who did nothing in it. Returns those whom that makes silent."""
    for seat in header.seats.values():
        seat.missed = 0 if seat.heard or seat.fallen else seat.missed + 1
        seat.heard = False
    return [user for user, seat in header.seats.items() if seat.missed == SEASONS_OF_SILENCE and not seat.away]


def silent(header: CampaignHeader) -> dict[int, str]:
    """Those whose realm the GM may want to hand to the steward, each with a sentence on why."""
    return {
        user: f"{mention(user)} of {seat.realm_name} "
        + ("has left the server." if seat.departed else f"has missed {count(seat.missed, 'season')}.")
        for user, seat in header.seats.items()
        if (seat.departed or seat.was_absent) and not (seat.away or seat.fallen)
    }


def offer_the_steward(card: Card, header: CampaignHeader) -> Card:
    if reasons := silent(header):
        card.add("Not heard from", *reasons.values())
        card.buttons.append(_SEATS)
    return card


def hand_to_steward(change: Change, user: int, *, away: bool) -> str:
    """The GM does for a player what they could do in `/steward`. Returns the news."""
    seat = change.campaign.seats.get(user)
    if seat is None:
        raise Refusal(f"{mention(user)} has no seat.")
    if seat.away == away:
        raise Refusal(f"The steward {'already stands' if away else 'does not stand'} in for {mention(user)}.")
    seat.away = seat.ready = away
    news = f"The steward {'now' if away else 'no longer'} stands in for {mention(user)} in {bold(seat.realm_name)}."
    back = [shared_routes.steward_away(False).button("I am back")] if away else []
    change.post(Card(text=news, buttons=back), ping=[] if seat.departed else [user], news=False)
    return news


async def departed(guild: discord.Guild, header: CampaignHeader) -> list[int]:
    """Which of those who are awaited have left the server. Discord says so only when asked, one member at a time.

    It stops at the first who is still there, since the tick waits for them whatever became of the rest.
    """
    gone = []
    for user in header.awaited:
        try:
            await guild.fetch_member(user)
        except UNREACHABLE as error:
            if isinstance(error, discord.NotFound) and error.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER):
                gone.append(user)
                continue
        break
    return gone


def excuse(change: Change, users: list[int]) -> None:
    """They count as ready this season. The GM is told once."""
    campaign = change.campaign
    for user in users:
        if seat := campaign.seats.get(user):
            if not seat.departed:
                text = f"{mention(user)} of {bold(seat.realm_name)} has left the server, and is not waited for."
                notice = Card(text=text, buttons=[_SEATS])
                change.post(notice, ping=[campaign.founder], news=False)
            seat.ready = seat.departed = True
