"""The rows that hold a person's id: finding them in every campaign, and taking it out of those that are not text."""

from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, delete, func, insert, select, update

from bot.model.campaign import FORGOTTEN, NOBODY
from bot.model.change import Post
from bot.store.database import Database
from bot.store.tables import authors, campaigns, former_gms, gm_log, outbox, snapshots, uploads


class Sightings(NamedTuple):
    """By campaign, but for the last two."""

    headers: set[int]  # Those that have the same digits anywhere, so perhaps as a channel's id.
    logged: dict[int, int]
    written: dict[int, int]
    elsewhere: set[int]  # In a post, or a seat that an undo would give back.
    deleted: int  # Deleted campaigns whose head GM they were.
    doors: int  # Posts that wait to put them out of a thread.


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def sightings(self, user: int) -> Sightings:
        """It reads every header and post."""
        rows, digits = self._database.rows, str(user)
        headers = await rows(select(campaigns.c.id).where(campaigns.c.header.contains(digits)))
        logged, written = [
            await rows(select(of.campaign_id, func.count()).where(of.user_id == user).group_by(of.campaign_id))
            for of in (gm_log.c, authors.c)
        ]
        unseated = await rows(select(snapshots.c.campaign_id).where(snapshots.c.unseated.contains(digits)))
        posts = await rows(select(outbox.c.campaign_id, outbox.c.post).where(outbox.c.post.contains(digits)))
        naming = [row for row in posts if post_without(row.post, user) != row.post]
        return Sightings(
            {row.id for row in headers},
            {row[0]: row[1] for row in logged},
            {row[0]: row[1] for row in written},
            {row.campaign_id for row in (*unseated, *naming)},
            len(await rows(select(former_gms.c.id).where(former_gms.c.founder == user))),
            sum(_dismisses(row.post, user) for row in posts),
        )

    async def authors(self, campaign_id: int) -> dict[str, int]:
        query = select(authors.c.key, authors.c.user_id).where(authors.c.campaign_id == campaign_id)
        return {row.key: row.user_id for row in await self._database.rows(query)}

    async def logged(self, campaign_id: int, user: int) -> int:
        theirs = select(func.count()).where(gm_log.c.campaign_id == campaign_id, gm_log.c.user_id == user)
        return int((await self._database.rows(theirs))[0][0])

    async def erase_from_deleted(self, user: int) -> None:
        await self._database.execute(update(former_gms).where(former_gms.c.founder == user).values(founder=NOBODY))


def post_without(stored: str, user: int) -> str:
    """The same text, if there is nothing to take out."""
    try:
        post = Post.model_validate_json(stored)
    except ValidationError:
        return stored.replace(str(user), str(FORGOTTEN))
    return stored if (cleared := post.without(user)) == post else cleared.model_dump_json()


def _dismisses(stored: str, user: int) -> bool:
    with suppress(ValidationError):
        door = Post.model_validate_json(stored).door
        return door is not None and user in door.dismiss
    return False


def credit(connection: Connection, campaign_id: int, written: dict[str, int]) -> None:
    """A piece is its first author's."""
    if written:
        known = set(connection.scalars(select(authors.c.key).where(authors.c.campaign_id == campaign_id)))
        if new := written.keys() - known:
            connection.execute(
                insert(authors), [{"campaign_id": campaign_id, "key": key, "user_id": written[key]} for key in new]
            )


def erase(connection: Connection, campaign_id: int, user: int) -> None:
    """Their lines in the log stay. A file that waits to be imported goes, as it may be theirs or hold their words."""
    theirs = (gm_log.c.campaign_id == campaign_id, gm_log.c.user_id == user)
    connection.execute(update(gm_log).where(*theirs).values(user_id=FORGOTTEN))
    connection.execute(delete(authors).where(authors.c.campaign_id == campaign_id, authors.c.user_id == user))
    connection.execute(delete(uploads).where(uploads.c.owner_id == campaign_id))
