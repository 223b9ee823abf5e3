"""Who plays, who has been asked or is asking to, and the private threads that follow the seats."""

from typing import Literal

from pydantic import BaseModel

Joining = Literal["open", "by leave", "closed"]


class Seat(BaseModel):
    realm: str
    realm_name: str = ""  # By which an import knows the realm again, even when the game is damaged.
    adventurer: str | None = None
    ready: bool = False
    away: bool = False  # The steward stands in, and the player counts as ready.
    fallen: bool = False  # Its realm has no land left, and keeps nobody waiting.
    heard: bool = True  # Whether the player has done anything this season.
    missed: int = 0  # Seasons in a row in which they did not.
    departed: bool = False  # They were found to have left the server.


class Invitation(BaseModel):
    realm: str
    sender: int


class Founding(BaseModel):
    """What `/realm found` was given. `government` is an id, and the rest is as typed."""

    name: str
    government: str | None = None
    culture: str | None = None
    religion: str | None = None


class Request(BaseModel):
    """Someone asks the GM for a realm or rival that is there, by its id, or for leave to found one."""

    number: int  # In the GM's buttons, so that they grant only what the GM read.
    wants: str | Founding


class KeptThread(BaseModel):
    """A private thread that the bot made: one realm's council room, or a room for talks between two."""

    realms: tuple[str, ...]
    # Who is in it once the outbox has caught up. Discord lists a thread's members only with a privileged intent.
    members: tuple[int, ...] = ()
