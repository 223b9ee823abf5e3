"""Erasing what is stored about one person, in every campaign. What they shared with a table stays for that table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from pydantic import ValidationError

from bot.model.campaign import FORGOTTEN, NOBODY, CampaignHeader
from bot.model.change import Change, Shelf
from bot.service import seats, striking
from bot.service.games import Games, NoGame
from bot.service.reading import Damaged
from bot.store.people import Sightings, post_without
from bot.text.card import Card
from bot.text.markup import code, count, listed


@dataclass
class Traces:
    """What is stored about someone."""

    user: int
    campaigns: list[CampaignHeader]
    seen: Sightings

    def __bool__(self) -> bool:
        return bool(self.campaigns or self.seen.deleted)

    def apart_from(self, others: list[CampaignHeader]) -> Self:
        return replace(self, campaigns=[one for one in self.campaigns if one not in others])

    def lines(self) -> Iterator[str]:
        user, campaigns, seen = self.user, self.campaigns, self.seen
        if campaigns:
            yield f"The user id, in {count(len(campaigns), 'campaign')}, with any invitation, request or room"
        if realms := [one.seats[user].realm_name for one in campaigns if user in one.seats]:
            yield f"The seat in {listed(realms)}"
        if headed := sum(one.founder == user for one in campaigns):
            yield f"The place of head GM in {count(headed, 'campaign')}"
        if written := sum(seen.written.get(one.id, 0) for one in campaigns):
            yield f"{count(written, 'piece')} written or uploaded: proclamations, mottos, portraits and the like"
        if logged := sum(seen.logged.get(one.id, 0) for one in campaigns):
            yield f"The name on {count(logged, 'line')} of {code('/log')}"
        if seen.deleted:
            yield f"The right to bring back {count(seen.deleted, 'deleted campaign')}"


async def traces_of(games: Games, user: int) -> Traces:
    seen = await games.store.people.sightings(user)
    sure = {*seen.logged, *seen.written, *seen.elsewhere}
    headers = [await games.store.header(campaign_id) for campaign_id in sorted(sure | seen.headers)]
    return Traces(user, [one for one in headers if one and (one.id in sure or user in _people(one))], seen)


def _people(header: CampaignHeader) -> set[int | None]:
    return {
        *(header.founder, *header.seats, *header.invitations, *header.requests, *header.foundings),
        *(user for thread in header.threads.values() for user in (*thread.members, *thread.guests)),
        *(scene.opener for scene in header.scenes.values()),
    }


async def forget(games: Games, traces: Traces) -> list[CampaignHeader]:
    """Each campaign is a change of its own. Returns those that are left as they were, since their game is damaged."""
    damaged = []
    for header in traces.campaigns:
        try:
            with suppress(NoGame):
                await games.apply(header.id, partial(_forget_here, games, traces.user))
        except Damaged:
            damaged.append(header)
        games.shared.forget(header.id)
    await games.store.people.erase_from_deleted(traces.user)
    return damaged


async def _forget_here(games: Games, user: int, change: Change) -> None:
    campaign, change.forgotten = change.campaign, user
    if lines := await games.store.people.logged(campaign.id, user):
        # A GM who played must not be able to hide whose game their looks behind the screen could serve.
        played = f", and left {campaign.seats[user].realm_name}" if user in campaign.seats else ""
        change.log(FORGOTTEN, f"had their name taken off {count(lines, 'line')} of this log{played}")
    if keys := {key for key, author in (await games.store.people.authors(campaign.id)).items() if author == user}:
        await striking.strike_out(games, change, await striking.with_keys(games, campaign, keys))
    await _rewrite(games, user, change)
    _leave(change, user)


def _leave(change: Change, user: int) -> None:
    """The change ends by putting them out of each thread that they no longer belong in."""
    campaign = change.campaign
    campaign.invitations.pop(user, None)
    campaign.requests.pop(user, None)
    if founded := campaign.foundings.pop(user, 0):
        campaign.foundings[FORGOTTEN] = campaign.foundings.get(FORGOTTEN, 0) + founded
    for thread in campaign.threads.values():
        thread.guests = tuple(guest for guest in thread.guests if guest != user)
    for scene in campaign.scenes.values():
        scene.opener = FORGOTTEN if scene.opener == user else scene.opener
    if campaign.founder == user:
        campaign.founder = NOBODY
        text = (
            "The last one asked to be forgotten. Play goes on, and anyone with Manage Server or the GM role is still a "
            f"GM. Someone with Manage Server can name a new head GM in {code('/game settings')}."
        )
        change.post(Card("This campaign has no head GM", text, tone="warning"), news=False)
    if user in campaign.seats:
        seats.move(change, user, None)


async def _rewrite(games: Games, user: int, change: Change) -> None:
    """The posts and the seats that an import cleared, on top of what has been struck."""
    rewritten = {(row.shelf, row.row): row for row in change.rewritten}
    for shelf, without in ((Shelf.POSTS, post_without), (Shelf.UNSEATED, _unseated_without)):
        for stored in await games.store.texts(change.campaign.id, shelf):
            row = rewritten.get((shelf, stored.row), stored)
            if str(user) in (text := row.data.decode(errors="replace")) and (cleared := without(text, user)) != text:
                rewritten[shelf, row.row] = row._replace(data=cleared.encode())
    change.rewritten = list(rewritten.values())


def _unseated_without(stored: str, user: int) -> str:
    """A room that their realm chose does not come back either, since they may still be able to read it."""
    try:
        unseated = seats.Unseated.model_validate_json(stored)
    except ValidationError:
        return seats.Unseated().model_dump_json()
    if (seat := unseated.seats.pop(user, None)) and unseated.rooms.get(seat.realm) not in unseated.threads:
        unseated.rooms.pop(seat.realm, None)
    return unseated.model_dump_json()
