"""A damaged header is made again, from what can be read of it and from the campaign's other rows."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json
from sqlalchemy import func, select

from bot.model.campaign import NOBODY, CampaignHeader
from bot.model.change import OutgoingPost
from bot.store.database import Database
from bot.store.tables import campaigns, journal, outbox, snapshots, turns
from bot.text.card import Card
from bot.text.markup import code

_SERIALS_SKIPPED = 50_000  # Beyond any that a control may carry, and half of what a restore skips.


async def rebuilt(database: Database, campaign_id: int, damaged: str | bytes) -> CampaignHeader:
    """Nothing that grants a power or a secret is guessed: a lost seat is empty, and a lost founder is nobody."""
    (row,) = await database.rows(
        select(campaigns.c.id, campaigns.c.guild_id, campaigns.c.revision).where(campaigns.c.id == campaign_id)
    )
    posted = select(outbox.c.channel_id).where(
        outbox.c.campaign_id == campaign_id, outbox.c.realm.is_(None), outbox.c.channel_id.is_not(None)
    )
    channels = await database.rows(posted.order_by(outbox.c.id.desc()).limit(1))
    channel = channels[0][0] if channels else NOBODY
    guessed = {"founder": NOBODY, "channel": channel, "serial": row.revision + _SERIALS_SKIPPED}
    known = dict(row._mapping) | await _turns(database, campaign_id)
    kept = _readable(damaged)
    try:
        return CampaignHeader.model_validate(guessed | kept | known)
    except ValidationError as error:
        unsound = {mistake["loc"][0] for mistake in error.errors()}
        return CampaignHeader.model_validate(guessed | {key: kept[key] for key in kept.keys() - unsound} | known)


def notice(header: CampaignHeader) -> OutgoingPost:
    text = (
        "The record of this game's seats, channels and schedule was damaged, and I have kept what could be read. "
        f"The game itself is untouched. A GM should look over {code('/status')} and {code('/game settings')}, and "
        f"put back what is missing with {code('/gm seat')} and {code('/game schedule')}."
    )
    return OutgoingPost.notice(header, Card("Some settings may be lost", text, tone="bad"))


def _readable(text: str | bytes) -> dict[str, Any]:
    """All of it or, if it is not JSON, its fields up to the last that is whole."""
    text = text if isinstance(text, str) else text.decode(errors="replace")
    commas = [place for place, mark in enumerate(text) if mark == ","]
    for attempt in (text, *(text[:comma] + "}" for comma in reversed(commas))):
        with suppress(ValueError):
            return fields if isinstance(fields := from_json(attempt), dict) else {}
    return {}


async def _turns(database: Database, campaign_id: int) -> dict[str, int]:
    newest = select(snapshots.c.turn, snapshots.c.first_turn, snapshots.c.unseated)
    first = 0
    for last in await database.rows(
        newest.where(snapshots.c.campaign_id == campaign_id).order_by(snapshots.c.turn.desc()).limit(1)
    ):
        first = last.first_turn if last.unseated is None else last.turn + 1
    ((ticked,),) = await database.rows(select(func.max(turns.c.turn) + 1).where(turns.c.campaign_id == campaign_id))
    ((begun,),) = await database.rows(select(func.max(journal.c.turn)).where(journal.c.campaign_id == campaign_id))
    return {"first_turn": first, "turn": max(first, ticked or 0, begun or 0)}
